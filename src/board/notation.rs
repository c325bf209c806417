//! How squares and moves are written. A square is its number, as in `5`, after its group's if it has one,
//! as in `53`. A move is `5`, `158` or `5-6`.

use super::{Geometry, Group, Move, Square};
use crate::prelude::*;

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

    pub fn write(self, mv: Move) -> String {
        match mv {
            Move::Slide { from, to } => format!("{}-{}", self.name(from), self.name(to)),
            _ => mv.arrivals().into_iter().map(|square| self.name(square)).collect(),
        }
    }
}
