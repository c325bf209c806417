//! What each move is worth: a result where one can be proven, and otherwise a chance.

use super::board::{Board, CellMove};
use super::chance::percent;
use super::node::Node;
use super::pruning::TO_THE_END;
use super::ranking::Ranked;
use super::search::Search;
use crate::games::alpha_beta::proven_value;
use crate::games::alpha_beta::score::{WIN, is_decisive};
use crate::games::{Assessment, Chance};
use crate::prelude::*;

/// With no more cells left than this, half of the nodes go to following every line to its end.
const ENDGAME_ROOM: u32 = 32;

impl Search<'_> {
    pub fn evaluate(&mut self, board: &Board) -> Vec<(CellMove, Assessment)> {
        let (root, limit) = (Node::root(self.network, board), self.budget.limit);
        let is_endgame = board.room() <= ENDGAME_ROOM;
        if is_endgame {
            self.budget.limit /= 2;
        }
        let ranking = self.rank(board, 2 * WIN);
        self.budget.limit = limit;
        let evaluated = ranking.into_iter().map(|Ranked { mv, score }| {
            let proven = if is_decisive(score) {
                Some(score)
            } else if is_endgame {
                let child = self.child(&root, mv);
                self.score(&child, TO_THE_END, -1, 1).map(|score| -score)
            } else {
                None
            };
            (
                mv,
                proven.map_or(Assessment::Estimate(Chance::new(percent(score))), |score| {
                    Assessment::Proven(proven_value(score))
                }),
            )
        });
        evaluated.collect()
    }
}
