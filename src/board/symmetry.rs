//! Turning and mirroring a board that is as wide as it is high.

use super::geometry::Place;
use super::{Geometry, Move};

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy)]
pub struct Symmetry {
    left_to_right: bool,
    top_to_bottom: bool,
    /// Rows become columns, after the mirroring.
    transposed: bool,
}

impl Symmetry {
    /// The symmetry that the low three bits of `n` choose. 0 changes nothing.
    pub fn nth(n: u32) -> Self {
        Self { left_to_right: n & 1 != 0, top_to_bottom: n & 2 != 0, transposed: n & 4 != 0 }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::nth)
    }

    /// Where a place goes, on a board that is `side` squares wide.
    pub fn place(self, (column, row): Place, side: i32) -> Place {
        let column = if self.left_to_right { side - 1 - column } else { column };
        let row = if self.top_to_bottom { side - 1 - row } else { row };
        if self.transposed { (row, column) } else { (column, row) }
    }

    pub fn turn(self, mv: Move, geometry: Geometry) -> Move {
        let turned =
            |square| geometry.at(self.place(geometry.place(square), geometry.columns)).unwrap_or(square);
        match mv {
            Move::Place(square) => Move::Place(turned(square)),
            Move::PlaceThree(squares) => Move::place_three(squares.map(turned)),
            Move::Slide { from, to } => Move::Slide { from: turned(from), to: turned(to) },
        }
    }
}
