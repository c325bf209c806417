//! What a puzzle adds to the profile: a day's result, or progress in practice.

use super::{PuzzleScene, PuzzleState, Source};
use crate::coach::Evaluations;
use crate::named::named;
use crate::play::Profile;
use crate::prelude::*;
use crate::puzzle::{Dailies, Day, DayResult, OwnMistake};
use crate::session::Context;

named! {
    /// The worst that has happened in a puzzle.
    #[derive(PartialOrd, Ord)]
    pub enum Grade {
        Clean = "clean",
        Hinted = "hinted",
        Failed = "failed",
    }
}

impl PuzzleScene {
    /// How it has gone so far, if it is a day's puzzle or the hard one after that.
    pub fn result<'a>(&self, profile: &'a Profile) -> Option<&'a DayResult> {
        match self.source {
            Source::Hard(day) => profile.hard_ones.get(day),
            source => profile.dailies.get(source.day()?),
        }
    }

    /// The player's mistake that it comes from.
    pub fn own_mistake<'a>(&self, profile: &'a Profile) -> Option<&'a OwnMistake> {
        if self.source != Source::Mistakes {
            return None;
        }
        let moves: Vec<_> = self.history.moves().take(self.setup).map(|(_, mv)| mv).collect();
        profile.mistakes.get(self.history.game(), &moves)
    }

    /// That mistake comes back later if it has been solved cleanly, and else at once. Another tab may have seen to that.
    pub(super) fn reschedule(&self, context: &mut Context) {
        let today = context.now.day();
        let own = self.own_mistake(context.profile()).filter(|own| own.due <= today || !self.is_clean());
        if let Some(tried) = own.map(|own| own.tried(self.is_clean(), context.now.instant, today)) {
            context.store.profile_mut().mistakes.add(&tried);
        }
    }

    pub fn is_clean(&self) -> bool {
        self.grade == Grade::Clean
    }

    pub(super) fn count_success(&self, profile: &mut Profile, evaluations: &Evaluations) {
        match self.source {
            Source::Mixed => profile.puzzles.count_solved(),
            Source::Practice(game) if self.is_clean() => {
                profile.puzzles.practice_mut(game).count_success(evaluations.solution(game))
            }
            _ => self.counted_day(profile).into_iter().for_each(|(days, day)| days.count_solved(day)),
        }
    }

    /// Only the first slip in a puzzle makes the next one easier.
    pub(super) fn count_failure(&mut self, profile: &mut Profile) {
        if let Source::Practice(game) = self.source
            && self.grade < Grade::Failed
        {
            profile.puzzles.practice_mut(game).count_failure();
        }
        self.grade = Grade::Failed;
        self.note(profile, |result| result.wrong_moves = result.wrong_moves.saturating_add(1));
    }

    pub(super) fn count_hint(&mut self, profile: &mut Profile) {
        if self.state != PuzzleState::Solved {
            self.grade = self.grade.max(Grade::Hinted);
        }
        self.note(profile, |result| result.count_hint(self.right_moves().into()));
    }

    fn note(&self, profile: &mut Profile, change: impl FnOnce(&mut DayResult)) {
        if let Some((days, day)) = self.counted_day(profile) {
            days.change(day, change);
        }
    }

    /// The day that it counts for, if any, and where.
    fn counted_day<'a>(&self, profile: &'a mut Profile) -> Option<(&'a mut Dailies, Day)> {
        match self.source {
            Source::Hard(day) => Some((&mut profile.hard_ones, day)),
            Source::Daily(day) => Some((&mut profile.dailies, day)),
            Source::Dated(day) if profile.dailies.get(day).is_some() => Some((&mut profile.dailies, day)),
            _ => None,
        }
    }
}
