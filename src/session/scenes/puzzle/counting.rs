//! What a puzzle adds to the profile: a day's result, or progress in practice.

use super::{PuzzleScene, PuzzleState, Source};
use crate::coach::Evaluations;
use crate::named::named;
use crate::play::Profile;
use crate::puzzle::{Dailies, Day, DayResult};

named! {
    /// The worst that has happened in a puzzle.
    #[derive(PartialOrd, Ord)]
    pub enum Record {
        Clean = "clean",
        Hinted = "hinted",
        Failed = "failed",
    }
}

impl PuzzleScene {
    /// How this day's puzzle has gone so far.
    pub fn result<'a>(&self, dailies: &'a Dailies) -> Option<&'a DayResult> {
        dailies.get(self.source.day()?)
    }

    pub fn is_clean(&self) -> bool {
        self.record == Record::Clean
    }

    pub(super) fn count_success(
        &self,
        Profile { dailies, puzzles, .. }: &mut Profile,
        evaluations: &Evaluations,
    ) {
        match (self.counted_day(dailies), self.source) {
            (Some(day), _) => dailies.count_solved(day),
            (_, Source::Hard(day)) => puzzles.hard_solved = puzzles.hard_solved.max(Some(day)),
            (_, Source::Mixed) => puzzles.count_solved(),
            (_, Source::Practice(game)) if self.is_clean() => {
                puzzles.practice_mut(game).count_success(evaluations.solution(game))
            }
            _ => {}
        }
    }

    /// Only the first slip in a puzzle makes the next one easier.
    pub(super) fn count_failure(&mut self, profile: &mut Profile) {
        if let Source::Practice(game) = self.source
            && self.record < Record::Failed
        {
            profile.puzzles.practice_mut(game).count_failure();
        }
        self.record = Record::Failed;
        self.note(&mut profile.dailies, |result| result.wrong_moves = result.wrong_moves.saturating_add(1));
    }

    pub(super) fn count_hint(&mut self, dailies: &mut Dailies) {
        if self.state != PuzzleState::Solved {
            self.record = self.record.max(Record::Hinted);
        }
        self.note(dailies, |result| result.count_hint(self.right_moves().into()));
    }

    fn note(&self, dailies: &mut Dailies, change: impl FnOnce(&mut DayResult)) {
        if let Some(day) = self.counted_day(dailies) {
            dailies.change(day, change);
        }
    }

    /// The day that it counts for, if any.
    fn counted_day(&self, dailies: &Dailies) -> Option<Day> {
        self.source.day().filter(|&day| self.source == Source::Daily(day) || dailies.get(day).is_some())
    }
}
