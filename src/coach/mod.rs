//! What is known about a position, and why a move in it is good or bad.

mod accuracy;
mod attack;
mod consequence;
mod evaluations;
mod hint;
mod mistake;
pub mod open_lines;
mod report;
mod review;
pub mod threats;

pub use accuracy::Accuracy;
pub use attack::{Attack, AttackKind};
pub use consequence::{Consequence, left_open};
pub use evaluations::Evaluations;
pub use hint::{FalseLine, Hint, Reason};
pub use mistake::Mistake;
pub use report::Report;
pub use review::{KeyMoment, LARGE, MomentKind, NeedsEvaluation, Review};
