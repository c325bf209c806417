//! The results of one game against one opponent.

use super::CountedRound;
use crate::games::{Game, Outcome};
use crate::opponent::Level;
use crate::play::{RoundId, Score, Seat};

/// The own player's rounds and moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: Score,
    pub moves: u32,
    pub mistakes: u32,
}

/// The same outcome, so many times in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak(pub Outcome, pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatisticsRow {
    pub game: Game,
    pub opponent: Seat,
    pub unaided: Tally,
    pub helped: Tally,
    pub streak: Streak,
    /// The round counted last, and the streak before it.
    pub latest: (RoundId, Streak),
    /// Once earned it stays, whatever becomes of the round that earned it.
    pub star: bool,
}

impl StatisticsRow {
    pub(super) fn new(game: Game, opponent: Seat) -> Self {
        let (streak, (unaided, helped)) = (Streak(Outcome::Draw, 0), Default::default());
        Self { game, opponent, unaided, helped, streak, latest: (RoundId::default(), streak), star: false }
    }

    pub fn rounds(&self) -> u32 {
        self.unaided.score.rounds().saturating_add(self.helped.score.rounds())
    }

    /// An unaided win against a level earns its star. So does holding Perfect, where no more is to be had.
    pub(super) fn earns_star(&self, outcome: Outcome) -> bool {
        let draw_is_best =
            self.opponent == Seat::Computer(Level::Perfect) && self.game.match_defaults().best_play_draws;
        self.opponent != Seat::Person && (outcome == Outcome::Win || outcome == Outcome::Draw && draw_is_best)
    }

    pub(super) fn starred_rounds(&self) -> u32 {
        let Score { wins, draws, .. } = self.unaided.score;
        let count = |outcome, rounds| if self.earns_star(outcome) { rounds } else { 0 };
        count(Outcome::Win, wins).saturating_add(count(Outcome::Draw, draws))
    }

    pub fn deserves_star(&self) -> bool {
        self.starred_rounds() > 0
    }

    pub(super) fn add(&mut self, entry: &CountedRound, is_news: bool) {
        self.tally(entry, u32::saturating_add);
        self.star |= self.deserves_star();
        if is_news {
            self.extend_streak(entry);
        }
    }

    pub(super) fn tally(&mut self, entry: &CountedRound, apply: fn(u32, u32) -> u32) {
        let tally = if entry.helped { &mut self.helped } else { &mut self.unaided };
        let rounds = tally.score.count_mut(entry.outcome);
        *rounds = apply(*rounds, 1);
        tally.moves = apply(tally.moves, entry.moves);
        tally.mistakes = apply(tally.mistakes, entry.mistakes);
    }

    pub(super) fn extend_streak(&mut self, entry: &CountedRound) {
        if self.latest.0 != entry.round {
            self.latest = (entry.round, self.streak);
        }
        let Streak(outcome, length) = self.latest.1;
        self.streak =
            Streak(entry.outcome, if outcome == entry.outcome { length.saturating_add(1) } else { 1 });
    }
}
