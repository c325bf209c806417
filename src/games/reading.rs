//! Reading a move as people type it.

use super::{Illegal, Move, Position, Shape, small, ultimate};
use crate::board::{Cell, Cells};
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
        let one_digit_due = matches!(self, Self::Small(_)) && self.shape() == Shape::Place;
        let cells = cells(text, one_digit_due)?;
        let mv = match self {
            Self::Small(_) => Move::Small(small_move(self.shape(), &cells)?),
            Self::Ultimate(position) => match (&cells[..], position.forced()) {
                (&[board, cell], _) | (&[cell], Some(board)) => {
                    Move::Ultimate(ultimate::Move { board, cell })
                }
                _ => return Err(Illegal::NotBoardAndCell),
            },
        };
        self.check(mv).map(|()| mv)
    }
}

fn small_move(shape: Shape, cells: &[Cell]) -> Result<small::Move, Illegal> {
    let mv = match (shape, cells) {
        (Shape::Place, &[cell]) => small::Move::Place(cell),
        (Shape::Slide, &[from, to]) => small::Move::Slide { from, to },
        (Shape::PlaceThree, &[a, b, c]) => small::Move::PlaceThree(Cells::from(a) | b | c),
        _ => return Err(Illegal::WrongCount(shape)),
    };
    let comes_twice = |cell: &&Cell| cells.iter().filter(|other| other == cell).count() > 1;
    cells.iter().find(comes_twice).map_or(Ok(mv), |&cell| Err(Illegal::Twice(cell)))
}

/// The cells that `text` names, in order.
fn cells(text: &str, one_digit_due: bool) -> Result<Vec<Cell>, Illegal> {
    let text: String = text.chars().map(plain).collect();
    let is_digit = |c: char| c.is_ascii_digit();
    let numbers: Vec<&str> = text.split(|c| !is_digit(c)).filter(|number| !number.is_empty()).collect();
    let gaps: Vec<String> =
        text.split(is_digit).map(|gap| gap.chars().filter(|&c| c != ' ').collect()).collect();
    let [before, between @ .., after] = &gaps[..] else { return Err(Illegal::NotANumber) };
    let negative = before == "-";
    let well_formed = (negative || OPENERS.contains(&before.as_str()))
        && between.iter().all(|gap| SEPARATORS.contains(&gap.as_str()))
        && after.is_empty();
    if !well_formed {
        return Err(Illegal::NotANumber);
    }
    // `56` is two cells where several are due, but fifty-six alone or beside another number.
    let run_together = numbers.iter().any(|number| number.len() > 1);
    if negative || run_together && (numbers.len() > 1 || one_digit_due) {
        return Err(Illegal::OutOfRange);
    }
    let digits = text.chars().filter_map(|c| c.to_digit(10));
    digits.map(|digit| Cell::new(digit).ok_or(Illegal::OutOfRange)).collect()
}

/// Spaces of every kind, and the invisible characters that come along with pasted text.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The lower-case ASCII that a character stands for, or `?`.
fn plain(c: char) -> char {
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
