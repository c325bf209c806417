//! Plays each level against the one below, starting every other game: `ladder GAMES GAME`. Master takes far longer
//! than all others together, and plays a quarter as many. Prints a line for each: both levels, wins, draws and
//! losses, and the rating that fits the results so far best, with Easy at 400.

use tictactoe::{Error, Level, Mark, Solver};

fn main() -> Result<(), Error> {
    let game = std::env::args().nth(2).unwrap_or_default().parse()?;
    let (solver, mut rating) = (&mut Solver::new(), 400.0);
    for (lower, upper) in Level::all().zip(Level::all().skip(1)) {
        let rounds = if upper == Level::Perfect { bench::rounds() / 4 } else { bench::rounds() };
        let mut tally = bench::Tally::default();
        for (round, side) in (0..rounds).zip([Mark::X, Mark::O].into_iter().cycle()) {
            tally.play(solver, game, side, [upper, lower], round)?;
        }
        rating += tally.elo_lead();
        println!("{upper:?} {lower:?} {tally} {rating:.0}");
    }
    Ok(())
}
