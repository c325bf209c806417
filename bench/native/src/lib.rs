//! Matches between levels.

use std::fmt;
use tictactoe::{Error, Game, Level, Mark, Position, Solver};

/// The program's first argument.
pub fn rounds() -> u64 {
    std::env::args().nth(1).and_then(|rounds| rounds.parse().ok()).expect("a number of games")
}

/// One player's results. It displays as its wins, draws and losses.
#[derive(Default)]
pub struct Tally([u32; 3]);

impl Tally {
    /// Plays the round with this number, in which the player has `side` and the first of `levels`.
    pub fn play(
        &mut self,
        solver: &mut Solver,
        game: Game,
        side: Mark,
        levels: [Level; 2],
        round: u64,
    ) -> Result<(), Error> {
        let (mut position, mut seed) = (Position::new(game), round * 1000);
        while let Some(mark) = position.turn() {
            position =
                position.play(&solver.choose(&position, levels[usize::from(mark != side)], seed)?)?;
            seed += 1;
        }
        self.0[position.winner().map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
        Ok(())
    }

    /// The likeliest difference in rating. One more draw keeps it finite.
    pub fn elo_lead(&self) -> f64 {
        let [wins, draws, losses] = self.0.map(f64::from);
        400.0 * ((wins + (draws + 1.0) / 2.0) / (losses + (draws + 1.0) / 2.0)).log10()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [wins, draws, losses] = self.0;
        write!(f, "{wins} {draws} {losses}")
    }
}
