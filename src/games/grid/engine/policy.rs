//! The learnt guess at how likely each move is to be the best, which orders and prunes the search.

use super::board::Board;
use super::class::CLASSES;
use super::layout::place;
use super::threats::PRESSURES;
use crate::board::Square;
use alloc::vec::Vec;

/// The difference in priority between two moves, of which one is e times as likely.
pub const PRIORITY_ONE: i32 = 16;

/// Further than this, one distance is as good as another.
const FAR: usize = 5;
const OFFSETS: usize = (FAR + 1) * (FAR + 1);
/// For the mover's class on a square, the waiter's, and its offset from each of the last two moves.
pub const WEIGHTS_BY_PRESSURE: usize = 2 * CLASSES + 2 * OFFSETS;
pub const WEIGHTS: usize = PRESSURES * WEIGHTS_BY_PRESSURE;

pub struct Policy(Vec<i8>);

impl Policy {
    /// Takes one signed byte a weight.
    pub fn new(weights: &[u8]) -> Self {
        Self(weights.iter().map(|weight| weight.cast_signed()).collect())
    }

    /// Gives each move of this position its priority.
    pub fn priorities(&self, board: &Board) -> impl Fn(Square) -> i32 {
        let features = features(board);
        move |square| features(square).into_iter().map(|index| i32::from(self.0[index])).sum()
    }
}

/// Gives the numbers of the weights that apply to each move.
#[inline(always)]
pub fn features(board: &Board) -> impl Fn(Square) -> [usize; 4] {
    let start = board.pressure() as usize * WEIGHTS_BY_PRESSURE;
    let recent = board.recent().map(|square| square.map_or((-99, -99), place));
    move |square| {
        let (classes, (column, row)) = (board.prospects(square).classes, place(square));
        let offset = |(from_column, from_row): (i32, i32)| {
            let clip = |distance: u32| (distance as usize).min(FAR);
            (FAR + 1) * clip(column.abs_diff(from_column)) + clip(row.abs_diff(from_row))
        };
        [
            start + classes[board.mover()].index(),
            start + CLASSES + classes[board.waiter()].index(),
            start + 2 * CLASSES + offset(recent[0]),
            start + 2 * CLASSES + OFFSETS + offset(recent[1]),
        ]
    }
}
