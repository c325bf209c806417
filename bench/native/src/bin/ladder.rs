//! Plays each level of Ultimate against the one below, for as many games as the argument says,
//! starting every other one. Prints a line for each: both levels, then wins, draws and losses.

use tictactoe::{Error, Game, Level, Mark, Solver};

fn main() -> Result<(), Error> {
    let (rounds, solver) = (bench::rounds(), &mut Solver::new());
    for (lower, upper) in Level::all().zip(Level::all().skip(1)) {
        let mut tally = bench::Tally::default();
        for (round, side) in (0..rounds).zip([Mark::X, Mark::O].into_iter().cycle()) {
            tally.play(solver, Game::Ultimate, side, [upper, lower], round)?;
        }
        println!("{upper:?} {lower:?} {tally}");
    }
    Ok(())
}
