//! The games on nine cells. What tells them apart is their row in the table of games.

mod moves;
mod position;
mod queue;
pub mod tactics;

pub use moves::Move;
pub use position::Position;
