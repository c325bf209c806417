//! What can be seen one turn ahead, in any game.

use crate::board::Cells;
use crate::games::{Ending, Move, Position};

/// The line with which `mv` wins the game on the spot. In Ultimate it is a line of boards.
pub fn winning_line(position: &Position, mv: Move) -> Option<Cells> {
    let next = position.after(mv);
    let line = match next {
        Position::Small(next) => next.lines().next(),
        Position::Ultimate(next) => next.lines().next(),
    };
    line.filter(|_| next.ending() == Some(Ending::Won(position.turn())))
}

/// The moves that win on the spot, each with its line.
pub fn wins(position: Position) -> impl Iterator<Item = (Move, Cells)> {
    position.moves().into_iter().filter_map(move |mv| Some((mv, winning_line(&position, mv)?)))
}

/// The replies to `mv` with which the other side wins on the spot, each with its line.
pub fn winning_replies(position: &Position, mv: Move) -> impl Iterator<Item = (Move, Cells)> + use<> {
    let next = position.after(mv);
    (next.turn() != position.turn()).then(|| wins(next)).into_iter().flatten()
}

/// What a move leads to within a turn, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Safety {
    Loses,
    AllowsWin,
    Safe,
    Wins,
}

pub fn safety(position: &Position, mv: Move) -> Safety {
    match position.after(mv).ending() {
        Some(Ending::Won(winner)) if winner == position.turn() => Safety::Wins,
        Some(Ending::Won(_)) => Safety::Loses,
        _ if winning_replies(position, mv).next().is_some() => Safety::AllowsWin,
        _ => Safety::Safe,
    }
}
