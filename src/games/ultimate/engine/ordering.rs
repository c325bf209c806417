//! The order in which moves are searched: by their static evaluations, nudged by how they have fared elsewhere.

use super::board::Ply;
use crate::games::alpha_beta::score::{LOGIT, Score, is_decisive};
use alloc::{vec, vec::Vec};

/// The most by which a move's record changes its promise.
const HISTORY_WEIGHT: Score = LOGIT / 8;
/// The record of a move that has always been the best so far.
const PERFECT: i32 = 1024;

pub struct Ordering {
    /// For each height, the moves that are still to be searched there, with their promise.
    waiting: Vec<Vec<(Score, Ply)>>,
    /// A running average for each side, board and cell.
    records: [[[i32; 9]; 9]; 2],
}

impl Default for Ordering {
    fn default() -> Self {
        Self { waiting: vec![Vec::new(); 81], records: Default::default() }
    }
}

impl Ordering {
    pub fn clear(&mut self, height: i32) {
        self.waiting[height as usize].clear();
    }

    pub fn add(&mut self, height: i32, ply: Ply, static_eval: Score) {
        let bonus =
            if is_decisive(static_eval) { 0 } else { *self.record(height, ply) * HISTORY_WEIGHT / PERFECT };
        self.waiting[height as usize].push((static_eval + bonus, ply));
    }

    pub fn take_best(&mut self, height: i32) -> Option<(Score, Ply)> {
        let waiting = &mut self.waiting[height as usize];
        let (index, _) = waiting.iter().enumerate().max_by_key(|&(_, &(priority, _))| priority)?;
        Some(waiting.swap_remove(index))
    }

    /// Notes whether a move was the best so far. The deeper the search, the more that counts.
    pub fn learn(&mut self, height: i32, ply: Ply, depth: i32, was_best: bool) {
        let record = self.record(height, ply);
        *record += (if was_best { PERFECT } else { -PERFECT } - *record) * depth.min(16) / 64;
    }

    fn record(&mut self, height: i32, ply: Ply) -> &mut i32 {
        &mut self.records[height as usize % 2][usize::from(ply.board)][usize::from(ply.cell)]
    }
}
