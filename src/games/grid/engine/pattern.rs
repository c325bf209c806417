//! What an empty square sees along one line, and all that follows from it under a rule.
//!
//! A square looks each way until it meets the edge or has seen marks of both sides. Nothing further on can be in
//! a line with it. That leaves few enough patterns to list them all.

use super::shape::Shape;
use super::tables::boxed_table;
use crate::games::grid::span::{MIDDLE, REACH, Rule, SPAN, Span, Target};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

/// Two bits for each square of a span: a bit for each side's mark, and both for a place off the board.
pub type LineBits = u32;
/// The same for the squares on one side of the middle, nearest first.
pub type Half = u16;

const HALVES: usize = 1 << (2 * REACH);
/// No rule has more pairs of halves.
const PAIRS: usize = 1 << 15;

/// What a window comes to.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// The number of its [`Pattern`].
    pub pattern: u16,
    /// Each side's, in 16 bits.
    pub shapes: u32,
    /// The empty squares that see the middle, as the bits of a span.
    pub gaps: u16,
    /// For a side with a three or more, the squares on which an opposing mark spoils that, as the bits of a span.
    pub blocks: [u16; 2],
}

/// A window and its mirror image, as the network sees them.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    pub halves: [Half; 2],
    pub shapes: [Shape; 2],
    /// The number of the pattern with the sides' marks exchanged.
    pub swapped: u16,
}

pub struct Patterns {
    /// By number. The first stands for a square that is not empty.
    pub all: Vec<Pattern>,
    /// What the bits before the middle add to an index into `lines`, and those after it.
    indexes: [[u16; HALVES]; 2],
    lines: Box<[Line; PAIRS]>,
}

impl Patterns {
    pub fn new(target: Target) -> Self {
        let reach = target.length - usize::from(target.rule == Rule::Free);
        let halves: Vec<_> = (0..HALVES as Half).filter(|&half| visible(half, reach) == half).collect();
        let number = |half| halves.partition_point(|&other| other < visible(half, reach));
        let before = core::array::from_fn(|bits| (halves.len() * number(reversed(bits as Half))) as u16);
        let indexes = [before, core::array::from_fn(|bits| number(bits as Half) as u16)];
        let (all, lines) = (vec![Pattern::default()], boxed_table(|_| Line::default()));
        let mut patterns = Self { all, indexes, lines };

        let pattern = |pair: [Half; 2]| {
            let (low, high) = (number(pair[0]).min(number(pair[1])), number(pair[0]).max(number(pair[1])));
            (1 + high * (high + 1) / 2 + low) as u16
        };
        let mut finder = Finder { target, indexes, known: vec![[None; 2]; PAIRS] };
        for &before in &halves {
            for &after in &halves {
                let bits = LineBits::from(reversed(before)) | LineBits::from(after) << (2 * (REACH + 1));
                let (halves, shapes) = ([before, after], [0, 1].map(|side| finder.shape(bits, side)));
                let blocks = [0, 1].map(|side| finder.blocks(bits, side));
                let (gaps, packed) = (span(bits, 0).empty, shapes[0] as u32 | (shapes[1] as u32) << 16);
                patterns.lines[index(&indexes, bits)] =
                    Line { pattern: pattern(halves), shapes: packed, gaps, blocks };
                if after <= before {
                    patterns.all.push(Pattern { halves, shapes, swapped: pattern(halves.map(swapped)) });
                }
            }
        }
        patterns
    }

    /// Bits beyond the window make no difference.
    #[inline(always)]
    pub fn line(&self, bits: LineBits) -> &Line {
        &self.lines[index(&self.indexes, bits)]
    }
}

#[inline(always)]
fn index([before, after]: &[[u16; HALVES]; 2], bits: LineBits) -> usize {
    let bits = bits as usize;
    usize::from(before[bits % HALVES] + after[(bits >> (2 * (REACH + 1))) % HALVES]) % PAIRS
}

/// The same half, with all that cannot matter taken to be off the board.
fn visible(half: Half, reach: usize) -> Half {
    let (mut seen, mut count) = (0, 0);
    while count < reach && seen != 0b11 {
        seen |= half >> (2 * count) & 0b11;
        count += 1;
    }
    (half | Half::MAX << (2 * count)) % HALVES as Half
}

fn swapped(half: Half) -> Half {
    (half & 0x155) << 1 | half >> 1 & 0x155
}

fn reversed(half: Half) -> Half {
    swapped(half.reverse_bits() >> (16 - 2 * REACH))
}

struct Finder {
    target: Target,
    indexes: [[u16; HALVES]; 2],
    known: Vec<[Option<Shape>; 2]>,
}

impl Finder {
    fn shape(&mut self, bits: LineBits, side: usize) -> Shape {
        let index = index(&self.indexes, bits);
        if let Some(shape) = self.known[index][side] {
            return shape;
        }
        let span = span(bits, side);
        let shape = if span.wins(self.target) {
            Shape::Five
        } else {
            let mut grown = [Shape::Dead; SPAN];
            for (shape, gap) in grown.iter_mut().zip(span.gaps()) {
                *shape = self.shape(marked(bits, gap, side), side);
            }
            match Shape::growing_into(&grown) {
                Shape::Four if span.is_open_four(self.target) => Shape::OpenFour,
                shape => shape,
            }
        };
        *self.known[index][side].insert(shape)
    }

    fn blocks(&mut self, bits: LineBits, side: usize) -> u16 {
        let least = match self.shape(bits, side) {
            shape if shape < Shape::Three => return 0,
            Shape::WideThree => Shape::Three,
            shape => shape,
        };
        span(bits, side).gaps().filter(|&gap| self.shape(marked(bits, gap, side ^ 1), side) < least).sum()
    }
}

fn span(bits: LineBits, side: usize) -> Span {
    let with = |pair| (0..SPAN).map(|n| u16::from(bits >> (2 * n) & 0b11 == pair) << n).sum::<u16>();
    Span { own: with(1 << side) | MIDDLE, other: with(2 >> side), empty: with(0) & !MIDDLE }
}

fn marked(bits: LineBits, gap: u16, side: usize) -> LineBits {
    bits | 1 << (2 * gap.ilog2() as usize + side)
}
