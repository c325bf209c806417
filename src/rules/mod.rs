//! Each game's legal moves and endings, and how moves are read and written.

mod games;
mod moves;
mod position;
mod queue;
mod reading;
pub mod tactics;
pub mod ultimate;

pub use games::{Game, Pieces};
pub use moves::{Illegal, Move, Shape};
pub use position::{Ending, Position};
pub use reading::is_blank;
