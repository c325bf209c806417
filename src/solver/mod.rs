//! The value of every position of a small game, worked out from its rules.

mod retrograde;
mod solution;
mod value;
mod worth;

pub use retrograde::Search;
pub use solution::{Solution, Solutions};
pub use value::{Outcome, Value};
pub use worth::{Chance, Worth};
