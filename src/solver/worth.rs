//! What a position or a move is worth, whether that is known or only estimated.

use super::Value;

/// A side's expected score in percent, with a draw counting half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u8);

impl Chance {
    /// Never 0 or 100: only a proven result is certain.
    pub fn new(percent: u8) -> Self {
        Self(percent.clamp(1, 99))
    }

    pub fn percent(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// Proven.
    Exact(Value),
    Estimate(Chance),
}
