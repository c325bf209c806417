//! Turning a score into a chance that comes true. The trainer checks that it does.

use crate::games::alpha_beta::chance;
use crate::games::alpha_beta::score::Score;

/// The nodes that are spent on evaluating the moves of one position.
pub const EVALUATION_NODES: u64 = 1_500_000;

/// The network learnt from short searches. A lead that a long one finds is worth half as much again.
pub fn percent(score: Score) -> u8 {
    chance::percent(score * 3 / 2)
}
