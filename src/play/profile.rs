//! All that is saved.

use super::{Match, Matches, Names, Options, Settings, Statistics};
use crate::puzzle::{Dailies, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub options: Options,
    /// `auto`, or the id of a language. The page knows which there are.
    pub language: String,
    pub names: Names,
    pub matches: Matches,
    pub statistics: Statistics,
    pub puzzles: Progress,
    pub dailies: Dailies,
    /// The ids of the lessons done.
    pub lessons: Vec<String>,
}

impl Profile {
    pub const BROWSERS_LANGUAGE: &str = "auto";

    /// `text`, if that could be the id of a language.
    pub fn language_id(text: &str) -> Option<String> {
        let fits = (2..=8).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase());
        fits.then(|| text.to_owned())
    }

    pub fn new(match_id: u32) -> Self {
        let present = Match::new(match_id, Settings::default(), Default::default());
        Self {
            options: Options::default(),
            language: Self::BROWSERS_LANGUAGE.to_owned(),
            names: Names::default(),
            matches: Matches { present, kept: Vec::new() },
            statistics: Statistics::default(),
            puzzles: Progress::default(),
            dailies: Dailies::default(),
            lessons: Vec::new(),
        }
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|done| done == lesson)
    }

    pub fn finish_lesson(&mut self, lesson: &str) {
        if !self.has_done(lesson) {
            self.lessons.push(lesson.to_owned());
        }
    }

    /// This profile, with all that was played or earned only in `other`.
    pub fn merged(mut self, other: Self) -> Self {
        other.lessons.iter().for_each(|id| self.finish_lesson(id));
        let Names { own, other: friend, computer } = self.names;
        Self {
            options: self.options,
            language: self.language,
            names: Names { own: own.or(other.names.own), other: friend.or(other.names.other), computer },
            matches: self.matches.merged(other.matches),
            statistics: self.statistics.merged(&other.statistics),
            puzzles: if other.puzzles.solved > self.puzzles.solved { other.puzzles } else { self.puzzles },
            dailies: self.dailies.merged(&other.dailies),
            lessons: self.lessons,
        }
    }
}
