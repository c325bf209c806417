//! What every game is made of: marks, squares, moves, and the geometry that places and names them.

mod geometry;
mod mark;
mod moves;
mod notation;
mod square;
mod symmetry;

pub use geometry::{DIRECTIONS, Geometry, Group, Place};
pub use mark::Mark;
pub use moves::{Move, MoveKind};
pub use notation::Naming;
pub use square::{Square, Squares};
pub use symmetry::Symmetry;
