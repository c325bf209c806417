//! What is known about a position, and why a move in it is good or bad.

mod hint;
mod judge;
mod mistake;
mod report;
mod review;
pub mod threats;

#[cfg(test)]
pub use hint::Mirage;
pub use hint::{Hint, Reason};
pub use judge::Judge;
pub use mistake::{Consequence, Mistake};
pub use report::Report;
pub use review::{Missed, Review, Verdict};
