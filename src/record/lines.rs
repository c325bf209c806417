//! The grammar under the save: lines of a key and words, closed by a checksum.

use super::{Fault, VERSION, check_version};
use crate::checksum::checksum;
use crate::named::Named;
use crate::prelude::*;
use crate::text::{self, pieces, split};
use core::fmt::Write;

const HEADER: &str = "tic-tac-toe";
const FOOTER: &str = "end";

/// Builds lines. Each begins with a line break, so that runs of them can be joined.
#[derive(Default)]
pub struct Writer(pub String);

impl Writer {
    pub fn line(&mut self, key: &str) -> &mut Self {
        self.0.push('\n');
        self.0.push_str(key);
        self
    }

    pub fn word(&mut self, word: &str) -> &mut Self {
        self.0.push(' ');
        self.0.push_str(word);
        self
    }

    pub fn numbers(&mut self, numbers: &[u32]) -> &mut Self {
        for number in numbers {
            let _ = write!(self.0, " {number}");
        }
        self
    }

    pub fn flag(&mut self, word: &str, set: bool) -> &mut Self {
        if set { self.word(word) } else { self }
    }
}

/// Puts the header and the footer around runs of lines, and returns the text with its checksum.
pub fn seal(first: &str, second: &str) -> (String, u32) {
    let mut text = format!("{HEADER} {VERSION}{first}{second}");
    let sum = checksum(&text);
    let _ = write!(text, "\n{FOOTER} {sum}\n");
    (text, sum)
}

/// Takes lines and words in the order in which they were written. Blank lines, the kind of line
/// break and the amount of space between words make no difference.
///
/// After a fault it finds no more lines and hands out stand-ins, and [`close`](Self::close) reports
/// the first fault. So what was read counts only once the reader has closed without one.
pub struct Reader<'a> {
    /// What follows the present line.
    rest: &'a str,
    line_number: usize,
    /// What is left of the present line.
    words: &'a str,
    /// The lines so far, as a writer would have written them.
    seen: String,
    fault: Option<Fault>,
}

impl<'a> Reader<'a> {
    pub fn open(text: &'a str) -> Self {
        let rest = text.strip_prefix("\u{feff}").unwrap_or(text);
        let mut reader = Self { rest, line_number: 0, words: "", seen: String::new(), fault: None };
        if !reader.has(HEADER) || reader.words.is_empty() {
            let cut = !rest.trim().is_empty() && HEADER.starts_with(rest.trim());
            reader.fail(if cut { Fault::CutShort } else { Fault::Foreign });
        } else if let Err(fault) = check_version(reader.word().and_then(|word| text::number(word, 10))) {
            reader.fail(fault);
        } else if !pieces(text, is_break)
            .any(|line| matches!(split_word(line), (FOOTER, sum) if !sum.is_empty()))
        {
            reader.fail(Fault::CutShort);
        }
        reader
    }

    /// Checks the footer, and returns the checksum.
    pub fn close(mut self) -> Result<u32, Fault> {
        let sum = checksum(self.seen.trim());
        if self.line(FOOTER).number() != sum {
            self.fail(Fault::Altered);
        }
        if !self.has("") && !self.rest.is_empty() {
            self.fail(Fault::Garbled(self.line_number + 1));
        }
        self.fault.map_or(Ok(sum), Err)
    }

    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
        (self.rest, self.words) = ("", "");
    }

    /// The present line makes sense only if this holds.
    pub fn expect(&mut self, holds: bool) {
        if !holds {
            self.fail(Fault::Garbled(self.line_number));
        }
    }

    /// Moves to the next line if it has this key. The present line must be used up.
    pub fn has(&mut self, key: &str) -> bool {
        self.expect(self.words.is_empty());
        while !self.rest.is_empty() {
            let (line, rest) = split(self.rest, is_break);
            let (first, words) = split_word(line);
            if !first.is_empty() && first != key {
                break;
            }
            let crlf = self.rest.as_bytes().get(line.len()) == Some(&b'\r');
            self.rest = rest.strip_prefix("\n").filter(|_| crlf).unwrap_or(rest);
            self.line_number += 1;
            if !first.is_empty() {
                self.words = words;
                self.note('\n', key);
                return true;
            }
        }
        false
    }

    pub fn line(&mut self, key: &str) -> &mut Self {
        if !self.has(key) {
            self.fail(Fault::Garbled(self.line_number + 1));
        }
        self
    }

    pub fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let word;
        (word, self.words) = split_word(self.words);
        (!word.is_empty()).then(|| self.note(' ', word))
    }

    /// The rest of the line, spaces and all.
    pub fn text(&mut self) -> &'a str {
        let text = core::mem::take(&mut self.words);
        self.note(' ', text)
    }

    /// Takes the next word if it is this one.
    pub fn flag(&mut self, word: &str) -> bool {
        split_word(self.words).0 == word && self.word().is_some()
    }

    pub fn number(&mut self) -> u32 {
        let number = self.word().and_then(|word| text::number(word, 10));
        self.or(number, 0)
    }

    pub fn id<T: Named>(&mut self) -> T {
        let value = self.word().and_then(T::from_id);
        self.or(value, T::ALL[0])
    }

    /// `value`, or a fault and the stand-in.
    pub fn or<T>(&mut self, value: Option<T>, stand_in: T) -> T {
        self.expect(value.is_some());
        value.unwrap_or(stand_in)
    }

    fn note<'w>(&mut self, separator: char, word: &'w str) -> &'w str {
        self.seen.push(separator);
        self.seen.push_str(word);
        word
    }
}

fn is_break(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// The first word and the rest, both trimmed.
fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = split(line.trim(), char::is_whitespace);
    (word, rest.trim())
}
