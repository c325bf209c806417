//! How an engine's evaluation crosses from the worker to the page, as bytes. A move is its place among the legal
//! ones. After the depth and the count of moves, each move takes four bytes: the move, a letter for the kind of its
//! worth, and that worth's numbers. The lines follow, each after a separator.

use super::{Assessment, Chance, Evaluation, GameValue, Outcome, Position};
use crate::board::Move;
use crate::prelude::*;

const SEPARATOR: u8 = u8::MAX;

#[cfg(any(worker, test))]
pub fn encode(position: &Position, Evaluation { moves, lines, depth }: &Evaluation) -> Vec<u8> {
    let place =
        |position: &Position, mv| position.moves().iter().take_while(|&&other| other != mv).count() as u8;
    let mut bytes = Vec::from([*depth, moves.len() as u8]);
    for &(mv, assessment) in moves {
        bytes.push(place(position, mv));
        bytes.extend(match assessment {
            Assessment::Estimate(chance) => [b'e', chance.percent(), 0],
            Assessment::Proven(GameValue { outcome: Outcome::Win, plies, turns }) => [b'w', plies, turns],
            Assessment::Proven(GameValue { outcome: Outcome::Loss, plies, turns }) => [b'l', plies, turns],
            Assessment::Proven(GameValue { outcome: Outcome::Draw, .. }) => [b'd', 0, 0],
        });
    }
    for line in lines {
        bytes.push(SEPARATOR);
        line.iter().fold(*position, |position, &mv| {
            bytes.push(place(&position, mv));
            position.after(mv)
        });
    }
    bytes
}

/// `None` unless it holds at least one move, and only legal ones.
pub fn decode(position: &Position, bytes: &[u8]) -> Option<Evaluation> {
    let &[depth, count @ 1..=u8::MAX, ref rest @ ..] = bytes else { return None };
    let (entries, rest) = rest.split_at_checked(4 * usize::from(count))?;
    let (legal, mut evaluation) = (position.moves(), Evaluation { depth, ..Evaluation::default() });
    for &[place, kind, first, second] in entries.as_chunks().0 {
        let assessment = match kind {
            b'w' => Assessment::Proven(GameValue { outcome: Outcome::Win, plies: first, turns: second }),
            b'l' => Assessment::Proven(GameValue { outcome: Outcome::Loss, plies: first, turns: second }),
            b'd' => Assessment::Proven(GameValue::DRAW),
            _ => Assessment::Estimate(Chance::new(first)),
        };
        evaluation.moves.push((*legal.get(usize::from(place))?, assessment));
    }
    let mut reached = *position;
    for &place in rest {
        if place == SEPARATOR {
            evaluation.lines.push(Vec::new());
            reached = *position;
        } else {
            let mv: Move = *reached.moves().get(usize::from(place))?;
            evaluation.lines.last_mut()?.push(mv);
            reached = reached.after(mv);
        }
    }
    Some(evaluation)
}
