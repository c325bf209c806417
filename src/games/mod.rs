//! The games. Each family of them has a folder, which nothing outside this module can name: the rest of
//! the crate sees a [`Position`] with its squares, lines, groups and moves, and a game's rules.

mod alpha_beta;
mod assessment;
mod cells;
mod engine;
mod evaluation;
mod family;
mod grid;
mod match_defaults;
mod position;
#[cfg(any(not(page), test))]
#[cfg_attr(not(any(worker, test)), allow(dead_code, reason = "only the worker and the tools prove puzzles"))]
pub mod proving;
mod reading;
mod ruleset;
mod small;
mod table;
pub mod tactics;
mod ultimate;
mod value;
pub mod wire;

pub use alpha_beta::budget::Budget;
pub use assessment::{Assessment, Chance, expected_percent};
pub use engine::{Choice, Engine, Strength};
pub use evaluation::{BEST_LINES, Effort, Evaluation, OPEN_LINE_PLIES};
pub use family::{Ending, Illegal};
#[cfg(feature = "internals")]
pub use grid::span::REACH;
pub use grid::span::{Rule, Target};
pub use position::Position;
pub use reading::{is_blank, plain};
pub use ruleset::{GameKind, LISTED, Ruleset};
pub use small::{Retrograde, Solution, Solutions};
pub use table::Game;
pub use value::{GameValue, Outcome};
#[cfg(any(test, feature = "internals"))]
pub use {
    alpha_beta::{proof, score, table::TranspositionTable},
    grid::{engine as grid_engine, lines::Grid},
    ultimate::engine as ultimate_engine,
};

use crate::prelude::*;
use family::Family;

/// A position of any game. A new family gets a variant here, and its engine a function below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum AnyPosition {
    Small(small::SmallPosition),
    Ultimate(ultimate::UltimatePosition),
    Grid(grid::GridPosition),
}

impl AnyPosition {
    fn family(&self) -> &(dyn Family + 'static) {
        match self {
            Self::Small(position) => position,
            Self::Ultimate(position) => position,
            Self::Grid(position) => position,
        }
    }
}

/// Gives the engine that searches a position's game, if it has that one. It is no method of [`Family`], or every wasm
/// module would carry every engine.
pub type NewEngine = fn(&Position) -> Option<Box<dyn Engine>>;

/// The engine for Ultimate.
pub fn new_ultimate_engine(position: &Position) -> Option<Box<dyn Engine>> {
    matches!(position.0, AnyPosition::Ultimate(_)).then(ultimate::engine::UltimateEngine::boxed)
}

/// The engine for four and five in a row.
pub fn new_grid_engine(position: &Position) -> Option<Box<dyn Engine>> {
    matches!(position.0, AnyPosition::Grid(_)).then(|| grid::engine::GridEngine::boxed(position.game()))
}
