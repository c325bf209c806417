//! What is wrong with a move, and what would have been better.

use super::{Consequence, Evaluations};
use crate::board::Move;
use crate::games::{Assessment, Position};
use crate::prelude::*;

/// A move is about as good as the best if it costs no more points of chance.
const TOLERANCE: u8 = 7;

/// Worths are for the side that made the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub mv: Move,
    pub assessment: Assessment,
    pub consequence: Consequence,
    /// The best moves, in ascending order. There are none if this one is among them.
    pub better: Vec<Move>,
    /// What each of them is worth. If that is a loss, they only hold out longer.
    pub best: Assessment,
}

impl Mistake {
    /// `None` if no move is better than `mv`, or before the position has been evaluated.
    pub fn explain(position: &Position, mv: Move, evaluations: &Evaluations) -> Option<Self> {
        Self::of(position, mv, &[], evaluations).filter(|it| !it.better.is_empty())
    }

    /// For a move that a player tries, once the position after it has been evaluated too.
    pub fn judge(position: &Position, mv: Move, evaluations: &Evaluations) -> Option<Self> {
        evaluations.report(&position.after(mv)).and_then(|_| Self::of(position, mv, &[], evaluations))
    }

    /// For any move, with the play that `followed` it.
    pub fn of(position: &Position, mv: Move, followed: &[Move], evaluations: &Evaluations) -> Option<Self> {
        let (report, assessment) = evaluations.in_hindsight(position, mv)?;
        let (best, mut better) = report.best()?;
        better.retain(|_| best.sort_key() > assessment.sort_key());
        let consequence = Consequence::of(position, mv, assessment, followed, evaluations);
        Some(Self { mv, assessment, consequence, better, best })
    }

    /// In points of chance.
    pub fn cost(&self) -> u8 {
        self.best.percent().saturating_sub(self.assessment.percent())
    }

    /// Whether the answer is clear: it is proven, or at most two moves are about as good as the best.
    pub fn has_few_answers(&self, position: &Position, evaluations: &Evaluations) -> bool {
        let is_open =
            |(assessment, _): &(Assessment, _)| assessment.percent() + TOLERANCE >= self.best.percent();
        self.assessment.proven().is_some() || !evaluations.lines(position).get(2).is_some_and(is_open)
    }

    /// Whether this move is about as good as the best, and better than one of the `beaten` worth.
    pub fn will_do(&self, beaten: Option<Assessment>) -> bool {
        self.cost() <= TOLERANCE && beaten.is_none_or(|beaten| self.assessment.sort_key() > beaten.sort_key())
    }
}
