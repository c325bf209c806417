//! Plays a round against the computer in the terminal: `cargo run --example play -- [GAME] [LEVEL]`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;
use tictactoe::{Game, Level, Mark, Position, Solver};

/// The numbers of a board's cells, and in Ultimate of its small boards too.
const ROWS: [[u32; 3]; 3] = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];

fn main() -> ExitCode {
    play().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn play() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().to_lowercase());
    let game = arguments.next().map_or(Ok(Game::Classic), |id| id.parse())?;
    let level = arguments.next().map_or(Ok(Level::Machine), |id| id.parse())?;
    let (mut position, mut solver) = (Position::new(game), Solver::new());
    while let Some(turn) = position.turn() {
        let mv = if turn == Mark::O {
            let mv = solver.choose(&position, level, RandomState::new().hash_one(()))?;
            println!("O plays {mv}.");
            mv
        } else {
            draw(&position);
            if game == Game::Ultimate {
                println!("A move is a board and a cell. {}", where_to_play(&position));
            }
            print!("Your move as X, such as {}: ", position.moves()[0]);
            io::stdout().flush()?;
            let Some(line) = io::stdin().lines().next() else { return Ok(()) };
            match position.read_move(&line?) {
                Ok(mv) => mv,
                Err(cause) => {
                    println!("{cause}");
                    continue;
                }
            }
        };
        position = position.play(&mv)?;
    }
    draw(&position);
    println!("{}", position.winner().map_or("A draw.".to_owned(), |winner| format!("{winner} wins.")));
    Ok(())
}

fn where_to_play(position: &Position) -> String {
    let mut boards: Vec<_> =
        position.moves().iter().filter_map(|mv| mv.to_string().chars().next()).map(String::from).collect();
    boards.dedup();
    format!("Play in board {}.", boards.join(" or "))
}

fn draw(position: &Position) {
    let cell = |number: u32| position.mark_at(number).map_or(number.to_string(), |mark| mark.to_string());
    for row in ROWS {
        if position.game() == Game::Ultimate {
            for inner in ROWS {
                let part = |board| inner.map(|place| format!("{:>2}", cell(board * 10 + place))).join(" ");
                println!("  {}", row.map(part).join(" | "));
            }
            println!();
        } else {
            println!("  {}", row.map(cell).join(" "));
        }
    }
}
