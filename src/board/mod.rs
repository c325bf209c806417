//! Marks, cells, lines, symmetry, and the shapes that a board can have.

mod cells;
mod geometry;
mod mark;
mod symmetry;

pub use cells::{Cell, Cells, LINES, ROWS_AND_COLUMNS};
pub use geometry::{Geometry, Spot};
pub use mark::Mark;
pub use symmetry::Symmetry;
