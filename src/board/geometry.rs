//! The shape of a game's board, from which its markup, keys and drawings follow.

use super::Cell;
use core::fmt;

/// A cell of any board. It is written as its number: `5`, or `53` for cell 3 of board 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// The small board that it lies in, if boards are nested.
    pub board: Option<Cell>,
    pub cell: Cell,
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { board: None, cell }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.board.into_iter().chain([self.cell]).try_for_each(|digit| digit.fmt(f))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// Three by three.
    Plain,
    /// Three by three, with such a board in each cell.
    Nested,
}

impl Geometry {
    /// The spot with this number.
    pub fn spot(self, number: u32) -> Option<Spot> {
        match self {
            Self::Plain => Cell::new(number).map(Spot::from),
            Self::Nested => {
                Some(Spot { board: Some(Cell::new(number / 10)?), cell: Cell::new(number % 10)? })
            }
        }
    }
}
