//! Each game's legal moves and endings, and how moves are read and written.

mod games;
#[cfg(any(page, test))]
mod match_defaults;
mod moves;
mod position;
mod reading;
pub mod small;
pub mod ultimate;

pub use games::{Game, Pieces};
pub use moves::{Illegal, Move, Shape};
pub use position::{Ending, Position};
#[cfg(any(page, test))]
pub use reading::is_blank;
