//! How squares and moves are written. A square is its number, as in `5`, after its group's if it has one,
//! as in `53`. A move is `5`, `158` or `5-6`.

use super::{Geometry, Group, Move, Square};
use crate::prelude::*;

const LONGEST_NAME: usize = 2;

impl Geometry {
    /// As the library's `mark_at` counts.
    pub fn numbered(self, number: u32) -> Option<Square> {
        match self.group_side {
            Some(_) => self.member(Some(Group::numbered(number / 10)?), number % 10),
            None => self.member(None, number),
        }
    }

    pub fn name(self, square: Square) -> String {
        format!("{}", 10 * self.group_of(square).map_or(0, Group::number) + self.number_in_group(square))
    }

    /// The reverse of [`name`](Self::name).
    pub fn named(self, name: &str) -> Option<Square> {
        self.numbered(name.parse().ok()?).filter(|&square| self.name(square) == name)
    }

    /// The reverse of [`write`](Self::write), and no more: this is how records are read. Links and live messages
    /// leave a slide's hyphen out.
    pub fn parse(self, text: &str) -> Option<Move> {
        let mv = match self.squares_named(text.split('-'))?[..] {
            [square] => Move::Place(square),
            [from, to] => Move::Slide { from, to },
            [a, b, c] => Move::place_three([a, b, c]),
            _ => return None,
        };
        let written = self.write(mv);
        (written == text || written.replace('-', "") == text).then_some(mv)
    }

    /// The squares whose names run together in each of `words`, up to one more than any move has.
    fn squares_named<'a>(self, words: impl Iterator<Item = &'a str>) -> Option<Vec<Square>> {
        let mut squares = Vec::new();
        for mut word in words {
            while !word.is_empty() && squares.len() <= 3 {
                let named = |length| Some((self.named(word.get(..length)?)?, length));
                let (square, length) = (1..=LONGEST_NAME).rev().find_map(named)?;
                squares.push(square);
                word = &word[length..];
            }
        }
        Some(squares)
    }

    pub fn write(self, mv: Move) -> String {
        match mv {
            Move::Slide { from, to } => format!("{}-{}", self.name(from), self.name(to)),
            _ => mv.arrivals().into_iter().map(|square| self.name(square)).collect(),
        }
    }
}
