//! A move of any game, and the causes for which one is refused.

use super::{small, ultimate};
use crate::board::{Cell, Spot};
use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Small(small::Move),
    Ultimate(ultimate::Move),
}

/// The kind of move that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Place,
    PlaceThree,
    Slide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotANumber,
    OutOfRange,
    Taken(Spot),
    WrongCount(Shape),
    Twice(Cell),
    SetIsLine,
    NoPiece(Cell),
    NotYours(Cell),
    NotAdjacent(Cell),
    /// A typed move does not name one board and one cell.
    NotBoardAndCell,
    /// The move has to be made in this board instead.
    WrongBoard(Cell),
    BoardClosed(Cell),
    Over,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Small(mv) => mv.fmt(f),
            Self::Ultimate(mv) => mv.spot().fmt(f),
        }
    }
}
