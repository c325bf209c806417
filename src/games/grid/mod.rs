//! So many in a row, on a board of any width and height. A game's row in the table gives all three.

mod position;
mod search;

pub use position::GridPosition;
pub use search::PlainSearch;
