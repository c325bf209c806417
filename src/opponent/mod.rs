//! Choosing a move at each level.

pub mod machine;

use crate::named::{Named, named};
use crate::prelude::*;
use crate::rules::{Move, Position, tactics};
use crate::solver::{Outcome, Solution};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

named! {
    /// How well the computer plays. Each level beats the one before it more often than it loses to it.
    #[non_exhaustive]
    pub enum Level {
        /// Any legal move.
        Easy = "easy",
        /// Attacks and defends, and can be forked.
        Machine = "machine",
        /// Perfect, except for about one move in four, which is only safe for a turn.
        Hard = "hard",
        /// Never gives away a win or a draw.
        Perfect = "perfect",
    }
}

impl Level {
    pub(crate) fn needs_solution(self) -> bool {
        matches!(self, Self::Hard | Self::Perfect)
    }

    /// The level so many rungs up the ladder.
    pub(crate) fn climbed(self, rungs: isize) -> Option<Self> {
        Self::ALL.get((self as usize).checked_add_signed(rungs)?).copied()
    }
}

/// The move that `level` plays. There is none in a finished game, or without a solution that it needs.
pub fn choose(position: &Position, level: Level, solution: Option<&Solution>, seed: u64) -> Option<Move> {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let moves = match level {
        Level::Easy => position.moves(),
        Level::Machine => best_by(position, &|mv| machine::preference(position, mv)),
        Level::Hard if rng.random_range(0..4u32) == 0 => best_by(position, &|mv| caution(position, mv)),
        Level::Hard | Level::Perfect => return perfect(position, solution?, rng),
    };
    pick(&moves, &|_| 1, rng)
}

fn perfect(position: &Position, solution: &Solution, rng: &mut SmallRng) -> Option<Move> {
    let drawn = solution.value(position).outcome == Outcome::Draw;
    let weight = |mv| if drawn { 1 + solution.traps(position, mv).pow(2) } else { 1 };
    pick(&solution.best_moves(position), &weight, rng)
}

/// Ranks a move by what can be seen one turn ahead. Higher is better.
fn caution(position: &Position, mv: Move) -> i32 {
    if tactics::winning_line(position, mv).is_some() {
        3
    } else if tactics::is_safe(position, mv) {
        2
    } else {
        i32::from(tactics::losing_line(position, mv).is_none())
    }
}

/// The legal moves with the top score.
fn best_by(position: &Position, score: &dyn Fn(Move) -> i32) -> Vec<Move> {
    let mut moves = position.moves();
    let top = moves.iter().map(|&mv| score(mv)).max();
    moves.retain(|&mv| Some(score(mv)) == top);
    moves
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
