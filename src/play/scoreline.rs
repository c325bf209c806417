//! Counts of rounds.

use super::Player;
use crate::games::Outcome;

/// Rounds by their outcome for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scoreline {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Scoreline {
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

    /// Player 1's score, as either player sees it.
    pub fn for_player(self, player: Player) -> Self {
        if player == Player::One { self } else { Self { wins: self.losses, losses: self.wins, ..self } }
    }

    pub fn rounds(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins.saturating_add(other.wins),
            draws: self.draws.saturating_add(other.draws),
            losses: self.losses.saturating_add(other.losses),
        }
    }

    /// Rounds that would lead from this score to `later`, in no particular order.
    pub fn steps_to(self, later: Self) -> impl Iterator<Item = Outcome> {
        let wins = (self.wins..later.wins).map(|_| Outcome::Win);
        let draws = (self.draws..later.draws).map(|_| Outcome::Draw);
        wins.chain(draws).chain((self.losses..later.losses).map(|_| Outcome::Loss))
    }

    /// Whether further rounds could lead from this score to `later`.
    pub fn leads_to(self, later: Self) -> bool {
        self.wins <= later.wins && self.draws <= later.draws && self.losses <= later.losses
    }
}
