//! The result of a position or a move with best play.

use crate::board::Mark;
use crate::games::Ending;
use crate::named::named;
use core::ops;

named! {
    /// How a game ends for one side, ordered from worst to best. `!outcome` is the other side's.
    #[derive(PartialOrd, Ord)]
    pub enum Outcome {
        /// The other side wins.
        Loss = "loss",
        /// Nobody wins: the board fills up, or play goes on for ever.
        Draw = "draw",
        /// This side wins.
        Win = "win",
    }
}

impl Outcome {
    pub(crate) fn of(ending: Ending, mark: Mark) -> Self {
        match ending {
            Ending::Won(winner) if winner == mark => Self::Win,
            Ending::Won(_) => Self::Loss,
            Ending::Drawn => Self::Draw,
        }
    }

    /// Who wins, if this is the outcome for `mark`.
    pub(crate) fn winner(self, mark: Mark) -> Option<Mark> {
        match self {
            Self::Win => Some(mark),
            Self::Draw => None,
            Self::Loss => Some(!mark),
        }
    }
}

impl ops::Not for Outcome {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// An outcome with best play, and how far off it is. A draw has no distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameValue {
    pub outcome: Outcome,
    /// The moves of both sides.
    pub plies: u8,
    /// The winner's own moves: the N of "win in N". Skips keep it from being half the plies.
    pub turns: u8,
}

impl GameValue {
    pub const DRAW: Self = Self::now(Outcome::Draw);

    pub const fn now(outcome: Outcome) -> Self {
        Self { outcome, plies: 0, turns: 0 }
    }

    /// The value of a move, given this value of the position that it leads to.
    pub(super) fn before(self, moves_again: bool) -> Self {
        match if moves_again { self.outcome } else { !self.outcome } {
            Outcome::Draw => Self::DRAW,
            outcome => {
                Self { outcome, plies: self.plies + 1, turns: self.turns + u8::from(outcome == Outcome::Win) }
            }
        }
    }

    /// Higher is better: quick wins first, slow losses before quick ones.
    pub fn sort_key(self) -> i32 {
        let nearness = (1 << 16) - (i32::from(self.plies) << 8 | i32::from(self.turns));
        match self.outcome {
            Outcome::Win => nearness,
            Outcome::Draw => 0,
            Outcome::Loss => -nearness,
        }
    }
}
