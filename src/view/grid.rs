//! Where a board's spots lie on the page. Markup, keys and drawings all go by this.

use crate::board::{Cell, Geometry, Spot};

impl Geometry {
    /// The count of columns, and of rows.
    pub fn side(self) -> i32 {
        match self {
            Self::Plain => 3,
            Self::Nested => 9,
        }
    }

    /// The spot in this column and row, each from 0, if that is on the board.
    pub fn at(self, column: i32, row: i32) -> Option<Spot> {
        match self {
            Self::Plain => cell_at(column, row).map(Spot::from),
            Self::Nested => Some(Spot {
                board: Some(cell_at(column.div_euclid(3), row.div_euclid(3))?),
                cell: cell_at(column % 3, row % 3)?,
            }),
        }
    }

    /// Row by row.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.side()).flat_map(move |row| (0..self.side()).filter_map(move |column| self.at(column, row)))
    }
}

impl Spot {
    /// Its column and row on the whole board.
    pub fn place(self) -> (i32, i32) {
        let (left, top) = self.board.map_or((0, 0), |board| (3 * board.column(), 3 * board.row()));
        (left + self.cell.column(), top + self.cell.row())
    }
}

fn cell_at(column: i32, row: i32) -> Option<Cell> {
    ((0..3).contains(&column) && (0..3).contains(&row)).then(|| Cell::at(column, row))
}
