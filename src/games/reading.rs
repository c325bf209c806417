//! Reading a move as people type it.

use super::{Illegal, Position};
use crate::board::{Geometry, Group, Move, MoveKind, Naming, Square};
use crate::prelude::*;

/// What may stand before the first cell and between two, besides spaces.
const OPENERS: [&str; 2] = ["", "from"];
const SEPARATORS: [&str; 7] = ["", ",", "-", "->", "to", "and", ",and"];

impl Position {
    /// The legal move that `text` names.
    pub fn read(&self, text: &str) -> Result<Move, Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Over);
        }
        let text: String = text.chars().map(plain).collect();
        let mv = match self.geometry().naming {
            Naming::Numbers => self.read_numbers(&text)?,
            Naming::Coordinates => Move::Place(read_coordinates(&text, self.geometry())?),
        };
        self.check(mv).map(|()| mv)
    }

    fn read_numbers(&self, text: &str) -> Result<Move, Illegal> {
        let (geometry, kind) = (self.geometry(), self.move_kind());
        let is_grouped = geometry.group_side.is_some();
        let digits = digits(text, !is_grouped && kind == MoveKind::Place)?;
        let square = |group, digit| geometry.member(group, digit).ok_or(Illegal::OutOfRange);
        if !is_grouped {
            return of_kind(
                kind,
                &digits.iter().map(|&digit| square(None, digit)).collect::<Result<Vec<_>, _>>()?,
            );
        }
        match (&digits[..], self.sent_to()) {
            (&[group, digit], _) => square(Group::numbered(group), digit).map(Move::Place),
            (&[digit], group @ Some(_)) => square(group, digit).map(Move::Place),
            _ => Err(Illegal::NotGroupAndSquare),
        }
    }
}

/// A letter and a number in either order, with at most a comma or a dash between them.
fn read_coordinates(text: &str, geometry: Geometry) -> Result<Square, Illegal> {
    let (before, after) = text.split_once(|c: char| c.is_ascii_lowercase()).ok_or(Illegal::Unreadable)?;
    let number = match (before.trim(), after.trim()) {
        ("", after) => after.strip_prefix([',', '-']).unwrap_or(after).trim(),
        (before, "") => before.strip_suffix([',', '-']).unwrap_or(before).trim(),
        _ => "",
    };
    if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Illegal::Unreadable);
    }
    let letter = char::from(text.as_bytes()[before.len()]);
    number.parse().ok().and_then(|row| geometry.at_coordinates(letter, row)).ok_or(Illegal::OutOfRange)
}

fn of_kind(kind: MoveKind, squares: &[Square]) -> Result<Move, Illegal> {
    let mv = match (kind, squares) {
        (MoveKind::Place, &[square]) => Move::Place(square),
        (MoveKind::Slide, &[from, to]) => Move::Slide { from, to },
        (MoveKind::PlaceThree, &[a, b, c]) => Move::place_three([a, b, c]),
        _ => return Err(Illegal::WrongCount(kind)),
    };
    let comes_twice = |square: &&Square| squares.iter().filter(|other| other == square).count() > 1;
    squares.iter().find(comes_twice).map_or(Ok(mv), |&square| Err(Illegal::Twice(square)))
}

/// The digits from 1 to 9 that `text` holds, in order.
fn digits(text: &str, one_digit_due: bool) -> Result<Vec<u32>, Illegal> {
    let is_digit = |c: char| c.is_ascii_digit();
    let numbers: Vec<&str> = text.split(|c| !is_digit(c)).filter(|number| !number.is_empty()).collect();
    let gaps: Vec<String> =
        text.split(is_digit).map(|gap| gap.chars().filter(|&c| c != ' ').collect()).collect();
    let [before, between @ .., after] = &gaps[..] else { return Err(Illegal::Unreadable) };
    let negative = before == "-";
    let well_formed = (negative || OPENERS.contains(&before.as_str()))
        && between.iter().all(|gap| SEPARATORS.contains(&gap.as_str()))
        && after.is_empty();
    if !well_formed {
        return Err(Illegal::Unreadable);
    }
    // `56` is two cells where several are due, but fifty-six alone or beside another number.
    let run_together = numbers.iter().any(|number| number.len() > 1);
    if negative || text.contains('0') || run_together && (numbers.len() > 1 || one_digit_due) {
        return Err(Illegal::OutOfRange);
    }
    Ok(text.chars().filter_map(|c| c.to_digit(10)).collect())
}

/// Spaces of every kind, and the invisible characters that come along with pasted text.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The lower-case ASCII that a character stands for, or `?`.
pub fn plain(c: char) -> char {
    let counted_from = |first: char, ascii: u8| char::from(ascii + (c as u32 - first as u32) as u8);
    let ascii = match c {
        _ if is_blank(c) => ' ',
        '!'..='~' => c,
        '！'..='～' => counted_from('！', b'!'),
        '٠'..='٩' => counted_from('٠', b'0'),
        '۰'..='۹' => counted_from('۰', b'0'),
        '、' | '،' => ',',
        '\u{2010}'..='\u{2015}' | '−' | '﹘' | '﹣' | 'ー' | '→' => '-',
        _ => '?',
    };
    ascii.to_ascii_lowercase()
}
