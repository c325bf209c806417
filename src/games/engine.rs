//! What plays a game that is too large to solve. Each family has its own.

use super::{Budget, Effort, Evaluation, Position};
use crate::board::{Mark, Move};
use crate::prelude::*;
use core::panic::{RefUnwindSafe, UnwindSafe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Medium,
    Hard,
    Strong,
    Expert,
    Champion,
    Master,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub mv: Move,
    /// The positions that were looked at to find it.
    pub nodes: u64,
}

/// Only `strongest` may use what earlier searches have learnt. No method finds a move in a finished game. The bounds are
/// those of the public `Solver`, which holds an engine.
#[cfg_attr(
    all(page, not(test)),
    expect(dead_code, reason = "only the worker evaluates, or searches by time")
)]
pub trait Engine: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The move that `strength` plays.
    fn choose(&mut self, position: &Position, strength: Strength, seed: u64) -> Option<Choice>;

    /// The best move found until `stop` says so, which is asked about every thousand nodes, and the line that it begins.
    fn strongest(
        &mut self,
        position: &Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<(Choice, Vec<Move>)>;

    fn evaluate(&mut self, position: &Position, effort: Effort) -> Evaluation;

    /// Exactly whether `winner` can force a win within so many of its moves. `None` if the budget runs out.
    fn forces_win(
        &mut self,
        position: &Position,
        winner: Mark,
        turns: u8,
        budget: &mut Budget,
    ) -> Option<bool>;
}
