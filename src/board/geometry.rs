//! The shape of a board: where each square lies, what lies next to it, and which group it is in.
//! Markup, keys and drawings follow from it.

use super::{Naming, Square, Squares};
use crate::prelude::*;
use core::ops::Range;

/// Columns and rows count from 0, at the top left.
pub type Place = (i32, i32);

/// Along a row, down a column, and down each diagonal.
pub const DIRECTIONS: [Place; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A block of squares that is won or drawn as a whole, like a small board of Ultimate. Groups count from 0,
/// in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group(pub u8);

/// Squares count from 0 in reading order, one group after another if there are groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub columns: i32,
    pub rows: i32,
    /// The width and height of a group, if there are groups.
    pub group_side: Option<i32>,
    pub naming: Naming,
}

impl Geometry {
    /// Whether its squares are too small on a phone to hold words or numbers.
    pub fn is_dense(self) -> bool {
        self.columns > 6
    }

    /// The square in the middle, or one of the four there.
    pub fn centre(self) -> Square {
        self.at((self.columns / 2, self.rows / 2)).unwrap_or(Square(0))
    }

    /// Whether it is drawn as squared paper.
    pub fn is_paper(self) -> bool {
        self.naming == Naming::Coordinates
    }

    /// Whether it is a sheet of squares too many to list, to label, or to hit with a finger.
    pub fn is_large(self) -> bool {
        self.is_paper() && self.is_dense()
    }

    /// The columns and rows of a group, or of the whole board if it has none.
    fn block(self) -> Place {
        self.group_side.map_or((self.columns, self.rows), |side| (side, side))
    }

    fn block_size(self) -> u8 {
        (self.block().0 * self.block().1) as u8
    }

    pub fn has(self, square: Square) -> bool {
        i32::from(square.0) < self.columns * self.rows
    }

    /// Row by row, across the whole board.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.columns * self.rows).filter_map(move |n| self.at((n % self.columns, n / self.columns)))
    }

    pub fn place(self, square: Square) -> Place {
        let ((width, height), size) = (self.block(), self.block_size());
        let (block, within, across) =
            (i32::from(square.0 / size), i32::from(square.0 % size), self.columns / width);
        (block % across * width + within % width, block / across * height + within / width)
    }

    /// The square at a place, if that is on the board.
    pub fn at(self, (column, row): Place) -> Option<Square> {
        let (width, height) = self.block();
        let block = row / height * (self.columns / width) + column / width;
        let index = (block * height + row % height) * width + column % width;
        ((0..self.columns).contains(&column) && (0..self.rows).contains(&row)).then_some(Square(index as u8))
    }

    /// The square so many columns and rows away, if that is on the board.
    pub fn neighbour(self, square: Square, (right, down): Place) -> Option<Square> {
        let (column, row) = self.place(square);
        self.at((column + right, row + down))
    }

    /// The squares in line with one, from edge to edge.
    pub fn line_through(self, square: Square, (right, down): Place) -> impl Iterator<Item = Square> {
        (-self.columns..self.columns).filter_map(move |n| self.neighbour(square, (n * right, n * down)))
    }

    /// Every straight run of `length` squares that passes through any of `squares`.
    pub fn runs_through(self, squares: Squares, length: usize) -> Vec<Squares> {
        let mut runs = Vec::new();
        for square in squares {
            for direction in DIRECTIONS {
                for behind in (0..length as i32).rev() {
                    let run = self.run(square, direction, -behind..length as i32 - behind);
                    // Each is listed at the first of its squares that is asked about.
                    runs.extend(run.filter(|&run| (run & squares).first() == Some(square)));
                }
            }
        }
        runs
    }

    /// The squares that lie so many `steps` from `square`, if all are on the board.
    fn run(self, square: Square, (right, down): Place, mut steps: Range<i32>) -> Option<Squares> {
        steps.try_fold(Squares::NONE, |run, n| Some(run | self.neighbour(square, (n * right, n * down))?))
    }

    pub fn groups(self) -> impl Iterator<Item = Group> {
        (0..self.group_side.map_or(0, |side| self.columns * self.rows / (side * side)) as u8).map(Group)
    }

    pub fn group_of(self, square: Square) -> Option<Group> {
        self.group_side.map(|_| Group(square.0 / self.block_size()))
    }

    /// The groups that lie wholly within `squares`. A line of groups has some, and a line of squares has none.
    pub fn groups_in(self, squares: Squares) -> Vec<Group> {
        self.groups().filter(|&group| squares.includes(self.members(Some(group)))).collect()
    }

    /// The squares of a group, or of the whole board if it has none.
    pub fn members(self, group: Option<Group>) -> Squares {
        (1..=self.block_size()).filter_map(|number| self.member(group, number.into())).collect()
    }

    /// The square with this number, from 1, in a group or on a board that has none.
    pub fn member(self, group: Option<Group>, number: u32) -> Option<Square> {
        let size = u32::from(self.block_size());
        let square = Square(
            (group.map_or(0, |group| u32::from(group.0)) * size + number.checked_sub(1)?).try_into().ok()?,
        );
        (number <= size && self.has(square) && self.group_of(square) == group).then_some(square)
    }

    /// The reverse of [`member`](Self::member).
    pub fn number_in_group(self, square: Square) -> u32 {
        u32::from(square.0 % self.block_size()) + 1
    }
}

impl Group {
    /// From 1.
    pub fn number(self) -> u32 {
        u32::from(self.0) + 1
    }

    pub fn numbered(number: u32) -> Option<Self> {
        number.checked_sub(1)?.try_into().ok().map(Self)
    }
}
