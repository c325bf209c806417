//! The board in a search. It keeps the class of every empty square for both sides, and a move updates only
//! the squares in line with it.

use super::class::{Class, Shapes, THREATS, Threat};
use super::layout::{STEPS, lines_through, square_at, surroundings};
use super::shape::{self, Neighbours, REACH, boxed_table};
use crate::board::{Square, Squares};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// 0 or 1.
pub type Side = usize;

/// What is worked out once for a length of line.
pub struct Tables {
    shapes: Box<[u8; 1 << 16]>,
    classes: Box<[Class; 1 << 16]>,
    surroundings: Box<[Squares; Squares::CAPACITY]>,
}

impl Tables {
    pub fn new(line_length: usize) -> Self {
        Self {
            shapes: shape::table(line_length),
            classes: Class::table(),
            surroundings: boxed_table(|index| surroundings(Square(index as u8))),
        }
    }
}

/// What a mark of either side would make on a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prospects {
    pub shapes: [Shapes; 2],
    pub classes: [Class; 2],
}

impl Prospects {
    /// The number of a side's shape in one direction.
    pub fn shape(self, side: Side, direction: usize) -> u8 {
        (self.shapes[side] >> (4 * direction) & 15) as u8
    }
}

#[derive(Clone, Copy)]
pub struct Change {
    square: Square,
    pub old: Prospects,
    pub new: [Class; 2],
}

/// What is copied for each mark, so that taking one back need not work it out again.
#[derive(Clone, Copy, Default)]
struct Frame {
    threats: [[Squares; THREATS]; 2],
    near: Squares,
    key: u64,
    last: Option<Square>,
    /// Where the mark's changes begin in the log.
    first_change: usize,
}

pub struct Board<'a> {
    tables: &'a Tables,
    /// By direction and line, two bits a square as in [`Neighbours`], after a margin of twice the reach.
    lines: [[u64; 32]; 4],
    prospects: [Prospects; Squares::CAPACITY],
    /// By the count of marks.
    frames: Box<[Frame; Squares::CAPACITY]>,
    log: Vec<Change>,
    marks: u8,
    turn: Side,
    empty: Squares,
}

impl<'a> Board<'a> {
    /// An empty board, with side 0 to move.
    pub fn new(tables: &'a Tables, columns: i32, rows: i32) -> Self {
        let mut board = Self {
            tables,
            lines: [[u64::MAX; 32]; 4],
            prospects: [Prospects::default(); _],
            frames: boxed_table(|_| Frame::default()),
            log: Vec::new(),
            marks: 0,
            turn: 0,
            empty: (0..columns * rows).map(|n| square_at((n % columns, n / columns))).collect(),
        };
        board.frames[0].threats.iter_mut().for_each(|sets| sets[Threat::Dead as usize] = Squares::ALL);
        board.frames[0].near = surroundings(square_at((columns / 2, rows / 2)));
        board.empty.into_iter().for_each(|square| board.flip_bits(square, 0b11));
        for square in board.empty {
            for direction in 0..4 {
                board.update(square, direction, board.neighbours(square, direction));
            }
        }
        board
    }

    /// Adds the marks of the side to move and of the other side, in no known order.
    pub fn set_up(&mut self, marks: [Squares; 2]) {
        for (side, squares) in marks.into_iter().enumerate() {
            for square in squares {
                self.turn = side;
                self.play(square);
            }
        }
        self.turn = 0;
        self.frames.iter_mut().for_each(|frame| frame.last = None);
    }

    pub fn play(&mut self, square: Square) {
        let (before, side) = (usize::from(self.marks), self.turn);
        (self.marks, self.turn) = (self.marks + 1, side ^ 1);
        self.frames.copy_within(before..=before, before + 1);
        let frame = &mut self.frames[usize::from(self.marks)];
        let around = self.tables.surroundings[usize::from(square.0)];
        frame.near = if before == 0 { around } else { frame.near | around };
        frame.key ^= key(side, square);
        (frame.last, frame.first_change) = (Some(square), self.log.len());
        self.empty.toggle(square);
        self.flip_bits(square, 1 << side);
        self.set(square, Prospects::default());
        for (direction, (line, along)) in lines_through(square).into_iter().enumerate() {
            // The squares within twice the reach. Those within one reach are updated, if they are empty.
            let bits = self.lines[direction][line] >> (2 * along);
            let mut empty = !(bits | bits >> 1) >> (2 * REACH) & 0x1_5555;
            while empty != 0 {
                let shift = empty.trailing_zeros();
                empty &= empty - 1;
                let steps = (shift as u8 / 2).wrapping_sub(REACH as u8);
                let other = Square(square.0.wrapping_add(steps.wrapping_mul(STEPS[direction])));
                self.update(other, direction, without_centre(bits >> shift));
            }
        }
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        let &Frame { last: Some(square), first_change, .. } = self.frame() else { return };
        // A move changes no square twice, so the order does not matter.
        for change in self.log.drain(first_change..) {
            self.prospects[usize::from(change.square.0)] = change.old;
        }
        (self.marks, self.turn) = (self.marks - 1, self.turn ^ 1);
        self.empty.toggle(square);
        self.flip_bits(square, 1 << self.turn);
    }

