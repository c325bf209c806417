//! Tic-tac-toe and its kin: the rules, a solver that plays them perfectly, and four opponents.
//!
//! ```
//! use tictactoe::{Game, Level, Position, Solver};
//!
//! let mut solver = Solver::new();
//! let mut position = Position::new(Game::Classic);
//! while position.turn().is_some() {
//!     position = position.play(&solver.choose(&position, Level::Perfect, 1)?)?;
//! }
//! assert_eq!(position.winner(), None);
//! # Ok::<(), tictactoe::Error>(())
//! ```
//!
//! On wasm32, the default feature `page` adds the web page and its exports. Turn it off to use the
//! library in a wasm module of your own.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Only the page calls the page's modules, and nothing calls Ultimate's rules so far.
#![allow(dead_code, unused_imports)]

extern crate alloc;

mod board;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
mod checksum;
mod coach;
mod library;
mod named;
mod opponent;
mod play;
mod prelude;
mod puzzle;
mod record;
mod rules;
mod session;
mod solver;
#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/native/mod.rs"]
mod tests;
mod text;
mod view;

pub use board::Mark;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub use browser::start;
pub use library::{Analysis, Error, Move, Position, Solver, Verdict};
pub use opponent::Level;
pub use rules::Game;
pub use solver::Outcome;
