//! All that is saved.

use super::{
    BadName, CountedRound, Match, Matches, Names, Options, Player, Round, Seat, Settings, Statistics,
    typed_name,
};
use crate::coach::Evaluations;
use crate::lesson::{COURSE, Lesson};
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

    pub fn choose_language(&mut self, id: &str) {
        if let Some(language) = Self::language_id(id) {
            self.language = language;
        }
    }

    /// A match that has not begun, for the people at this screen.
    pub fn new_match(&mut self, id: u32, settings: Settings) -> Match {
        let settings = settings.against(settings.opponent()).listed();
        self.names.remember(&self.matches.present);
        Match::new(id, settings, self.names.for_match(&settings))
    }

    /// If the computer's name is cleared, it is called after its level again.
    pub fn rename(&mut self, player: Player, text: &str) -> Result<(), BadName> {
        let present = &mut self.matches.present;
        present.names[player as usize] = match (typed_name(text), present.seat(player)) {
            (Err(BadName::Blank), Seat::Computer(_)) => None,
            (name, _) => Some(name?),
        };
        if present.own_player() == Some(player) {
            self.names.own = present.name(player).map(str::to_owned);
        }
        self.names.remember(present);
        Ok(())
    }

    /// Counts the present round, and that of a live match, once it is over and again when its moves have been evaluated.
    pub fn count_present(&mut self, live: Option<&Match>, evaluations: &Evaluations) {
        for played in live.into_iter().chain([&self.matches.present]) {
            if let Some(entry) = CountedRound::of(played, evaluations) {
                self.statistics.count(entry);
            }
        }
        self.statistics.prune(&self.matches);
    }

    /// Whether a round had help before its first ending.
    pub fn is_helped(&self, round: &Round) -> bool {
        self.statistics.counted(round.id()).map_or(round.helped(), |entry| entry.helped)
    }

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
            puzzles: self.puzzles.merged(other.puzzles),
            dailies: self.dailies.merged(&other.dailies),
            lessons: self.lessons,
        }
    }
}
