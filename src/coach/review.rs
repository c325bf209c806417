//! What a bad move allows, and what would have been better.

use super::{Hint, Reason};
use crate::board::Cells;
use crate::prelude::*;
use crate::rules::{Move, Position, tactics};
use crate::solver::{Outcome, Solution};

/// What follows from a move, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// It completed this line, where a line loses.
    OwnLine(Cells),
    /// The other side completes this line with this move.
    Line(Move, Cells),
    /// The other side plays this move, and then wins on one of these cells whatever happens.
    Threats(Move, Cells),
    /// The other side makes a threat with this move, and a fork after the forced reply.
    ForcedFork(Move),
    /// The other side wins in so many of its moves.
    LossIn(u8),
    Draw,
    /// The mover still wins, in so many moves.
    WinIn(u8),
}

/// A move that is not among the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub mv: Move,
    pub consequence: Consequence,
    /// The outcome that was to be had, and every move that would have kept it.
    pub missed: Outcome,
    pub better: Vec<Move>,
}

impl Mistake {
    pub fn explain(position: &Position, mv: Move, solution: &Solution) -> Self {
        let mut better = position.moves();
        better.retain(|&mv| !solution.is_mistake(position, mv));
        let missed = solution.value(position).outcome;
        Self { mv, consequence: consequence(position, mv, solution), missed, better }
    }
}

fn consequence(position: &Position, mv: Move, solution: &Solution) -> Consequence {
    let value = solution.value_of(position, mv);
    match value.outcome {
        Outcome::Win => return Consequence::WinIn(value.turns),
        Outcome::Draw => return Consequence::Draw,
        Outcome::Loss => {}
    }
    if let Some(line) = tactics::losing_line(position, mv) {
        return Consequence::OwnLine(line);
    }
    let next = position.after(mv);
    let reply = Hint::find(&next, solution).filter(|_| !tactics::skips(position, mv));
    match reply.map(|hint| (hint.mv, hint.reason)) {
        Some((reply, Reason::WinsNow(line))) => Consequence::Line(reply, line),
        Some((reply, Reason::Forks(cells) | Reason::Unstoppable(cells))) => {
            Consequence::Threats(reply, cells)
        }
        Some((reply, _)) if forces_fork(&next, reply) => Consequence::ForcedFork(reply),
        _ => Consequence::LossIn(value.turns),
    }
}

/// Whether `mv` forces a reply, and every such reply allows a fork.
fn forces_fork(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    let allows_fork = |&reply: &Move| {
        !tactics::is_safe(&next, reply)
            || !tactics::skips(&next, reply) && tactics::forking_move(&next.after(reply)).is_some()
    };
    tactics::forced_reply(position, mv).is_some() && next.moves().iter().all(allows_fork)
}
