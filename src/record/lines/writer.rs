//! Writing lines.

use super::{FOOTER, HEADER};
use crate::checksum::checksum;
use crate::games::Game;
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{Score, Seat};
use crate::record::{LATEST, version_for};
use std::fmt::{Display, Write};

/// Builds lines. Each begins with a line break, so that runs of them can be joined.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Writer {
    text: String,
    /// The lowest version that holds all that has been written.
    version: u32,
}

impl Writer {
    pub fn line(&mut self, key: &str) -> &mut Self {
        self.text.push('\n');
        self.text.push_str(key);
        self
    }

    pub fn word(&mut self, word: &dyn Display) -> &mut Self {
        let _ = write!(self.text, " {word}");
        self
    }

    pub fn id(&mut self, value: impl Named) -> &mut Self {
        self.word(&value.id())
    }

    pub fn game(&mut self, game: Game) -> &mut Self {
        self.version = self.version.max(version_for(game));
        self.id(game)
    }

    pub fn seat(&mut self, seat: Seat) -> &mut Self {
        let is_new = matches!(seat, Seat::Computer(level) if !Level::listed(Game::Classic).contains(&level));
        if is_new { self.in_latest_version() } else { self }.id(seat)
    }

    /// For what an earlier release cannot read.
    pub fn in_latest_version(&mut self) -> &mut Self {
        self.version = LATEST;
        self
    }

    pub fn numbers(&mut self, numbers: &[u32]) -> &mut Self {
        numbers.iter().fold(self, |out, number| out.word(number))
    }

    pub fn score(&mut self, score: Score) -> &mut Self {
        self.numbers(&[score.wins, score.draws, score.losses])
    }

    pub fn flag(&mut self, word: &str, set: bool) -> &mut Self {
        if set { self.word(&word) } else { self }
    }

    /// These lines and then `more`, between the header and the footer, with the checksum.
    pub fn sealed(&self, more: &Self) -> (String, u32) {
        let text = format!("{HEADER} {}{}{}", self.version.max(more.version), self.text, more.text);
        let sum = checksum(&text);
        (format!("{text}\n{FOOTER} {sum}\n"), sum)
    }
}
