//! The order in which a search tries the moves of a position.

use super::board::Side;
use crate::board::{Square, Squares};
use alloc::vec::Vec;

/// No history score grows past this.
const MAX_HISTORY: i32 = 1 << 12;

pub struct Ordering {
    /// The moves that are left, for each position on the way from the root: a priority, then eight bits of square.
    waiting: Vec<i32>,
    /// The history heuristic: how often each side's move to each square was the best of late.
    history: [[i32; Squares::CAPACITY]; 2],
}

/// Where one position's moves begin.
#[derive(Clone, Copy)]
pub struct List(usize);

impl Default for Ordering {
    fn default() -> Self {
        Self { waiting: Vec::new(), history: [[0; _]; 2] }
    }
}

impl Ordering {
    /// The highest history score adds `weight` to a priority. The list has to be [closed](Self::close) before an earlier list is used again.
    #[inline(always)]
    pub fn open(
        &mut self,
        side: Side,
        moves: Squares,
        priority: impl Fn(Square) -> i32,
        weight: i32,
    ) -> List {
        let (list, history) = (List(self.waiting.len()), &self.history[side]);
        self.waiting.resize(list.0 + moves.len(), 0);
        for (square, slot) in moves.into_iter().zip(&mut self.waiting[list.0..]) {
            let bonus = (history[usize::from(square.0)] * weight) >> MAX_HISTORY.ilog2();
            *slot = (priority(square) + bonus) << 8 | i32::from(square.0);
        }
        list
    }

    /// The most promising move that is left, and its priority.
    pub fn take(&mut self, List(start): List) -> Option<(Square, i32)> {
        let moves = &self.waiting[start..];
        let best = moves.iter().copied().reduce(i32::max)?;
        self.waiting.swap_remove(start + moves.iter().position(|&mv| mv == best)?);
        Some((Square(best as u8), best >> 8))
    }

    pub fn close(&mut self, List(start): List) {
        self.waiting.truncate(start);
    }

    /// Moves a square's history score up or down. The nearer it is to that limit, the less it moves.
    pub fn learn(&mut self, side: Side, square: Square, change: i32) {
        let (history_score, change) =
            (&mut self.history[side][usize::from(square.0)], change.clamp(-1000, 1000));
        *history_score += change - *history_score * change.abs() / MAX_HISTORY;
    }
}
