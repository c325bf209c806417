//! The lines of a grid, and what a side's marks make of them. Squares count in reading order.

use crate::board::{DIRECTIONS, Place, Square, Squares};
use crate::games::tactics::LineThreat;
use core::array::from_fn;

/// No line is longer than five, so none through a square reaches further from it than this.
const REACH: i32 = 4;

/// The squares in line with one, which is in the middle. Some may lie off the board.
type Span = [Option<Square>; 2 * REACH as usize + 1];

#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: i32,
    pub rows: i32,
    pub line_length: i32,
}

impl Grid {
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.columns * self.rows).map(|index| Square(index as u8))
    }

    pub fn place(self, Square(index): Square) -> Place {
        (i32::from(index) % self.columns, i32::from(index) / self.columns)
    }

    pub fn at(self, (column, row): Place) -> Option<Square> {
        let is_on_board = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        is_on_board.then_some(Square((row * self.columns + column) as u8))
    }

    /// The lines that `own` fills but for `most` squares or fewer, none of which `other` holds.
    pub fn lines_lacking(self, most: i32, own: Squares, other: Squares) -> impl Iterator<Item = Squares> {
        let line_from = move |first: Square, (right, down): Place| {
            let ((column, row), last) = (self.place(first), self.line_length - 1);
            self.at((column + last * right, row + last * down))?;
            let step = down * self.columns + right;
            let line = (0..=last).map(|n| Square((i32::from(first.0) + n * step) as u8));
            line.clone().try_fold(0, |lacking, square| {
                let lacking = lacking + i32::from(!own.contains(square));
                (lacking <= most && !other.contains(square)).then_some(lacking)
            })?;
            Some(line.collect())
        };
        self.squares()
            .flat_map(move |first| DIRECTIONS.into_iter().filter_map(move |way| line_from(first, way)))
    }

    /// Whether `own`, which holds `square`, has a line through it.
    pub fn has_line_through(self, square: Square, own: Squares) -> bool {
        DIRECTIONS.into_iter().any(|direction| {
            let marks = bits(&self.span(square, direction), |square| own.contains(square));
            self.windows().any(|line| marks & line == line)
        })
    }

    /// What `own`, which holds `square`, threatens along one direction through it.
    pub fn threat(
        self,
        square: Square,
        direction: Place,
        own: Squares,
        other: Squares,
    ) -> Option<LineThreat> {
        let span = self.span(square, direction);
        let marks = bits(&span, |square| own.contains(square));
        if (marks.count_ones() as i32) < self.line_length - 2 {
            return None;
        }
        let empty = bits(&span, |square| !other.contains(square)) & !marks;
        // All lines that one more mark would complete.
        let fours = |marks: u16| {
            let lacks_one = |line: &u16| (line & !marks).is_power_of_two() && line & !marks & empty != 0;
            self.windows().filter(lacks_one).fold(0, |all, line| all | line)
        };
        let open_four =
            |gap: u16| Some(fours(marks | gap)).filter(|lines| (lines & empty & !gap).count_ones() > 1);
        let gaps = (0..span.len()).map(|n| 1 << n).filter(|gap| empty & gap != 0);
        let (lines, wins) = match fours(marks) {
            0 => (gaps.filter_map(open_four).reduce(|all, lines| all | lines)?, 0),
            lines => (lines, lines & empty),
        };
        Some(LineThreat { marks: squares(&span, lines & marks), wins: squares(&span, wins) })
    }

    fn span(self, square: Square, (right, down): Place) -> Span {
        let (column, row) = self.place(square);
        from_fn(|n| self.at((column + (n as i32 - REACH) * right, row + (n as i32 - REACH) * down)))
    }

    /// The lines through the middle of a span, a bit for each square.
    fn windows(self) -> impl Iterator<Item = u16> {
        (0..self.line_length).map(move |behind| ((1 << self.line_length) - 1) << (REACH - behind))
    }
}

fn bits(span: &Span, has: impl Fn(Square) -> bool) -> u16 {
    span.iter().rev().fold(0, |bits, square| bits << 1 | u16::from(square.is_some_and(&has)))
}

fn squares(span: &Span, bits: u16) -> Squares {
    span.iter().enumerate().filter_map(|(n, square)| square.filter(|_| bits >> n & 1 == 1)).collect()
}
