//! Each game's legal moves and endings, and how moves are read and written.

#[cfg(any(page, test))]
mod match_defaults;
mod moves;
mod position;
mod reading;
pub mod small;
mod table;
pub mod ultimate;
mod value;
mod worth;

pub use moves::{Illegal, Move, Shape};
pub use position::{Ending, Position};
#[cfg(any(page, test))]
pub use reading::is_blank;
pub use small::{Search, Solution, Solutions};
pub use table::{Game, Pieces};
pub use value::{Outcome, Value};
pub use worth::{Chance, Worth};
