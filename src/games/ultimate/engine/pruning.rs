//! Where the search saves its effort. The numbers were chosen by matches of the engine against itself.

use crate::games::alpha_beta::score::{LOGIT, Score, is_decisive};

/// A depth that never runs out, so that every line is followed to its end and a draw is proven too.
pub const TO_THE_END: i32 = u8::MAX as i32;

/// Whether so shallow a search is unlikely to bring the static evaluation below `beta`.
pub fn is_far_ahead(static_eval: Score, depth: i32, beta: Score) -> bool {
    depth <= 3 && static_eval - 50 - 40 * depth >= beta && !is_decisive(beta)
}

/// The plies to take off `depth` for a move that comes at this place and looks so far behind the best.
pub fn reduction(depth: i32, place: usize, behind: Score) -> i32 {
    const BEHIND_BY_A_PLY: Score = LOGIT / 8;
    if depth == TO_THE_END {
        return 0;
    }
    let lateness = ((2 * place + 1).ilog2() * (depth + 1).ilog2()) as i32;
    ((8 * lateness + behind.clamp(0, 4 * LOGIT)) / BEHIND_BY_A_PLY).min(depth)
}
