//! A game with its variations, and other programs' records of one.

#[cfg(any(worker, test))]
pub mod formats;
mod opened;
mod tree;

pub use opened::{Cause, Opened, Remark, Unopened};
pub use tree::GameTree;

/// The largest record that is read.
pub const MAX_BYTES: usize = 1_000_000;

/// The most moves in a round, and in a tree.
pub const MAX_MOVES: usize = 10_000;
