//! A match: a series of rounds between two players, of which only the last is kept as moves.

use super::settings::Next;
use super::{Round, Settings, Table};
use crate::board::Mark;
use crate::checksum::checksum;
use crate::prelude::*;
use crate::rules::Ending;
use crate::solver::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

/// Counts of rounds by their outcome for Player 1.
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

/// Names a round wherever it turns up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundId {
    pub of_match: u32,
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: u32,
    pub settings: Settings,
    /// `None` until a name is edited.
    pub names: [Option<String>; 2],
    /// The rounds before the present one.
    pub earlier: Score,
    pub table: Table,
    /// Seeds the computer's replies, so that every tab makes the same one.
    pub seed: u32,
    /// A coin chose this round's starter.
    pub tossed: bool,
    /// This round has seen undo, a hint or the coach.
    pub helped: bool,
    /// The match has been sent or received as a link.
    pub linked: bool,
    /// Its names came from a friend's link.
    pub guest: bool,
    /// The player on turn has offered a draw.
    pub draw_offered: bool,
    /// The statistics hold this round's present ending.
    pub counted: bool,
}

impl Match {
    pub fn new(id: u32, settings: Settings, names: [Option<String>; 2]) -> Self {
        let mut new = Self {
            id,
            settings,
            names,
            earlier: Score::default(),
            table: Round::new(settings.variant(), Mark::X).into(),
            seed: id,
            tossed: false,
            helped: false,
            linked: false,
            guest: false,
            draw_offered: false,
            counted: false,
        };
        new.begin_round(settings.first_starter(), id);
        new
    }

    pub fn round(&self) -> &Round {
        self.table.round()
    }

    pub fn round_id(&self) -> RoundId {
        RoundId { of_match: self.id, number: self.earlier.rounds().saturating_add(1) }
    }

    pub fn mark_of(&self, player: Player) -> Mark {
        if player == Player::One { self.settings.mark } else { !self.settings.mark }
    }

    pub fn player_of(&self, mark: Mark) -> Player {
        if mark == self.settings.mark { Player::One } else { Player::Two }
    }

    /// The computer's mark, if it plays.
    pub fn computer(&self) -> Option<Mark> {
        self.settings.opponent.map(|_| !self.settings.mark)
    }

    /// How the present round ended for Player 1.
    pub fn outcome(&self) -> Option<Outcome> {
        self.round().ending().map(|ending| Outcome::of(ending, self.settings.mark))
    }

    pub fn score(&self) -> Score {
        self.outcome().map_or(self.earlier, |outcome| self.earlier.with(outcome))
    }

    pub fn round_is_touched(&self) -> bool {
        self.round().has_step_by_person(self.computer())
    }

    /// Whether a person has moved in it.
    pub fn is_touched(&self) -> bool {
        self.earlier.rounds() > 0 || self.round_is_touched()
    }

    /// Starts the next round, or this one again if it is not over.
    pub fn rematch(&mut self, seed: u32) {
        let starter = self.round().starter();
        let Some(ending) = self.round().ending() else {
            return self.clear_board(starter, seed);
        };
        let next_starter = match (self.settings.next, ending) {
            (Next::Same, _) => self.settings.first_starter(),
            (Next::Loser, Ending::Drawn) => Some(!starter),
            (Next::Loser, Ending::Won(winner)) if self.settings.game.rules().line_loses => Some(winner),
            (Next::Loser, Ending::Won(winner)) => Some(!winner),
        };
        self.earlier = self.score();
        self.helped = false;
        self.begin_round(next_starter, seed);
    }

    /// With no `starter` a coin is tossed. It falls the same way at both ends of a link.
    fn begin_round(&mut self, starter: Option<Mark>, seed: u32) {
        let hash = checksum(&format!("{} {}", self.id, self.round_id().number));
        let coin = if hash.wrapping_mul(0x9e37_79b9) >> 31 == 0 { Mark::X } else { Mark::O };
        self.tossed = starter.is_none();
        self.clear_board(starter.unwrap_or(coin), seed);
    }

    fn clear_board(&mut self, starter: Mark, seed: u32) {
        self.table = Round::new(self.settings.variant(), starter).into();
        self.seed = seed;
        self.draw_offered = false;
        self.counted = false;
    }
}
