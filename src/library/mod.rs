//! The crate's public interface. It wraps the inner types, which are then free to change.

mod error;
mod ids;
mod position;
mod solver;

pub use error::Error;
pub use position::{Move, Position};
pub use solver::{Analysis, Solver, Verdict};
