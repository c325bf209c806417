//! The library's errors. They are for programmers, so their words are English and not the page's.

use crate::board::{Geometry, MoveKind, Naming};
use crate::games::{Game, Illegal};
use crate::prelude::*;
use core::fmt;

/// Why a request was refused. Its `Display` is a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// No game has this id.
    UnknownGame(String),
    /// No level has this id.
    UnknownLevel(String),
    /// A move cannot be played. This is the cause, in words that may change.
    IllegalMove(String),
    /// The game is over, so there is no move to make.
    GameOver,
    /// The game is too large to solve.
    Unsolved(Game),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownGame(id) => write!(f, "Unknown game \"{id}\"."),
            Self::UnknownLevel(id) => write!(f, "Unknown level \"{id}\"."),
            Self::IllegalMove(cause) => f.write_str(cause),
            Self::GameOver => f.write_str("The game is over."),
            Self::Unsolved(game) => write!(f, "The game \"{game}\" is not solved."),
        }
    }
}

impl core::error::Error for Error {}

pub(super) fn refused(cause: Illegal, geometry: Geometry) -> Error {
    let (by_coordinates, [first, last]) = (geometry.naming == Naming::Coordinates, geometry.corners());
    let name = |square| geometry.name(square);
    Error::IllegalMove(match cause {
        Illegal::Over => return Error::GameOver,
        Illegal::Unreadable if by_coordinates => format!("That is not a cell, such as {first}."),
        Illegal::OutOfRange if by_coordinates => format!("That is outside {first} to {last}."),
        Illegal::Unreadable => "That is not a cell number.".to_owned(),
        Illegal::OutOfRange => "That is outside 1 to 9.".to_owned(),
        Illegal::Taken(square) => format!("Cell {} is taken.", name(square)),
        Illegal::WrongCount(MoveKind::Place) => "This move takes one cell.".to_owned(),
        Illegal::WrongCount(MoveKind::PlaceThree) => "This move takes three cells.".to_owned(),
        Illegal::WrongCount(MoveKind::Slide) => "This move takes two cells, from and to.".to_owned(),
        Illegal::NotGroupAndSquare => "This move takes a board and a cell.".to_owned(),
        Illegal::Twice(cell) => format!("Cell {} is named twice.", name(cell)),
        Illegal::SetIsLine => "Those three are already a line.".to_owned(),
        Illegal::NoPiece(cell) | Illegal::NotYours(cell) => format!("Cell {} is not your piece.", name(cell)),
        Illegal::NotAdjacent(cell) => format!("Cell {} is not next to your piece.", name(cell)),
        Illegal::WrongGroup(board) => format!("This move has to be in board {}.", board.number()),
        Illegal::GroupClosed(board) => format!("Board {} is closed.", board.number()),
    })
}
