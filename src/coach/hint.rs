//! A best move, and the reason for it.

use crate::board::Cells;
use crate::rules::{Move, Position, tactics};
use crate::solver::{Outcome, Solution, Value};

/// Why a best move is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes this line.
    WinsNow(Cells),
    /// It threatens to win on each of these cells.
    Forks(Cells),
    /// It threatens to win on this cell, and nothing can stop that.
    Unstoppable(Cells),
    /// It stops this line, and leaves the other side no win in one.
    Blocks(Cells),
    /// The other side is skipped.
    Traps,
    /// The other side could have made a fork with this move, and now cannot make any.
    StopsFork(Move),
    /// Every other move loses.
    OnlyMove,
    /// The other side has to take this cell.
    Forces(Cells),
    Wins,
    Holds,
    HoldsOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub value: Value,
    pub reason: Reason,
}

impl Hint {
    /// Among the best moves: one with a concrete reason, then one that sets the most traps.
    pub fn find(position: &Position, solution: &Solution) -> Option<Self> {
        let mut best: Option<(u32, Self)> = None;
        for mv in solution.best_moves(position) {
            let hint = Self::explain(position, mv, solution);
            let vague = matches!(hint.reason, Reason::Wins | Reason::Holds | Reason::HoldsOut);
            let appeal = u32::from(!vague) * 100 + solution.traps(position, mv);
            if best.is_none_or(|(top, _)| appeal > top) {
                best = Some((appeal, hint));
            }
        }
        best.map(|(_, hint)| hint)
    }

    /// `mv` must be no mistake.
    pub fn explain(position: &Position, mv: Move, solution: &Solution) -> Self {
        let value = solution.value_of(position, mv);
        let reason = if let Some(line) = tactics::winning_line(position, mv) {
            Reason::WinsNow(line)
        } else if let Some(cells) = tactics::unstoppable(position, mv) {
            if cells.len() > 1 { Reason::Forks(cells) } else { Reason::Unstoppable(cells) }
        } else if tactics::skips(position, mv) {
            Reason::Traps
        } else if let Some(line) = tactics::blocked_line(position, mv)
            && tactics::is_safe(position, mv)
        {
            Reason::Blocks(line)
        } else {
            quiet_reason(position, mv, value.outcome, solution)
        };
        Self { mv, value, reason }
    }
}

fn quiet_reason(position: &Position, mv: Move, outcome: Outcome, solution: &Solution) -> Reason {
    let forces = || tactics::forced_reply(position, mv).map(Reason::Forces);
    match outcome {
        Outcome::Win => forces().unwrap_or(Reason::Wins),
        Outcome::Loss => Reason::HoldsOut,
        Outcome::Draw => {
            if let Some(fork) = tactics::threatened_fork(position)
                && tactics::forking_move(&position.after(mv)).is_none()
            {
                Reason::StopsFork(fork)
            } else if solution.best_moves(position).len() == 1 && position.moves().len() > 1 {
                Reason::OnlyMove
            } else {
                forces().unwrap_or(Reason::Holds)
            }
        }
    }
}
