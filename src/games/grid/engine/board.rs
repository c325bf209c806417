//! The board in a search. It knows what each side would make on every empty square, and a move updates only the
//! squares in line with it.

use super::class::{Class, Shapes, THREATS, Threat};
use super::layout::{LINES, lines_through, square_at, step};
use super::pattern::{Line, LineBits};
use super::tables::Tables;
use crate::board::{Square, Squares};
use crate::games::grid::span::{REACH, Rule};
use alloc::vec::Vec;

/// 0 or 1.
pub type Side = usize;

/// What an empty square sees, and what a mark of either side would make there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prospects {
    /// 16 bits for each direction.
    pub patterns: u64,
    /// Each side's [`Shapes`].
    shapes: u32,
    pub classes: [Class; 2],
}

impl Prospects {
    /// The number of a side's shape in one direction.
    pub fn shape(&self, side: Side, direction: usize) -> u8 {
        (self.shapes >> (16 * side + 4 * direction) & 15) as u8
    }
}

/// A square's new prospects.
#[derive(Clone, Copy)]
pub struct Change {
    pub prospects: Prospects,
    pub square: Square,
    /// The place in the log of that square's change before this one.
    pub previous: u16,
}

/// What is copied for each move, so that taking one back need not work it out again.
#[derive(Clone, Copy, Default)]
struct Frame {
    threats: [[Squares; THREATS]; 2],
    near: Squares,
    key: u64,
    last: Option<Square>,
    /// Where the move's changes begin in the log.
    first_change: usize,
}

pub struct Board<'a> {
    pub tables: &'a Tables,
    /// By line, two bits a square as in a [`LineBits`], after a margin of twice the reach.
    lines: [u64; LINES],
    /// Its first change stands for every square that has never been empty.
    log: Vec<Change>,
    /// The place in the log of each square's latest change.
    latest: [u16; Squares::CAPACITY],
    frame: Frame,
    /// As they were before each move.
    earlier: Vec<Frame>,
    turn: Side,
    empty: Squares,
}

impl<'a> Board<'a> {
    pub fn new(tables: &'a Tables, (columns, rows): (i32, i32), held: [Squares; 2], turn: Side) -> Self {
        let all: Squares = (0..columns * rows).map(|n| square_at((n % columns, n / columns))).collect();
        let mut board = Self {
            tables,
            lines: [u64::MAX; _],
            log: Vec::from([Change { prospects: Prospects::default(), square: Square(0), previous: 0 }]),
            latest: [0; _],
            frame: Frame { key: turn as u64 * TURN_KEY, ..Frame::default() },
            earlier: Vec::new(),
            turn,
            empty: all,
        };
        board.frame.threats.iter_mut().for_each(|sets| sets[Threat::Dead as usize] = Squares::ALL);
        all.into_iter().for_each(|square| board.flip_bits(square, 0b11));
        for (side, squares) in held.into_iter().enumerate() {
            squares.into_iter().for_each(|square| board.add_mark(side, square));
        }
        for square in board.empty {
            let add =
                |prospects, direction| board.with_line(prospects, direction, board.line(square, direction));
            board.set(square, (0..4).fold(Prospects::default(), add));
        }
        if board.empty == all {
            board.frame.near = tables.surroundings[usize::from(square_at((columns / 2, rows / 2)).0)];
        }
        board
    }

    pub fn play(&mut self, square: Square) {
        self.earlier.push(self.frame);
        (self.frame.last, self.frame.first_change) = (Some(square), self.log.len());
        self.add_mark(self.turn, square);
        (self.turn, self.frame.key) = (self.turn ^ 1, self.frame.key ^ TURN_KEY);
        self.set(square, Prospects::default());
        // Each call is compiled for its direction.
        self.update_line(square, 0);
        self.update_line(square, 1);
        self.update_line(square, 2);
        self.update_line(square, 3);
    }

    #[inline(always)]
    fn update_line(&mut self, square: Square, direction: usize) {
        let (line, along) = lines_through(square)[direction];
        let (bits, mut gaps) = (self.lines[line] >> (2 * along), self.line(square, direction).gaps);
        while gaps != 0 {
            let number = gaps.trailing_zeros();
            gaps &= gaps - 1;
            let other = step(square, direction, number);
            let line = self.tables.patterns.line((bits >> (2 * number)) as LineBits);
            self.set(other, self.with_line(*self.prospects(other), direction, line));
        }
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        let Frame { last: Some(square), first_change, .. } = self.frame else { return };
        // A move changes no square twice, so the order does not matter.
        for change in self.log.drain(first_change..) {
            self.latest[usize::from(change.square.0)] = change.previous;
        }
        (self.frame, self.turn) = (self.earlier[self.earlier.len() - 1], self.turn ^ 1);
        self.earlier.truncate(self.earlier.len() - 1);
        self.empty.toggle(square);
        self.flip_bits(square, 1 << self.turn);
    }