    #[inline(always)]
    fn flip_bits(&mut self, square: Square, bits: u64) {
        for (direction, (line, along)) in lines_through(square).into_iter().enumerate() {
            self.lines[direction][line] ^= bits << (2 * (along + 2 * REACH));
        }
    }

    #[inline(always)]
    fn update(&mut self, square: Square, direction: usize, neighbours: Neighbours) {
        let (both, shift) = (Shapes::from(self.tables.shapes[usize::from(neighbours)]), 4 * direction);
        let [first, second] = self.prospects(square).shapes.map(|shapes| shapes & !(15 << shift));
        let shapes = [first | (both & 15) << shift, second | (both >> 4) << shift];
        self.set(
            square,
            Prospects { shapes, classes: shapes.map(|key| self.tables.classes[usize::from(key)]) },
        );
    }

    #[inline(always)]
    fn set(&mut self, square: Square, new: Prospects) {
        let old = core::mem::replace(&mut self.prospects[usize::from(square.0)], new);
        self.log.push(Change { square, old, new: new.classes });
        for (side, sets) in self.frames[usize::from(self.marks)].threats.iter_mut().enumerate() {
            let (was, is) = (old.classes[side].threat(), new.classes[side].threat());
            if was != is {
                sets[was].toggle(square);
                sets[is].toggle(square);
            }
        }
    }

    fn frame(&self) -> &Frame {
        &self.frames[usize::from(self.marks)]
    }

    pub fn mover(&self) -> Side {
        self.turn & 1
    }

    pub fn waiter(&self) -> Side {
        !self.turn & 1
    }

    pub fn marks(&self) -> usize {
        self.marks.into()
    }

    pub fn key(&self) -> u64 {
        self.frame().key
    }

    pub fn empty(&self) -> Squares {
        self.empty
    }

    /// The places near a mark, or near the centre of an empty board. Not all are empty.
    pub fn near(&self) -> Squares {
        self.frame().near
    }

    /// The last move and the one before it, if they are known.
    pub fn recent(&self) -> [Option<Square>; 2] {
        [self.frame().last, self.frames[usize::from(self.marks.saturating_sub(1))].last]
    }

    pub fn prospects(&self, square: Square) -> Prospects {
        self.prospects[usize::from(square.0)]
    }

    /// The squares on which a mark of `side` would make just this threat.
    pub fn squares(&self, side: Side, threat: Threat) -> Squares {
        self.frame().threats[side][threat as usize]
    }

    /// What changed when the board came to have so many marks. For none, the empty board is built from nothing.
    pub fn changes(&self, marks: usize) -> &[Change] {
        let end = if marks < self.marks() { self.frames[marks + 1].first_change } else { self.log.len() };
        &self.log[self.frames[marks].first_change..end]
    }

    pub fn neighbours(&self, square: Square, direction: usize) -> Neighbours {
        let (line, along) = lines_through(square)[direction];
        without_centre(self.lines[direction][line] >> (2 * (along + REACH)))
    }

    /// The number of the shape that `side` has among such neighbours.
    pub fn shape(&self, side: Side, neighbours: Neighbours) -> u8 {
        self.tables.shapes[usize::from(neighbours)] >> (4 * side) & 15
    }
}

/// Takes the bits of nine squares.
fn without_centre(bits: u64) -> Neighbours {
    (bits & 0xff | bits >> 2 & 0xff00) as Neighbours
}

/// A number that looks random, for each side's mark on each square.
fn key(side: Side, square: Square) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |n: u64| (n ^ n >> 31).wrapping_mul(ODD);
    let mixed = mix(mix(mix((2 * usize::from(square.0) + side + 1) as u64)));
    mixed ^ mixed >> 29
}
