//! Turning and mirroring a board of three by three.

use super::{Cell, Cells};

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

    pub fn cell(self, cell: Cell) -> Cell {
        let column = if self.left_to_right { 2 - cell.column() } else { cell.column() };
        let row = if self.top_to_bottom { 2 - cell.row() } else { cell.row() };
        if self.transposed { Cell::at(row, column) } else { Cell::at(column, row) }
    }

    pub fn cells(self, cells: Cells) -> Cells {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }
}
