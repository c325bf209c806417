//! Prints the milliseconds that Master takes after each game of Ultimate that is given as an argument.

use std::hint::black_box;
use std::time::Instant;
use tictactoe::{Error, Game, Level, Position, Solver};

fn main() -> Result<(), Error> {
    let mut solver = Solver::new();
    // The first search builds the engine's tables.
    solver.choose(&Position::new(Game::Ultimate), Level::Perfect, 0)?;
    for moves in std::env::args().skip(1) {
        let (position, start) = (Position::from_moves(Game::Ultimate, &moves)?, Instant::now());
        black_box(solver.choose(&position, Level::Perfect, 0)?);
        println!("{}", start.elapsed().as_millis());
    }
    Ok(())
}
