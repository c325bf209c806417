//! The play that a search expects.

use super::board::{Board, CellMove};
use super::search::Search;
use crate::games::OPEN_LINE_PLIES;
use crate::games::alpha_beta::budget::Budget;
use alloc::vec::Vec;

impl Search<'_> {
    /// From `first` on, and to the end if that `is_won` by either side. Where the table has no move, or a win is to be
    /// played out, it searches so many `nodes`.
    pub fn line(&mut self, board: &Board, first: CellMove, is_won: bool, nodes: u64) -> Vec<CellMove> {
        let (mut line, mut board) = (Vec::from([first]), board.after(&board.change(first)));
        while !board.large.opponent.has_won() && (is_won || line.len() < OPEN_LINE_PLIES) {
            self.budget = Budget::of(nodes);
            let known = self.known_move(&board).filter(|&mv| !is_won && board.moves().any(|it| it == mv));
            let Some(mv) = known.or_else(|| Some(self.rank(&board, 0).first()?.mv)) else { break };
            board = board.after(&board.change(mv));
            line.push(mv);
        }
        line
    }
}
