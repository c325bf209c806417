//! What `tools/` and `bench/native` use beyond the public interface. Any release may change it.

pub use crate::board::{Mark, Move, Square, Squares, Symmetry};
pub use crate::games::{
    Assessment, Budget, Effort, Engine, Game, Outcome, Position, REACH, Rule, Strength, Target,
    TranspositionTable, grid_engine, proving, score, ultimate_engine,
};
pub use crate::named::Named;
