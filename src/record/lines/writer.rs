//! Writing lines.

use super::{FOOTER, HEADER};
use crate::checksum::checksum;
use crate::named::Named;
use crate::play::Scoreline;
use crate::prelude::*;
use crate::record::LATEST;
use core::fmt::{Display, Write};

/// Builds lines. Each begins with a line break, so that runs of them can be joined.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Writer(String);

impl Writer {
    pub fn line(&mut self, key: &str) -> &mut Self {
        self.0.push('\n');
        self.0.push_str(key);
        self
    }

    pub fn word(&mut self, word: &dyn Display) -> &mut Self {
        let _ = write!(self.0, " {word}");
        self
    }

    pub fn id(&mut self, value: impl Named) -> &mut Self {
        self.word(&value.id())
    }

    pub fn numbers(&mut self, numbers: &[u32]) -> &mut Self {
        numbers.iter().fold(self, |out, number| out.word(number))
    }

    pub fn score(&mut self, score: Scoreline) -> &mut Self {
        self.numbers(&[score.wins, score.draws, score.losses])
    }

    pub fn flag(&mut self, word: &str, set: bool) -> &mut Self {
        if set { self.word(&word) } else { self }
    }

    pub fn append(&mut self, more: &Self) {
        self.0 += &more.0;
    }

    /// Equal for equal lines.
    pub fn checksum(&self) -> u32 {
        checksum(&self.0)
    }

    /// These lines between the header and the footer.
    pub fn sealed(&self) -> String {
        let mut text = format!("{HEADER} {LATEST}{}", self.0);
        let sum = checksum(&text);
        let _ = writeln!(text, "\n{FOOTER} {sum}");
        text
    }
}
