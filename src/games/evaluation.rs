//! What an engine makes of a position.

use super::{Assessment, Position};
use crate::board::Move;
use crate::prelude::*;

/// So many of the best moves come with a line.
pub const BEST_LINES: usize = 3;

/// A line that does not end in a proven win is at most so long.
pub const OPEN_LINE_PLIES: usize = 8;

/// How long an engine looks at a position. Each step beyond the usual takes three times as long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(pub u8);

impl Effort {
    /// A tenth of the usual: enough for a chart, or for a first line.
    pub const GLANCE: Self = Self(0);
    pub const USUAL: Self = Self(1);
    /// It would take days.
    pub const MOST: Self = Self(14);

    pub fn more(self) -> Self {
        Self(self.0 + 1).min(Self::MOST)
    }

    pub fn nodes(self, usual: u64) -> u64 {
        self.0
            .checked_sub(1)
            .map_or(usual / 10, |steps| usual.saturating_mul(3u64.saturating_pow(steps.into())))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evaluation {
    /// Every legal move or only the best few, in their order, with what each is worth to the side that makes it.
    /// A move that is left out is thought to be no better. If all that are listed lose, it is proven to lose too.
    pub moves: Vec<(Move, Assessment)>,
    /// The play that is expected from each of the best moves on, best first.
    pub lines: Vec<Vec<Move>>,
    /// The plies of the last search that was finished.
    pub depth: u8,
}

impl Position {
    /// As many of `moves` as can be played one after another.
    pub fn legal_prefix(&self, moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
        let play = |position: &mut Self, mv| {
            position.check(mv).ok().map(|()| (*position = position.after(mv), mv).1)
        };
        moves.into_iter().scan(*self, play).collect()
    }
}
