//! The cells and lines of a board of three by three, as nine bits. The small games and Ultimate count on their speed.

use crate::board::Symmetry;
use core::ops;

/// One of the nine cells, numbered from 1 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    pub fn new(number: u32) -> Option<Self> {
        (1..=9).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// The cell with this [`index`](Self::index).
    pub fn nth(index: u8) -> Self {
        Self(index)
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        let (column, row) = symmetry.place(((self.0 % 3).into(), (self.0 / 3).into()), 3);
        Self((3 * row + column) as u8)
    }

    /// From 0 to 8, for tables with an entry for each cell.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The cells that touch this one, at a side or a corner.
    pub fn around(self) -> Cells {
        const AROUND: [Cells; 9] = [
            Cells::of(245),
            Cells::of(13456),
            Cells::of(256),
            Cells::of(12578),
            Cells::of(12346789),
            Cells::of(23589),
            Cells::of(458),
            Cells::of(45679),
            Cells::of(568),
        ];
        AROUND[self.index()]
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u16);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0x1ff);

    /// The cells named by a number's digits: `of(159)` is a diagonal.
    pub const fn of(digits: u32) -> Self {
        if digits == 0 { Self::NONE } else { Self(Self::of(digits / 10).0 | 1 << (digits % 10 - 1)) }
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.includes(cell.into())
    }

    pub fn includes(self, other: Self) -> bool {
        self & other == other
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl<T: Into<Cells>> ops::BitOr<T> for Cells {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Cells>> ops::Sub<T> for Cells {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl ops::BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Ascending;

    fn into_iter(self) -> Ascending {
        Ascending(self)
    }
}

/// The cells of a set, lowest number first.
pub struct Ascending(Cells);

impl Iterator for Ascending {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = (!self.0.is_empty()).then(|| Cell(self.0.0.trailing_zeros() as u8))?;
        self.0 = self.0 - cell;
        Some(cell)
    }
}

/// The rows, then the columns, then the diagonals.
pub const LINES: &[Cells] = &[
    Cells::of(123),
    Cells::of(456),
    Cells::of(789),
    Cells::of(147),
    Cells::of(258),
    Cells::of(369),
    Cells::of(159),
    Cells::of(357),
];

pub const ROWS_AND_COLUMNS: &[Cells] = LINES.split_at(6).0;
