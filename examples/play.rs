//! Plays a round against the computer in the terminal: `cargo run --example play -- [GAME] [LEVEL]`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;
use tictactoe::{Game, Level, Mark, Position, Solver};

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
            println!("{position}");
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
    println!("{position}");
    println!("{}", position.winner().map_or("A draw.".to_owned(), |winner| format!("{winner} wins.")));
    Ok(())
}
