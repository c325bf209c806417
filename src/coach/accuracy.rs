//! How many of a side's moves were good ones.

use super::Evaluations;
use crate::board::{Mark, Move};
use crate::games::Position;

/// In a game that is not solved, a move is a mistake if it costs so many points of chance. Two searches of one move
/// can differ by two.
pub(super) const MISTAKE: u8 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Accuracy {
    pub moves: u32,
    pub mistakes: u32,
}

impl Accuracy {
    /// `None` until the position before each move has been evaluated, which in a game that is not solved takes a review.
    pub fn of<'a>(
        moves: impl Iterator<Item = (&'a Position, Move)>,
        side: Mark,
        evaluations: &Evaluations,
    ) -> Option<Self> {
        let mut accuracy = Self::default();
        for (position, mv) in moves {
            let (report, assessment) = evaluations.in_hindsight(position, mv)?;
            if position.turn() == side {
                accuracy.moves += 1;
                accuracy.mistakes += u32::from(report.cost(assessment) >= MISTAKE);
            }
        }
        Some(accuracy)
    }

    /// The share of good moves, if there were any moves.
    pub fn percent(self) -> Option<u32> {
        let good = u64::from(self.moves.saturating_sub(self.mistakes));
        (100 * good).checked_div(self.moves.into()).map(|percent| percent as u32)
    }
}
