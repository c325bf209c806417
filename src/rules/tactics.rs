//! Threats, blocks and forks. Each is found by playing the moves, so it holds in every game.

use super::{Ending, Move, Position};
use crate::board::{Cells, Mark};
use crate::prelude::*;

/// The line with which `mv` wins on the spot.
pub fn winning_line(position: &Position, mv: Move) -> Option<Cells> {
    deciding_line(position, mv, position.turn())
}

/// The line with which `mv` loses on the spot.
pub fn losing_line(position: &Position, mv: Move) -> Option<Cells> {
    deciding_line(position, mv, !position.turn())
}

fn deciding_line(position: &Position, mv: Move, winner: Mark) -> Option<Cells> {
    let next = position.after(mv);
    next.lines().next().filter(|_| next.ending() == Some(Ending::Won(winner)))
}

/// The moves that win on the spot.
pub fn wins(position: &Position) -> Vec<Move> {
    let mut moves = position.moves();
    moves.retain(|&mv| winning_line(position, mv).is_some());
    moves
}

/// The moves with which the waiting side would win if it could move now.
pub fn threats(position: &Position) -> Vec<Move> {
    if position.ending().is_some() { Vec::new() } else { wins(&position.passed()) }
}

/// The cells on which the waiting side threatens to win.
pub fn threatened(position: &Position) -> Cells {
    arrivals(&threats(position))
}

pub fn arrivals(moves: &[Move]) -> Cells {
    moves.iter().map(|mv| mv.arrivals()).collect()
}

/// Whether `mv` leaves the other side without a move.
pub fn skips(position: &Position, mv: Move) -> bool {
    position.after(mv).turn() == position.turn()
}

/// Whether `mv` neither loses on the spot nor lets the other side win with its next move.
pub fn is_safe(position: &Position, mv: Move) -> bool {
    losing_line(position, mv).is_none() && (skips(position, mv) || wins(&position.after(mv)).is_empty())
}

/// The threatened line that `mv` gets in the way of.
pub fn blocked_line(position: &Position, mv: Move) -> Option<Cells> {
    let threat = *threats(position).iter().find(|threat| threat.arrivals().meets(mv.arrivals()))?;
    winning_line(&position.passed(), threat)
}

/// The cells threatened after `mv`, if every reply leaves a win on one of them.
pub fn unstoppable(position: &Position, mv: Move) -> Option<Cells> {
    let next = position.after(mv);
    let cells = threatened(&next);
    let fails = |&reply: &Move| !skips(&next, reply) && arrivals(&wins(&next.after(reply))).meets(cells);
    (!cells.is_empty() && !skips(position, mv) && next.moves().iter().all(fails)).then_some(cells)
}

/// The cells threatened after `mv`, if there are several and no reply deals with them all.
pub fn fork(position: &Position, mv: Move) -> Option<Cells> {
    unstoppable(position, mv).filter(|cells| cells.len() > 1)
}

/// A move that makes a fork.
pub fn forking_move(position: &Position) -> Option<Move> {
    position.moves().into_iter().find(|&mv| fork(position, mv).is_some())
}

/// A move with which the waiting side would make a fork if it could move now.
pub fn threatened_fork(position: &Position) -> Option<Move> {
    forking_move(&position.passed())
}

/// The one cell that the other side has to take after `mv`, or lose to the next move.
pub fn forced_reply(position: &Position, mv: Move) -> Option<Cells> {
    let next = position.after(mv);
    let cell = threatened(&next);
    let mut replies = next.moves();
    replies.retain(|&reply| is_safe(&next, reply));
    let forced = !replies.is_empty() && replies.iter().all(|reply| reply.arrivals().meets(cell));
    (cell.len() == 1 && forced && !skips(position, mv)).then_some(cell)
}
