//! Why a move is good or bad.

mod hint;
mod review;

pub use hint::{Hint, Reason};
pub use review::{Consequence, Mistake};
