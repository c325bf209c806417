//! What a position or a move is worth, whether that is known or only estimated.

use super::alpha_beta::{chance, score::LOGIT};
use super::{GameValue, Outcome};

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

/// The expected score of a player who is rated so many points of Elo above the opponent.
pub fn expected_percent(lead: i32) -> u8 {
    /// Odds of e to 1.
    const POINTS_TO_A_LOGIT: i32 = 174;
    chance::percent(lead * LOGIT / POINTS_TO_A_LOGIT)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    Proven(GameValue),
    Estimate(Chance),
}

impl Assessment {
    pub fn proven(self) -> Option<GameValue> {
        match self {
            Self::Proven(value) => Some(value),
            Self::Estimate(_) => None,
        }
    }

    /// The expected score, from 0 to 100.
    pub fn percent(self) -> u8 {
        match self {
            Self::Proven(GameValue { outcome: Outcome::Win, .. }) => 100,
            Self::Proven(GameValue { outcome: Outcome::Draw, .. }) => 50,
            Self::Proven(GameValue { outcome: Outcome::Loss, .. }) => 0,
            Self::Estimate(chance) => chance.percent(),
        }
    }

    /// Higher is better.
    pub fn sort_key(self) -> (u8, i32) {
        (self.percent(), self.proven().map_or(0, GameValue::sort_key))
    }

    /// What a choice between these is worth. It is proven only if no estimate could turn out better.
    pub fn best_of(choices: impl Iterator<Item = Self> + Clone) -> Option<Self> {
        let best = choices.clone().max_by_key(|assessment| assessment.sort_key())?;
        let proven =
            best.percent() == 100 || choices.into_iter().all(|assessment| assessment.proven().is_some());
        Some(if proven { best } else { Self::Estimate(Chance::new(best.percent())) })
    }

    pub fn for_other_side(self) -> Self {
        match self {
            Self::Proven(value) => Self::Proven(GameValue { outcome: !value.outcome, ..value }),
            Self::Estimate(chance) => Self::Estimate(Chance(100 - chance.0)),
        }
    }

    /// The assessment of a move, given this assessment of the position that it leads to.
    pub fn before(self, moves_again: bool) -> Self {
        match self {
            Self::Proven(value) => Self::Proven(value.before(moves_again)),
            _ if moves_again => self,
            _ => self.for_other_side(),
        }
    }
}
