//! Four and five in a row. A game's rules give the size of the board, the length of a line, and which lines win.

pub mod engine;
pub mod lines;
mod position;
pub mod span;

pub use position::GridPosition;
