//! The results of one game against one opponent.

use crate::coach::Accuracy;
use crate::games::{Game, Outcome};
use crate::opponent::Level;
use crate::play::{Scoreline, Seat};

/// The own player's rounds and moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    pub score: Scoreline,
    pub accuracy: Accuracy,
}

/// The same outcome, so many times in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Streak(pub Outcome, pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatisticsRow {
    pub game: Game,
    pub opponent: Seat,
    pub unaided: Tally,
    pub helped: Tally,
    pub streak: Streak,
    pub star: bool,
}

impl StatisticsRow {
    pub(super) fn new(game: Game, opponent: Seat) -> Self {
        let (unaided, helped) = Default::default();
        Self { game, opponent, unaided, helped, streak: Streak(Outcome::Draw, 0), star: false }
    }

    pub fn rounds(&self) -> u32 {
        self.unaided.score.rounds().saturating_add(self.helped.score.rounds())
    }

    /// An unaided win against a level earns its star. So does holding Perfect, where no more is to be had.
    pub fn deserves_star(&self) -> bool {
        let Scoreline { wins, draws, .. } = self.unaided.score;
        let draw_is_best =
            self.opponent == Seat::Computer(Level::Perfect) && self.game.match_defaults().best_play_draws;
        self.opponent != Seat::Person && (wins > 0 || draws > 0 && draw_is_best)
    }

    pub(super) fn add(&mut self, outcome: Outcome, helped: bool) {
        let tally = self.tally(helped);
        tally.score = tally.score.with(outcome);
        let Streak(last, length) = self.streak;
        self.streak = Streak(outcome, if outcome == last { length.saturating_add(1) } else { 1 });
        self.star |= self.deserves_star();
    }

    pub(super) fn add_accuracy(&mut self, Accuracy { moves, mistakes }: Accuracy, helped: bool) {
        let sum = &mut self.tally(helped).accuracy;
        *sum = Accuracy {
            moves: sum.moves.saturating_add(moves),
            mistakes: sum.mistakes.saturating_add(mistakes),
        };
    }

    fn tally(&mut self, helped: bool) -> &mut Tally {
        if helped { &mut self.helped } else { &mut self.unaided }
    }
}
