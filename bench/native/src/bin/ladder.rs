//! Plays each level of Ultimate against the one below, for as many games as the argument says,
//! starting every other one. Prints a line for each: both levels, then wins, draws and losses.

use tictactoe::{Error, Game, Level, Mark, Position, Solver};

const LEVELS: [Level; 4] = [Level::Easy, Level::Machine, Level::Hard, Level::Perfect];

fn winner(solver: &mut Solver, level: impl Fn(Mark) -> Level, game: u64) -> Result<Option<Mark>, Error> {
    let (mut position, mut seed) = (Position::new(Game::Ultimate), game * 100);
    while let Some(mark) = position.turn() {
        position = position.play(&solver.choose(&position, level(mark), seed)?)?;
        seed += 1;
    }
    Ok(position.winner())
}

fn main() -> Result<(), Error> {
    let games: u64 = std::env::args().nth(1).and_then(|games| games.parse().ok()).expect("a number of games");
    let mut solver = Solver::new();
    for (&lower, &upper) in LEVELS.iter().zip(&LEVELS[1..]) {
        let (mut wins, mut draws, mut losses) = (0, 0, 0);
        for (game, side) in (0..games).zip([Mark::X, Mark::O].into_iter().cycle()) {
            match winner(&mut solver, |mark| if mark == side { upper } else { lower }, game)? {
                Some(mark) if mark == side => wins += 1,
                Some(_) => losses += 1,
                None => draws += 1,
            }
        }
        println!("{upper:?} {lower:?} {wins} {draws} {losses}");
    }
    Ok(())
}
