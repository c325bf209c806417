//! How squares and moves are written. A move is its square, three squares run together as in `158`, or a slide
//! such as `5-6`.

use super::{Geometry, Group, Move, Square};
use crate::prelude::*;

const LONGEST_NAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Naming {
    /// A square's number, as in `5`, after its group's if it has one, as in `53`.
    Numbers,
    /// A column's letter from the left and a row's number from the bottom, as in `b2`.
    Coordinates,
}

impl Geometry {
    /// As the library's `mark_at` counts.
    pub fn numbered(self, number: u32) -> Option<Square> {
        match self.group_side {
            Some(_) => self.member(Some(Group::numbered(number / 10)?), number % 10),
            None => self.member(None, number),
        }
    }

    pub fn at_coordinates(self, letter: char, row: u8) -> Option<Square> {
        self.at((letter as i32 - 'a' as i32, self.rows - i32::from(row)))
    }

    pub fn name(self, square: Square) -> String {
        let (column, row) = self.place(square);
        match self.naming {
            Naming::Numbers => {
                format!(
                    "{}",
                    10 * self.group_of(square).map_or(0, Group::number) + self.number_in_group(square)
                )
            }
            Naming::Coordinates => format!("{}{}", char::from(b'a' + column as u8), self.rows - row),
        }
    }

    /// The reverse of [`name`](Self::name).
    pub fn named(self, name: &str) -> Option<Square> {
        let number = |digits: &str| digits.parse::<u8>().ok().filter(|_| digits.as_bytes()[0] > b'0');
        match self.naming {
            Naming::Numbers => self.numbered(number(name)?.into()),
            Naming::Coordinates => self.at_coordinates(name.chars().next()?, number(name.get(1..)?)?),
        }
    }

    /// The names of its bottom left and top right squares, between which its coordinates run.
    pub fn corners(self) -> [String; 2] {
        [(0, self.rows - 1), (self.columns - 1, 0)]
            .map(|place| self.at(place).map(|it| self.name(it)).unwrap_or_default())
    }

    /// The moves of a written game, which has spaces between them. Coordinates may also run together: `a1b2`.
    pub fn split_moves(self, game: &str) -> impl Iterator<Item = &str> {
        game.split_whitespace().flat_map(move |mut word| {
            core::iter::from_fn(move || {
                let mut letters =
                    word.match_indices(|c: char| c.is_ascii_alphabetic()).map(|(index, _)| index);
                let second = letters.nth(1).filter(|_| self.naming == Naming::Coordinates);
                let first;
                (first, word) = word.split_at_checked(second.unwrap_or(word.len()))?;
                Some(first).filter(|first| !first.is_empty())
            })
        })
    }

    /// The reverse of [`write`](Self::write), and no more: this is how records are read. Links and live messages
    /// leave a slide's hyphen out.
    pub fn parse(self, text: &str) -> Option<Move> {
        if let Some(square) = self.named(text) {
            return Some(Move::Place(square));
        }
        let mv = match self.squares_named(text.split('-'))?[..] {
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
                word = word.get(length..)?;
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
