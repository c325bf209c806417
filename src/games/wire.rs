//! How an engine's evaluation crosses from the worker to the page. Each move takes four bytes: its place among
//! the legal moves, a letter for the kind of its worth, and that worth's numbers.

use super::{Chance, Outcome, Position, Value, Worth};
use crate::board::Move;
use crate::prelude::*;

#[cfg(any(worker, test))]
pub fn encode(position: &Position, evaluation: &[(Move, Worth)]) -> Vec<u8> {
    let bytes = |(place, mv)| {
        Some(match evaluation.iter().find(|&&(other, _)| other == mv)?.1 {
            Worth::Estimate(chance) => [place, b'e', chance.percent(), 0],
            Worth::Exact(Value { outcome: Outcome::Win, plies, turns }) => [place, b'w', plies, turns],
            Worth::Exact(Value { outcome: Outcome::Loss, plies, turns }) => [place, b'l', plies, turns],
            Worth::Exact(Value { outcome: Outcome::Draw, .. }) => [place, b'd', 0, 0],
        })
    };
    (0..=u8::MAX).zip(position.moves()).filter_map(bytes).flatten().collect()
}

/// `None` unless it holds at least one move, and only legal ones.
pub fn decode(position: &Position, bytes: &[u8]) -> Option<Vec<(Move, Worth)>> {
    let moves = position.moves();
    let entry = |&[place, kind, first, second]: &[u8; 4]| {
        let worth = match kind {
            b'w' => Worth::Exact(Value { outcome: Outcome::Win, plies: first, turns: second }),
            b'l' => Worth::Exact(Value { outcome: Outcome::Loss, plies: first, turns: second }),
            b'd' => Worth::Exact(Value::DRAW),
            _ => Worth::Estimate(Chance::new(first)),
        };
        Some((*moves.get(usize::from(place))?, worth))
    };
    bytes.as_chunks().0.iter().map(entry).collect::<Option<Vec<_>>>().filter(|entries| !entries.is_empty())
}
