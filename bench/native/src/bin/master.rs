//! Prints the milliseconds that Master takes after each list of moves: `master GAME MOVES...`.

use std::hint::black_box;
use std::time::Instant;
use tictactoe::{Error, Level, Position, Solver};

fn main() -> Result<(), Error> {
    let (mut solver, mut arguments) = (Solver::new(), std::env::args().skip(1));
    let game = arguments.next().unwrap_or_default().parse()?;
    // The first search builds the engine's tables.
    solver.choose(&Position::new(game), Level::Perfect, 0)?;
    for moves in arguments {
        let (position, start) = (Position::from_moves(game, &moves)?, Instant::now());
        black_box(solver.choose(&position, Level::Perfect, 0)?);
        println!("{}", start.elapsed().as_millis());
    }
    Ok(())
}
