//! The value of every position of a game, worked out from its rules.

mod retrograde;
mod solution;
mod value;

pub use retrograde::Search;
pub use solution::{Solution, Solutions};
pub use value::{Outcome, Value};
