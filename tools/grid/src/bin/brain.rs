//! The engine for five in a row, speaking as much of the Gomocup protocol as `duel` does. An argument names a
//! file of other weights.

use grid::game::{Game, Player};
use std::time::{Duration, Instant};
use std::{env, fs, io};
use tictactoe::internals::Budget;
use tictactoe::internals::grid_engine::knowledge::Knowledge;
use tictactoe::internals::grid_engine::layout::{place, square_at};

fn main() -> io::Result<()> {
    let mut player = Player::new(match env::args().nth(1) {
        Some(path) => Knowledge::new(5, fs::read(path)?[..].try_into().map_err(io::Error::other)?),
        None => Knowledge::learnt(5),
    });
    let (mut game, mut time) = (Game { size: 15, moves: Vec::new() }, Duration::from_secs(1));
    let number = |text: &str| text.parse::<u16>().map_err(io::Error::other);
    for line in io::stdin().lines() {
        match line?.trim().split([' ', ',']).collect::<Vec<_>>()[..] {
            ["START", size] => {
                game.size = number(size)?.into();
                println!("OK");
            }
            ["INFO", "timeout_turn", ms] => time = Duration::from_millis(number(ms)?.into()),
            ["INFO", ..] => {}
            ["BOARD"] => game.moves.clear(),
            // The marks come in the order of their moves, so their owners are known.
            [column, row, _] => game.moves.push(square_at((number(column)?.into(), number(row)?.into()))),
            ["DONE"] => {
                let start = Instant::now();
                let (column, row) =
                    place(player.best(&game, Budget::until(&mut || start.elapsed() >= time)).square);
                println!("{column},{row}");
            }
            _ => break,
        }
    }
    Ok(())
}
