//! Finding puzzles and checking their answers.

mod collection;
mod daily;
mod mistakes;
mod practice;
mod progress;
mod results;

pub use collection::Collection;
pub use daily::Day;
pub use mistakes::{FAR_FUTURE, Mistakes, OwnMistake};
pub use practice::Practice;
pub use progress::Progress;
pub use results::{Dailies, DayResult};

use crate::board::{Move, MoveKind, Symmetry};
use crate::games::{Game, GameValue, Outcome, Position, Solution};
use crate::prelude::*;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Win in so many moves.
    Win(u8),
    /// Find the only move that does not lose. The slowest wrong move loses in so many.
    Hold(u8),
    /// Find a move that is about as good as the best, where the player once made a worse one.
    Improve,
}

impl Objective {
    /// The task that a position sets, if it has exactly one right move and at least one wrong one.
    /// `wanted` sees a win before its moves are looked at, which spares most of the work.
    fn of(position: &Position, solution: &Solution, wanted: &dyn Fn(Self) -> bool) -> Option<Self> {
        let value = solution.value(position);
        let objective = match value.outcome {
            Outcome::Win if value.turns > 0 && wanted(Self::Win(value.turns)) => Self::Win(value.turns),
            Outcome::Draw => Self::Hold(0),
            _ => return None,
        };
        let (mut right, mut wrong, mut depth) = (0, 0, 0);
        for mv in position.moves() {
            let value = solution.value_of(position, mv);
            if objective.accepts(value, 0) {
                right += 1;
                if right > 1 {
                    return None;
                }
            } else {
                wrong += 1;
                depth = value.turns.max(depth);
            }
        }
        let objective = if objective == Self::Hold(0) { Self::Hold(depth) } else { objective };
        (right == 1 && wrong > 0 && wanted(objective)).then_some(objective)
    }

    /// The task that a position sets, if it sets one.
    pub fn in_position(position: &Position, solution: &Solution) -> Option<Self> {
        Self::of(position, solution, &|_| true)
    }

    /// Whether a move of this value is right, once the player has `used` some moves.
    pub fn accepts(self, value: GameValue, used: u8) -> bool {
        match self {
            Self::Win(turns) => value.outcome == Outcome::Win && used + value.turns <= turns,
            Self::Hold(_) | Self::Improve => value.outcome != Outcome::Loss,
        }
    }

    /// How many moves ahead the player has to see.
    pub fn depth(self) -> u8 {
        if let Self::Win(turns) | Self::Hold(turns) = self { turns } else { 1 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub objective: Objective,
    /// The moves from the empty board, X first, to the puzzle's position.
    pub moves: Vec<Move>,
}

/// All of one game's puzzles of some difficulty, none a turned or mirrored twin of another.
pub struct PuzzlePool<'a> {
    solution: &'a Solution,
    found: Vec<(Position, Objective)>,
}

impl<'a> PuzzlePool<'a> {
    pub fn new(solution: &'a Solution, wanted: &dyn Fn(Objective) -> bool) -> Self {
        let mut found = Vec::new();
        for position in solution.positions() {
            // Once the pieces slide, a variant has the same positions as the game that it varies.
            if (position.move_kind() != MoveKind::Slide || !position.game().ruleset().places_at_once)
                && let Some(objective) = Objective::of(&position, solution, wanted)
            {
                found.push((position, objective));
            }
        }
        Self { solution, found }
    }

    pub fn len(&self) -> u32 {
        self.found.len() as u32
    }

    /// The puzzle with this number, counting round and round.
    pub fn get(&self, number: u32, symmetry: Symmetry) -> Option<Puzzle> {
        let (position, objective) = *self.found.get(number.checked_rem(self.len())? as usize)?;
        let mut moves = self.solution.path(&position);
        for mv in &mut moves {
            *mv = symmetry.turn(*mv, position.geometry());
        }
        Some(Puzzle { game: position.game(), objective, moves })
    }
}
