//! The games on nine cells. What tells them apart is their row in the table of games.

mod moves;
mod position;
mod queue;
mod retrograde;
mod solution;
pub mod tactics;

pub use moves::Move;
pub use position::Position;
pub use retrograde::Search;
pub use solution::{Solution, Solutions};
