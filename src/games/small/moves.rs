//! The moves of the games on nine cells, and how they are written.

use crate::board::{Cell, Cells};
use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Cell),
    PlaceThree(Cells),
    Slide { from: Cell, to: Cell },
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

    #[cfg(any(page, test))]
    pub fn turned(self, symmetry: crate::board::Symmetry) -> Self {
        match self {
            Self::Place(cell) => Self::Place(symmetry.cell(cell)),
            Self::PlaceThree(cells) => Self::PlaceThree(symmetry.cells(cells)),
            Self::Slide { from, to } => Self::Slide { from: symmetry.cell(from), to: symmetry.cell(to) },
        }
    }
}

/// Writes `5`, `158` or `5-6`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Slide { from, .. } = self {
            write!(f, "{from}-")?;
        }
        self.arrivals().into_iter().try_for_each(|cell| cell.fmt(f))
    }
}
