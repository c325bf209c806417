//! The grammar under the save: lines of a key and words, closed by a checksum.

use super::{Fault, VERSION, check_version};
use crate::checksum::checksum;
use crate::named::Named;
use std::fmt::Write;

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
pub struct Reader<'a> {
    /// What follows the present line.
    rest: &'a str,
    line_number: usize,
    /// What is left of the present line.
    words: &'a str,
    /// The lines so far, as a writer would have written them.
    seen: String,
}

impl<'a> Reader<'a> {
    pub fn open(text: &'a str) -> Result<Self, Fault> {
        let rest = text.trim_start_matches('\u{feff}');
        let mut reader = Self { rest, line_number: 0, words: "", seen: String::new() };
        if !reader.has(HEADER)? || reader.words.is_empty() {
            let cut = !text.trim().is_empty() && HEADER.starts_with(rest.trim());
            return Err(if cut { Fault::CutShort } else { Fault::Foreign });
        }
        check_version(reader.number().ok())?;
        let closed = text.split(is_break).any(|line| split_word(line).0 == FOOTER);
        if closed { Ok(reader) } else { Err(Fault::CutShort) }
    }

    /// Checks the footer, and returns the checksum.
    pub fn close(mut self) -> Result<u32, Fault> {
        let sum = checksum(self.seen.trim_start());
        self.line(FOOTER)?;
        if self.number() != Ok(sum) {
            return Err(Fault::Altered);
        }
        self.has("")?;
        if self.rest.is_empty() { Ok(sum) } else { Err(Fault::Garbled(self.line_number + 1)) }
    }

    pub fn garbled(&self) -> Fault {
        Fault::Garbled(self.line_number)
    }

    /// Moves to the next line if it has this key. The present line must be used up.
    pub fn has(&mut self, key: &str) -> Result<bool, Fault> {
        if !self.words.is_empty() {
            return Err(self.garbled());
        }
        while !self.rest.is_empty() {
            let (line, rest) = self.rest.split_once(is_break).unwrap_or((self.rest, ""));
            let (first, words) = split_word(line);
            if !first.is_empty() && first != key {
                break;
            }
            let crlf = self.rest.as_bytes().get(line.len()) == Some(&b'\r');
            self.rest = rest.strip_prefix('\n').filter(|_| crlf).unwrap_or(rest);
            self.line_number += 1;
            if !first.is_empty() {
                self.words = words;
                self.note('\n', key);
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn line(&mut self, key: &str) -> Result<&mut Self, Fault> {
        if self.has(key)? { Ok(self) } else { Err(Fault::Garbled(self.line_number + 1)) }
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let word;
        (word, self.words) = split_word(self.words);
        (!word.is_empty()).then(|| self.note(' ', word))
    }

    /// The rest of the line, spaces and all.
    pub fn text(&mut self) -> &'a str {
        let text = std::mem::take(&mut self.words);
        self.note(' ', text)
    }

    /// Takes the next word if it is this one.
    pub fn flag(&mut self, word: &str) -> bool {
        split_word(self.words).0 == word && self.word().is_some()
    }

    pub fn number(&mut self) -> Result<u32, Fault> {
        self.word().and_then(|word| word.parse().ok()).ok_or(self.garbled())
    }

    pub fn id<T: Named>(&mut self) -> Result<T, Fault> {
        self.word().and_then(T::from_id).ok_or(self.garbled())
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
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}
