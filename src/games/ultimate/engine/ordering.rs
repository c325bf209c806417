//! The order in which moves are searched: by their static evaluations, nudged by how they have fared elsewhere.

use super::board::CellMove;
use crate::games::alpha_beta::score::{LOGIT, Score, is_decisive};
use alloc::{vec, vec::Vec};

/// The most by which the history heuristic changes a move's priority.
const HISTORY_WEIGHT: Score = LOGIT / 8;
/// The history score of a move that has always been the best so far.
const MAX_HISTORY: i32 = 1024;

pub struct Ordering {
    /// For each ply, the moves that are still to be searched there, with their priorities.
    waiting: Vec<Vec<(Score, CellMove)>>,
    /// A running average for each side, board and cell.
    history: [[[i32; 9]; 9]; 2],
}

impl Default for Ordering {
    fn default() -> Self {
        Self { waiting: vec![Vec::new(); 81], history: Default::default() }
    }
}

impl Ordering {
    pub fn clear(&mut self, ply: i32) {
        self.waiting[ply as usize].clear();
    }

    pub fn add(&mut self, ply: i32, mv: CellMove, static_eval: Score) {
        let bonus = if is_decisive(static_eval) {
            0
        } else {
            *self.history_score(ply, mv) * HISTORY_WEIGHT / MAX_HISTORY
        };
        self.waiting[ply as usize].push((static_eval + bonus, mv));
    }

    pub fn take_best(&mut self, ply: i32) -> Option<(Score, CellMove)> {
        let waiting = &mut self.waiting[ply as usize];
        let (index, _) = waiting.iter().enumerate().max_by_key(|&(_, &(priority, _))| priority)?;
        Some(waiting.swap_remove(index))
    }

    /// Notes whether a move was the best so far. The deeper the search, the more that counts.
    pub fn learn(&mut self, ply: i32, mv: CellMove, depth: i32, was_best: bool) {
        let history_score = self.history_score(ply, mv);
        *history_score +=
            (if was_best { MAX_HISTORY } else { -MAX_HISTORY } - *history_score) * depth.min(16) / 64;
    }

    fn history_score(&mut self, ply: i32, mv: CellMove) -> &mut i32 {
        &mut self.history[ply as usize % 2][usize::from(mv.board)][usize::from(mv.cell)]
    }
}
