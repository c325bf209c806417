//! The games on nine cells, and their solver. What tells them apart is their row in the table of games.

mod position;
mod queue;
mod retrograde;
mod solution;

pub use position::SmallPosition;
pub use retrograde::Retrograde;
pub use solution::{Solution, Solutions};
