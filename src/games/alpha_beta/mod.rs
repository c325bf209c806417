//! What the engines' searches have in common.

pub mod budget;
pub mod chance;
pub mod proof;
pub mod score;
pub mod table;

use super::{GameValue, Outcome};
use score::{Score, distance};

/// The value of a score that is known to be true. One that is no win or loss is then a draw.
pub fn proven_value(score: Score) -> GameValue {
    match distance(score).map(|plies| plies as u8) {
        Some(plies) if score > 0 => GameValue { outcome: Outcome::Win, plies, turns: plies.div_ceil(2) },
        Some(plies) => GameValue { outcome: Outcome::Loss, plies, turns: plies / 2 },
        None => GameValue::DRAW,
    }
}
