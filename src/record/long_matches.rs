//! Kept matches with very long rounds. They have a slot of their own, so that a move does not write them out again,
//! and the save names each by its checksum.

use super::lines::{Reader, Writer};
use super::{BETWEEN_RECORDS, Fault, v2};
use crate::play::Match;
use std::rc::Rc;

/// More than any round takes in a game whose board fills up.
const MOST_STEPS_IN_SAVE: usize = 250;

struct Entry {
    played: Rc<Match>,
    text: String,
    checksum: u32,
}

#[derive(Default)]
pub struct LongMatches {
    entries: Vec<Entry>,
    /// The slot does not hold exactly these.
    is_unsaved: bool,
}

impl Entry {
    fn of(played: &Rc<Match>) -> Self {
        let mut out = Writer::default();
        v2::write_match(played, out.in_latest_version());
        let (text, checksum) = out.sealed(&Writer::default());
        Self { played: Rc::clone(played), text, checksum }
    }

    fn read(text: &str) -> Result<Self, Fault> {
        let (played, checksum) =
            Reader::open(text)?.1.whole(|reader| v2::read_match(reader.line("match")?))?;
        Ok(Self { played: Rc::new(played), text: text.to_owned(), checksum })
    }
}

impl LongMatches {
    /// Takes in the slot's text, and returns the parts of it that cannot be read.
    pub fn load<'a>(&mut self, stored: &'a str) -> Vec<&'a str> {
        let mut damaged = Vec::new();
        for text in stored.split(BETWEEN_RECORDS).filter(|text| !text.is_empty()) {
            if self.entries.iter().all(|entry| entry.text != text) {
                Entry::read(text).map_or_else(|_| damaged.push(text), |entry| self.entries.push(entry));
            }
        }
        self.is_unsaved = stored != self.text();
        damaged
    }

    pub fn get(&self, checksum: u32) -> Option<Rc<Match>> {
        self.entries.iter().find(|entry| entry.checksum == checksum).map(|entry| Rc::clone(&entry.played))
    }

    pub fn checksum_of(&self, played: &Rc<Match>) -> Option<u32> {
        self.entries.iter().find(|entry| Rc::ptr_eq(&entry.played, played)).map(|entry| entry.checksum)
    }

    /// Adds those of `kept` that are long.
    pub fn add(&mut self, kept: &[Rc<Match>]) {
        for played in kept.iter().filter(|played| played.history().all().len() > MOST_STEPS_IN_SAVE) {
            if self.checksum_of(played).is_none() {
                self.entries.push(Entry::of(played));
                self.is_unsaved = true;
            }
        }
    }

    /// Drops all that are not among `kept`.
    pub fn retain(&mut self, kept: &[Rc<Match>]) {
        let before = self.entries.len();
        self.entries.retain(|entry| kept.iter().any(|played| Rc::ptr_eq(played, &entry.played)));
        self.is_unsaved |= self.entries.len() < before;
    }

    /// Hands `store` the slot's text if that has changed. Both say whether the slot is then up to date.
    pub fn save(&mut self, store: impl FnOnce(&str) -> bool) -> bool {
        self.is_unsaved = self.is_unsaved && !store(&self.text());
        !self.is_unsaved
    }

    fn text(&self) -> String {
        self.entries.iter().map(|entry| entry.text.as_str()).collect::<Vec<_>>().join(BETWEEN_RECORDS)
    }
}
