//! Choosing a move at each level.

mod machine;

pub use machine::{Motive, motive};

use crate::board::Move;
use crate::games::tactics;
use crate::games::{Game, Outcome, Position, Solution};
use crate::named::{Named, named};
use crate::prelude::*;
use core::fmt;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

named! {
    /// How well the computer plays. Each level beats the one before it more often than it loses to it.
    #[non_exhaustive]
    pub enum Level {
        /// Any legal move. In four and five in a row, one next to a mark.
        Easy = "easy",
        /// Attacks and defends, and can be forked.
        Machine = "machine",
        /// Perfect, except for about one move in four, which is only safe for a turn. In a game that is not
        /// solved, a short search.
        Hard = "hard",
        /// Never gives away a win or a draw. In a game that is not solved, the engine at full strength.
        Perfect = "perfect",
    }
}

/// Writes the id, such as `perfect`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Level {
    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    /// Whether its move has to wait for the solver or the worker.
    pub(crate) fn thinks(self, game: Game) -> bool {
        match self {
            Self::Easy => false,
            Self::Machine => game.rules().is_machine_slow,
            Self::Hard | Self::Perfect => true,
        }
    }
}

/// The move that `level` plays. There is none in a finished game, or for Hard and Perfect
/// unless they are given the solution of the position's game.
pub fn choose(position: &Position, level: Level, solution: Option<&Solution>, seed: u64) -> Option<Move> {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let moves = match (level, solution) {
        (Level::Easy, _) => position.likely_moves(),
        (Level::Machine, _) => best_by(position, &|mv| machine::preference(position, mv)),
        (_, None) => return None,
        (Level::Hard, _) if rng.random_range(0..4u32) == 0 => {
            best_by(position, &|mv| tactics::safety(position, mv))
        }
        (_, Some(solution)) => return perfect(position, solution, rng),
    };
    pick(&moves, &|_| 1, rng)
}

fn perfect(position: &Position, solution: &Solution, rng: &mut SmallRng) -> Option<Move> {
    let drawn = solution.value(position).outcome == Outcome::Draw;
    let weight = |mv| if drawn { 1 + solution.traps(position, mv).pow(2) } else { 1 };
    pick(&solution.best_moves(position), &weight, rng)
}

/// The likely moves with the top score.
fn best_by<Score: Ord + Copy>(position: &Position, score: &dyn Fn(Move) -> Score) -> Vec<Move> {
    let scored: Vec<_> = position.likely_moves().into_iter().map(|mv| (mv, score(mv))).collect();
    let top = scored.iter().map(|&(_, score)| score).max();
    scored.into_iter().filter(|&(_, score)| Some(score) == top).map(|(mv, _)| mv).collect()
}

/// One of `moves`, each as likely as its weight.
fn pick(moves: &[Move], weight: &dyn Fn(Move) -> u32, rng: &mut SmallRng) -> Option<Move> {
    let (mut picked, mut total) = (None, 0);
    for &mv in moves {
        let weight = weight(mv);
        total += weight;
        if rng.random_range(0..total) < weight {
            picked = Some(mv);
        }
    }
    picked
}
