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
    /// Only its value speaks for it: it wins soonest, keeps the draw, or holds out longest.
    Outlook,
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
        let (moves, value) = (solution.best_moves(position), solution.value(position));
        let threatened_fork = tactics::threatened_fork(position).filter(|_| value.outcome == Outcome::Draw);
        let only_move = value.outcome == Outcome::Draw && moves.len() == 1 && position.moves().len() > 1;
        let mut best: Option<(u32, Self)> = None;
        for mv in moves {
            let concrete = if let Some(reason) = Reason::at_a_glance(position, mv) {
                Some(reason)
            } else if threatened_fork.is_some() && tactics::forking_move(&position.after(mv)).is_none() {
                threatened_fork.map(Reason::StopsFork)
            } else if only_move {
                Some(Reason::OnlyMove)
            } else {
                tactics::forced_reply(position, mv)
                    .filter(|_| value.outcome != Outcome::Loss)
                    .map(Reason::Forces)
            };
            let appeal = u32::from(concrete.is_some()) * 100 + solution.traps(position, mv);
            if best.is_none_or(|(top, _)| appeal > top) {
                let reason = concrete.unwrap_or(Reason::Outlook);
                best = Some((appeal, Self { mv, value, reason }));
            }
        }
        best.map(|(_, hint)| hint)
    }
}

impl Reason {
    /// What a move does at once, if anything.
    pub fn at_a_glance(position: &Position, mv: Move) -> Option<Self> {
        if let Some(line) = tactics::winning_line(position, mv) {
            Some(Self::WinsNow(line))
        } else if let Some(cells) = tactics::unstoppable(position, mv) {
            Some(if cells.len() > 1 { Self::Forks(cells) } else { Self::Unstoppable(cells) })
        } else if tactics::skips(position, mv) {
            Some(Self::Traps)
        } else {
            tactics::blocked_line(position, mv).filter(|_| tactics::is_safe(position, mv)).map(Self::Blocks)
        }
    }
}
