//! What a position or a move is worth, whether that is known or only estimated.

use super::Outcome;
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

/// How a worth crosses from the engine's worker to the page: a letter for its kind, and its numbers.
impl Worth {
    #[cfg(any(worker, test))]
    pub fn to_bytes(self) -> [u8; 3] {
        match self {
            Self::Estimate(chance) => [b'e', chance.percent(), 0],
            Self::Exact(Value { outcome: Outcome::Win, plies, turns }) => [b'w', plies, turns],
            Self::Exact(Value { outcome: Outcome::Loss, plies, turns }) => [b'l', plies, turns],
            Self::Exact(Value { outcome: Outcome::Draw, .. }) => [b'd', 0, 0],
        }
    }

    pub fn from_bytes(&[kind, first, second]: &[u8; 3]) -> Self {
        match kind {
            b'w' => Self::Exact(Value { outcome: Outcome::Win, plies: first, turns: second }),
            b'l' => Self::Exact(Value { outcome: Outcome::Loss, plies: first, turns: second }),
            b'd' => Self::Exact(Value::DRAW),
            _ => Self::Estimate(Chance::new(first)),
        }
    }
}
