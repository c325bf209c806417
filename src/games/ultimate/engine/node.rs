//! A position in the search, with what the network makes of it.
//!
//! Nearly all of a search's time is spent here, in loops that the compiler turns into vector
//! instructions. In wasm it has to be told that it may.

use super::board::{Board, CellMove, Large};
use super::network::{Network, Sums};
use crate::games::alpha_beta::score::{SURE, Score, WIN};

pub struct Node {
    sums: Sums,
    pub board: Board,
    /// The score without any search.
    pub static_eval: Score,
    /// The static evaluation is the true result.
    pub settled: bool,
    /// The plies from the root.
    pub ply: i32,
}

impl Node {
    pub fn root(network: &Network, board: &Board) -> Self {
        Self::new(network, *board, network.sums(board), 0)
    }

    pub fn child(&self, network: &Network, mv: CellMove) -> Self {
        let change = self.board.change(mv);
        Self::new(network, self.board.after(&change), network.sums_after(&self.sums, &change), self.ply + 1)
    }

    /// What a move is worth to the mover, without search, and without the cost of a whole child.
    pub fn static_eval_after(&self, network: &Network, mv: CellMove) -> Score {
        let change = self.board.change(mv);
        let (least, most) = limits(change.large, self.ply + 1);
        if least == most {
            return -least;
        }
        -network.evaluate(&network.sums_after(&self.sums, &change), change.large).max(least).min(most)
    }

    #[inline(always)]
    fn new(network: &Network, board: Board, sums: Sums, ply: i32) -> Self {
        let (least, most) = limits(board.large, ply);
        let static_eval = network.evaluate(&sums, board.large).max(least).min(most);
        Self { sums, board, static_eval, settled: least == most, ply }
    }
}

/// The least and the most that a static evaluation may say. They are equal where the result is plain.
#[inline(always)]
fn limits(large: Large, ply: i32) -> (Score, Score) {
    if large.opponent.has_won() {
        (ply - WIN, ply - WIN)
    } else if large.wins_in_one() {
        (WIN - ply - 1, WIN - ply - 1)
    } else {
        (
            if large.opponent.can_still_win() { -SURE } else { 0 },
            if large.mover.can_still_win() { SURE } else { 0 },
        )
    }
}
