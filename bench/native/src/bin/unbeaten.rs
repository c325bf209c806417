//! Plays Master against each level in turn at four in a row, from each side that cannot be beaten, for as many
//! games as the argument says. Prints a line for each: the game, Master's mark, then wins, draws and losses.

use tictactoe::{Error, Game, Level, Mark, Solver};

const SIDES: [(Game, Mark); 5] = [
    (Game::Four4, Mark::X),
    (Game::Four4, Mark::O),
    (Game::Four5, Mark::X),
    (Game::Four5, Mark::O),
    (Game::Four6, Mark::X),
];

const LEVELS: [Level; 4] = [Level::Easy, Level::Machine, Level::Hard, Level::Perfect];

fn main() -> Result<(), Error> {
    let (rounds, solver) = (bench::rounds(), &mut Solver::new());
    for (game, side) in SIDES {
        let mut tally = bench::Tally::default();
        for (round, &other) in (0..rounds).zip(LEVELS.iter().cycle()) {
            tally.play(solver, game, side, [Level::Perfect, other], round)?;
        }
        println!("{game} {side:?} {tally}");
    }
    Ok(())
}
