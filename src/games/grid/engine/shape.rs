//! What a mark on an empty square would make along one line.
//!
//! The names are those of five in a row: a "four" is one mark short of a line, whatever its length.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

/// How far along a line a mark can matter.
pub const REACH: usize = 4;
const CENTRE: usize = 1 << REACH;
const SPAN: usize = 2 * REACH + 1;

/// From weakest to strongest. A blocked shape can never become an open four, and a wide one can grow in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Dead,
    BlockedOne,
    One,
    BlockedTwo,
    Two,
    WideTwo,
    WidestTwo,
    BlockedThree,
    WideBlockedThree,
    Three,
    WideThree,
    Four,
    OpenFour,
    Five,
}

pub const SHAPES: usize = Shape::Five as usize + 1;

/// Two bits for each of the eight squares around one in a line: a bit for each side's mark, and both for the
/// edge of the board.
pub type Neighbours = u16;

/// Both sides' shapes for all neighbours, four bits each, with the first side's lowest.
pub fn table(line_length: usize) -> Box<[u8; 1 << 16]> {
    let mut finder = Finder { line_length, known: vec![None; 1 << (2 * SPAN)] };
    boxed_table(|neighbours| {
        let bits = |side: usize| {
            let packed: usize = (0..2 * REACH).map(|n| (neighbours >> (2 * n + side) & 1) << n).sum();
            packed % CENTRE + packed / CENTRE * 2 * CENTRE
        };
        let (first, second) = (bits(0), bits(1));
        let mut shape = |own: usize, blocked: usize| finder.shape(own & !blocked | CENTRE, blocked) as u8;
        shape(first, second) | shape(second, first) << 4
    })
}

/// A table that is filled on the heap, as it may be too large for the stack.
pub fn boxed_table<T, const N: usize>(entry: impl FnMut(usize) -> T) -> Box<[T; N]> {
    let entries: Box<[T]> = (0..N).map(entry).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("it has N entries"))
}

struct Finder {
    line_length: usize,
    known: Vec<Option<Shape>>,
}

impl Finder {
    /// Takes a bit for each of nine squares. A shape is defined by the shapes that one more mark makes of it.
    fn shape(&mut self, own: usize, blocked: usize) -> Shape {
        use Shape::*;
        if let Some(shape) = self.known[own << SPAN | blocked] {
            return shape;
        }
        let line = (1 << self.line_length) - 1;
        if (REACH + 1 - self.line_length..=REACH).any(|start| own >> start & line == line) {
            return Five;
        }
        let empty = (0..SPAN).map(|n| 1 << n).filter(|bit| (own | blocked) & bit == 0);
        let grown: Vec<_> = empty.map(|bit| self.shape(own | bit, blocked)).collect();
        let ways = |least| grown.iter().filter(|&&shape| shape >= least).count();
        let shape = match grown.iter().max() {
            Some(Five) => [Four, OpenFour][(ways(Five) - 1).min(1)],
            Some(OpenFour) => [Three, WideThree][(ways(OpenFour) - 1).min(1)],
            Some(Four) => [BlockedThree, WideBlockedThree][usize::from(ways(Four) > 2)],
            Some(Three | WideThree) => [Two, WideTwo, WidestTwo][ways(Three).clamp(2, 4) - 2],
            Some(BlockedThree | WideBlockedThree) => BlockedTwo,
            Some(Two | WideTwo | WidestTwo) => One,
            Some(BlockedTwo) => BlockedOne,
            Some(Dead | BlockedOne | One) | None => Dead,
        };
        self.known[own << SPAN | blocked] = Some(shape);
        shape
    }
}
