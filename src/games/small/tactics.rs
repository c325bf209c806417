//! Wins and blocks, one move ahead. Each is found by playing the moves, so it holds in every game.

use super::{Move, Position};
use crate::board::{Cells, Mark};
use crate::games::Ending;
use crate::prelude::*;

/// The line with which `mv` wins on the spot.
pub fn winning_line(position: &Position, mv: Move) -> Option<Cells> {
    deciding_line(position, mv, position.turn())
}

/// The line with which `mv` ends the game in favour of `winner`.
pub fn deciding_line(position: &Position, mv: Move, winner: Mark) -> Option<Cells> {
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

/// The threatened line that `mv` gets in the way of.
pub fn blocked_line(position: &Position, mv: Move) -> Option<Cells> {
    let threat = *threats(position).iter().find(|threat| threat.arrivals().meets(mv.arrivals()))?;
    winning_line(&position.passed(), threat)
}
