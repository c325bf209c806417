//! All that is saved.

use super::{Preferences, Rounds};
use crate::lesson::{COURSE, Lesson};
use crate::prelude::*;
use crate::puzzle::{Dailies, Mistakes, Progress};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub preferences: Preferences,
    pub rounds: Rounds,
    pub puzzles: Progress,
    pub dailies: Dailies,
    /// The hard puzzle that follows each daily one.
    pub hard_ones: Dailies,
    /// The ids of the lessons done, sorted.
    pub lessons: Vec<String>,
    pub mistakes: Mistakes,
}

impl Profile {
    pub fn has_done_course(&self) -> bool {
        COURSE.iter().all(|lesson| self.has_done(lesson.id))
    }

    /// The first lesson that is not done, looking from just after `last` and round the course.
    pub fn next_lesson(&self, last: Option<&Lesson>) -> &'static Lesson {
        let start = last
            .and_then(|last| COURSE.iter().position(|lesson| lesson.id == last.id))
            .map_or(0, |at| at + 1);
        let mut ahead = COURSE.iter().cycle().skip(start).take(COURSE.len());
        ahead.find(|lesson| !self.has_done(lesson.id)).unwrap_or(&COURSE[start % COURSE.len()])
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|done| done == lesson)
    }

    pub fn finish_lesson(&mut self, lesson: &str) {
        if let Err(index) = self.lessons.binary_search_by(|done| done.as_str().cmp(lesson)) {
            self.lessons.insert(index, lesson.to_owned());
        }
    }

    /// Takes in all that was played or earned in `other`. Any order of merging gives the same, and so does merging twice.
    /// Says whether older totals had to give way to others.
    pub fn merge(&mut self, other: &Self) -> bool {
        self.preferences.merge(&other.preferences);
        self.rounds.advance_clock(self.preferences.changed);
        self.puzzles.merge(&other.puzzles);
        self.dailies.merge(&other.dailies);
        self.hard_ones.merge(&other.hard_ones);
        other.lessons.iter().for_each(|id| self.finish_lesson(id));
        other.mistakes.all().iter().for_each(|mistake| self.mistakes.add(mistake));
        other.rounds.all().for_each(|round| self.rounds.merge_round(round));
        self.rounds.merge_totals(other.rounds.totals())
    }

    /// All of it but the rounds themselves.
    pub fn without_rounds(&self) -> Self {
        let mut rounds = Rounds::default();
        rounds.merge_totals(self.rounds.totals());
        Self {
            preferences: self.preferences.clone(),
            rounds,
            puzzles: self.puzzles.clone(),
            dailies: self.dailies.clone(),
            hard_ones: self.hard_ones.clone(),
            lessons: self.lessons.clone(),
            mistakes: self.mistakes.clone(),
        }
    }

    pub fn differs_only_in_rounds(&self, other: &Self) -> bool {
        let Self { preferences, rounds, puzzles, dailies, hard_ones, lessons, mistakes } = self;
        (preferences, rounds.totals(), puzzles) == (&other.preferences, other.rounds.totals(), &other.puzzles)
            && (dailies, hard_ones, lessons) == (&other.dailies, &other.hard_ones, &other.lessons)
            && *mistakes == other.mistakes
    }
}