    #[inline(always)]
    fn add_mark(&mut self, side: Side, square: Square) {
        self.frame.near = self.frame.near | self.tables.surroundings[usize::from(square.0)];
        self.frame.key ^= key(side, square);
        self.empty.toggle(square);
        self.flip_bits(square, 1 << side);
    }

    #[inline(always)]
    fn flip_bits(&mut self, square: Square, bits: u64) {
        for (line, along) in lines_through(square) {
            self.lines[line] ^= bits << (2 * (along + 2 * REACH));
        }
    }

    #[inline(always)]
    fn with_line(&self, old: Prospects, direction: usize, line: &Line) -> Prospects {
        let patterns =
            old.patterns & !(0xffff << (16 * direction)) | u64::from(line.pattern) << (16 * direction);
        let shapes = old.shapes & !(0xf_000f << (4 * direction)) | line.shapes << (4 * direction);
        let class = |shapes: u32| self.tables.classes[usize::from(shapes as Shapes)];
        Prospects { patterns, shapes, classes: [class(shapes), class(shapes >> 16)] }
    }

    #[inline(always)]
    fn set(&mut self, square: Square, prospects: Prospects) {
        let old = self.prospects(square).classes;
        let previous = core::mem::replace(&mut self.latest[usize::from(square.0)], self.log.len() as u16);
        self.log.push(Change { prospects, square, previous });
        for (side, sets) in self.frame.threats.iter_mut().enumerate() {
            let (was, is) = (old[side].threat(), prospects.classes[side].threat());
            if was != is {
                sets[was].toggle(square);
                sets[is].toggle(square);
            }
        }
    }

    pub fn rule(&self) -> Rule {
        self.tables.target.rule
    }

    pub fn mover(&self) -> Side {
        self.turn & 1
    }

    pub fn opponent(&self) -> Side {
        !self.turn & 1
    }

    /// The moves that have been made since it was set up.
    pub fn plies(&self) -> usize {
        self.earlier.len()
    }

    pub fn key(&self) -> u64 {
        self.frame.key
    }

    pub fn empty(&self) -> Squares {
        self.empty
    }

    /// The places near a mark, or near the centre if it was set up empty. Not all are empty.
    pub fn near(&self) -> Squares {
        self.frame.near
    }

    /// The last move and the one before it, if they are known.
    pub fn recent(&self) -> [Option<Square>; 2] {
        [self.frame.last, self.earlier.last().and_then(|frame| frame.last)]
    }

    #[inline(always)]
    pub fn prospects(&self, square: Square) -> &Prospects {
        &self.log[self.latest_change(square)].prospects
    }

    /// The squares on which a mark of `side` would make just this threat.
    pub fn squares(&self, side: Side, threat: Threat) -> Squares {
        self.frame.threats[side][threat as usize]
    }

    /// The place in the log of the change that gave a square its prospects.
    pub fn latest_change(&self, square: Square) -> usize {
        self.latest[usize::from(square.0)].into()
    }

    /// All changes up to so many plies, from setting the board up on.
    pub fn log(&self, plies: usize) -> &[Change] {
        let next = self.earlier.get(plies + 1).unwrap_or(&self.frame);
        &self.log[..if plies < self.plies() { next.first_change } else { self.log.len() }]
    }

    #[inline(always)]
    pub fn line(&self, square: Square, direction: usize) -> &'a Line {
        let (line, along) = lines_through(square)[direction];
        self.tables.patterns.line((self.lines[line] >> (2 * (along + REACH))) as LineBits)
    }
}

const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// A number that looks random, for each side's mark on each square.
fn key(side: Side, square: Square) -> u64 {
    let mix = |n: u64| (n ^ n >> 31).wrapping_mul(TURN_KEY);
    let mixed = mix(mix(mix((2 * usize::from(square.0) + side + 1) as u64)));
    mixed ^ mixed >> 29
}
