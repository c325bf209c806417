//! What is known about a position, and why a move in it is good or bad.

mod accuracy;
mod evaluations;
mod hint;
mod mistake;
pub mod open_lines;
mod report;
mod review;
pub mod threats;

pub use accuracy::Accuracy;
pub use evaluations::Evaluations;
#[cfg(test)]
pub use hint::FalseLine;
pub use hint::{Hint, Reason};
pub use mistake::{Consequence, Mistake};
pub use report::Report;
pub use review::{Conclusion, Missed, Review, Subject};
