//! Counts of rounds.

use crate::games::Outcome;

/// Rounds by their outcome for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    pub fn count_mut(&mut self, outcome: Outcome) -> &mut u32 {
        match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Draw => &mut self.draws,
            Outcome::Loss => &mut self.losses,
        }
    }

    /// The score after one more round.
    pub fn with(mut self, outcome: Outcome) -> Self {
        let count = self.count_mut(outcome);
        *count = count.saturating_add(1);
        self
    }

    pub fn rounds(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// Whether further rounds could lead from this score to `later`.
    pub fn leads_to(self, later: Self) -> bool {
        self.wins <= later.wins && self.draws <= later.draws && self.losses <= later.losses
    }
}
