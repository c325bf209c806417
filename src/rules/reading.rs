//! Reading a move as people type it.

use super::{Illegal, Move, Position, Shape};
use crate::board::{Cell, Cells};
use crate::prelude::*;

/// What may stand between two cells, besides spaces.
const SEPARATORS: [&[u8]; 5] = [b"", b",", b"-", b"->", b"to"];

impl Position {
    /// The legal move that `text` names.
    pub fn read(&self, text: &str) -> Result<Move, Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Over);
        }
        let shape = self.shape();
        let mv = match (shape, &cells(text, shape)?[..]) {
            (Shape::Place, &[cell]) => Move::Place(cell),
            (Shape::Slide, &[a, b]) | (Shape::PlaceThree, &[a, b, _] | &[a, _, b] | &[_, a, b]) if a == b => {
                return Err(Illegal::Twice(a));
            }
            (Shape::Slide, &[from, to]) => Move::Slide { from, to },
            (Shape::PlaceThree, &[a, b, c]) => Move::PlaceThree(Cells::from(a) | b | c),
            _ => return Err(Illegal::WrongCount(shape)),
        };
        self.check(mv).map(|()| mv)
    }
}

/// The cells that `text` names, in order.
fn cells(text: &str, shape: Shape) -> Result<Vec<Cell>, Illegal> {
    let mut digits = Vec::new();
    let mut gap = Vec::new();
    let (mut after_digit, mut run_together, mut set_apart, mut negative) = (false, false, false, false);
    for byte in text.chars().map(plain) {
        if byte.is_ascii_digit() {
            match (digits.is_empty(), &gap[..]) {
                (true, b"") => {}
                (true, b"-") => negative = true,
                (false, _) if after_digit => run_together = true,
                (false, gap) if SEPARATORS.contains(&gap) => set_apart = true,
                _ => return Err(Illegal::NotANumber),
            }
            digits.push(byte - b'0');
            gap.clear();
        } else if byte != b' ' {
            gap.push(byte);
        }
        after_digit = byte.is_ascii_digit();
    }
    if digits.is_empty() || !gap.is_empty() {
        return Err(Illegal::NotANumber);
    }
    // `56` is two cells where several are due, but fifty-six alone or beside another number.
    if negative || run_together && (set_apart || shape == Shape::Place) {
        return Err(Illegal::OutOfRange);
    }
    let mut cells = Vec::new();
    for digit in digits {
        cells.push(Cell::new(digit.into()).ok_or(Illegal::OutOfRange)?);
    }
    Ok(cells)
}

/// Spaces of every kind, and the invisible characters that come along with pasted text.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The lower-case ASCII that a character stands for, or `?`.
fn plain(c: char) -> u8 {
    let counted_from = |first: char, ascii: u8| ascii + (c as u32 - first as u32) as u8;
    let byte = match c {
        _ if is_blank(c) => b' ',
        '!'..='~' => c as u8,
        '！'..='～' => counted_from('！', b'!'),
        '٠'..='٩' => counted_from('٠', b'0'),
        '۰'..='۹' => counted_from('۰', b'0'),
        '、' | '،' => b',',
        '\u{2010}'..='\u{2015}' | '−' | '﹘' | '﹣' | 'ー' | '→' => b'-',
        _ => b'?',
    };
    byte.to_ascii_lowercase()
}
