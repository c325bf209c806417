//! The order in which a search tries the moves of a position.

use super::board::{Board, Side};
use super::knowledge::Knowledge;
use crate::board::{Square, Squares};
use alloc::vec::Vec;

/// No record of a square grows past this.
const FULL_RECORD: i32 = 1 << 12;

pub struct Ordering {
    /// The moves that are left, for each position on the way from the root: a priority, then eight bits of square.
    waiting: Vec<i32>,
    /// How often each side's move to each square was the best of late.
    records: [[i32; Squares::CAPACITY]; 2],
}

/// Where one position's moves begin.
#[derive(Clone, Copy)]
pub struct List(usize);

impl Default for Ordering {
    fn default() -> Self {
        Self { waiting: Vec::new(), records: [[0; _]; 2] }
    }
}

impl Ordering {
    /// It has to be [closed](Self::close) before an earlier list is used again.
    pub fn open(&mut self, knowledge: &Knowledge, board: &Board, moves: Squares) -> List {
        let (list, priority) = (List(self.waiting.len()), knowledge.policy.priorities(board));
        let (records, weight) = (&self.records[board.mover()], knowledge.tuning.record_weight);
        for square in moves {
            let bonus = records[usize::from(square.0)] * weight / FULL_RECORD;
            self.waiting.push((priority(square) + bonus) << 8 | i32::from(square.0));
        }
        list
    }

    /// The most promising move that is left, and its priority.
    #[cfg_attr(worker, target_feature(enable = "simd128"))]
    pub fn take(&mut self, List(start): List) -> Option<(Square, i32)> {
        let moves = &self.waiting[start..];
        let best = moves.iter().copied().reduce(i32::max)?;
        self.waiting.swap_remove(start + moves.iter().position(|&mv| mv == best)?);
        Some((Square(best as u8), best >> 8))
    }

    pub fn close(&mut self, List(start): List) {
        self.waiting.truncate(start);
    }

    /// Moves a square's record up or down, the less the further it is there already.
    pub fn learn(&mut self, side: Side, square: Square, change: i32) {
        let (record, change) = (&mut self.records[side][usize::from(square.0)], change.clamp(-1000, 1000));
        *record += change - *record * change.abs() / FULL_RECORD;
    }
}
