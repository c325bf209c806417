//! Where the search saves its effort. `scripts/train tune` finds the numbers, by matches between versions.

use super::policy::PRIORITY_ONE;
use crate::games::alpha_beta::score::Score;

/// Master searches this many nodes for a move, which takes about 0.7 s.
pub const MASTER_NODES: u64 = 500_000;

/// Depths count in parts of a ply, so that moves can cost more or less than one.
pub const PLY: i32 = 16;
/// A depth that never runs out, so that every line is followed to its end and a draw is proven too.
pub const TO_THE_END: i32 = i16::MAX as i32;

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The depth that a move costs: in a calm position, against a fork, against an open three, and a four with its reply.
    pub calm_cost: i32,
    pub fork_cost: i32,
    pub defence_cost: i32,
    pub four_cost: i32,
    /// The depth that is given up where no earlier search has left a best move.
    pub unknown_cost: i32,
    /// The reduction for being e times less likely than the first move, and for coming late in a deep search.
    pub unlikely_cost: i32,
    pub late_cost: i32,
    /// The reduction that is spared on the principal variation, and added where the position looks bad.
    pub principal_relief: i32,
    pub behind_cost: i32,
    /// A move is skipped when its reduction is more than the depth and this.
    pub slack: i32,
    /// How far above `beta` an evaluation ends the search: at least, and for each ply.
    pub ahead_margin: Score,
    pub ahead_margin_by_ply: Score,
    /// The same for below `alpha`, where only fours are then tried.
    pub behind_margin: Score,
    pub behind_margin_by_ply: Score,
    /// The priority that the highest history score adds.
    pub history_weight: i32,
    /// How far all other moves must fall short for the best to be searched deeper, for each ply, and by how much it is.
    pub singular_margin: Score,
    pub singular_gain: i32,
}

pub const TUNED: Tuning = Tuning {
    calm_cost: 18,
    fork_cost: 16,
    defence_cost: 13,
    four_cost: 15,
    unknown_cost: 9,
    unlikely_cost: 13,
    late_cost: 26,
    principal_relief: -1,
    behind_cost: 7,
    slack: 4,
    ahead_margin: 82,
    ahead_margin_by_ply: 62,
    behind_margin: 197,
    behind_margin_by_ply: 228,
    history_weight: 28,
    singular_margin: 22,
    singular_gain: 11,
};

impl Tuning {
    /// Whether so shallow a search is unlikely to lose this lead.
    pub fn is_far_ahead(&self, lead: Score, depth: i32) -> bool {
        lead >= self.ahead_margin + self.ahead_margin_by_ply * depth / PLY
    }

    pub fn is_far_behind(&self, gap: Score, depth: i32) -> bool {
        gap >= self.behind_margin + self.behind_margin_by_ply * depth / PLY
    }

    /// The depth to take off a move that comes at this place, so far behind the first in priority.
    pub fn reduction(&self, depth: i32, place: usize, behind: i32) -> i32 {
        let lateness = log2(place as i32 + 1) * log2(depth / PLY + 1);
        self.unlikely_cost * behind / PRIORITY_ONE + self.late_cost * lateness / 256
    }
}

/// In eighths, and straight between the powers of two.
fn log2(n: i32) -> i32 {
    let whole = n.ilog2() as i32;
    8 * whole + ((8 * n) >> whole) - 8
}
