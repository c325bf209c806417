//! Moves, how they are written, and the causes for which one is refused.

use crate::board::{Cell, Cells, Symmetry};
use crate::prelude::*;
use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Cell),
    PlaceThree(Cells),
    Slide { from: Cell, to: Cell },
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
    Taken(Cell),
    WrongCount(Shape),
    Twice(Cell),
    SetIsLine,
    NoPiece(Cell),
    NotYours(Cell),
    NotAdjacent(Cell),
    Over,
}

impl Move {
    /// The cells that the move puts a mark on.
    pub fn arrivals(self) -> Cells {
        match self {
            Self::Place(cell) | Self::Slide { to: cell, .. } => cell.into(),
            Self::PlaceThree(cells) => cells,
        }
    }

    /// Every cell that the move names.
    pub fn cells(self) -> Cells {
        match self {
            Self::Slide { from, .. } => self.arrivals() | from,
            _ => self.arrivals(),
        }
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        match self {
            Self::Place(cell) => Self::Place(symmetry.cell(cell)),
            Self::PlaceThree(cells) => Self::PlaceThree(symmetry.cells(cells)),
            Self::Slide { from, to } => Self::Slide { from: symmetry.cell(from), to: symmetry.cell(to) },
        }
    }

    /// Appends the written form: `5`, `158` or `5-6`.
    pub fn write(self, text: &mut String) {
        if let Self::Slide { from, .. } = self {
            text.push(from.digit());
            text.push('-');
        }
        for cell in self.arrivals() {
            text.push(cell.digit());
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.write_str(&text)
    }
}
