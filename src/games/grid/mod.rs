//! So many in a row, on a board of any width and height. A game's row in the table gives all three.

pub mod engine;
pub mod lines;
mod position;

pub use position::GridPosition;
