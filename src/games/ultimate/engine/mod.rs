//! The engine for Ultimate, which is too large to solve. docs/engine.md describes it.
//!
//! All of its arithmetic is in integers, so it plays the same natively and in wasm.

pub mod board;
pub mod chance;
mod evaluation;
mod line;
pub mod network;
mod node;
mod ordering;
mod proof;
mod pruning;
mod ranking;
pub mod search;
pub mod small;
mod translation;

use crate::board::{Mark, Move};
use crate::games::alpha_beta::budget::Budget;
use crate::games::alpha_beta::proof::{Claim, prove};
use crate::games::alpha_beta::score::{LOGIT, Score, is_decisive};
use crate::games::alpha_beta::table::TranspositionTable;
use crate::games::{BEST_LINES, Choice, Effort, Engine, Evaluation, Position, Strength};
use crate::prelude::*;
use alloc::boxed::Box;
pub use board::Board;
use board::CellMove;
use chance::EVALUATION_NODES;
use core::cmp::Reverse;
use network::Network;
#[cfg(test)]
pub use node::Node;
use proof::Prover;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use search::Search;

/// For each move of a line that has to be searched.
const LINE_NODES: u64 = 10_000;

/// The nodes to search, and how far behind the best a move may be and still be picked.
fn effort(strength: Strength, board: &Board) -> (u64, Score) {
    const MASTER_NODES: u64 = 6_500_000;
    match (strength, board.room()) {
        (Strength::Medium, _) => (0, LOGIT / 12),
        (Strength::Hard, _) => (100, LOGIT / 6),
        (Strength::Strong, _) => (500, LOGIT / 8),
        (Strength::Expert, _) => (4_000, LOGIT / 10),
        (Strength::Champion, _) => (30_000, LOGIT / 16),
        (Strength::Master, _) if board.moves().count() == 1 => (0, 0),
        // Master varies the first six marks of a game, and the first two most.
        (Strength::Master, 80..) => (MASTER_NODES, LOGIT / 8),
        (Strength::Master, 76..) => (MASTER_NODES, LOGIT / 16),
        (Strength::Master, _) => (MASTER_NODES, 0),
    }
}

/// Holds the network, and memory that each search clears.
pub struct UltimateEngine {
    network: Network,
    table: TranspositionTable<CellMove>,
}

pub fn network() -> Network {
    Network::new(include_bytes!("weights.bin"))
}

impl UltimateEngine {
    pub fn boxed() -> Box<dyn Engine> {
        Box::new(Self { network: network(), table: TranspositionTable::default() })
    }
}

impl Engine for UltimateEngine {
    fn choose(&mut self, position: &Position, strength: Strength, seed: u64) -> Option<Choice> {
        let board = Board::of(position)?;
        let (nodes, margin) = effort(strength, &board);
        let mut search = Search::new(&self.network, self.table.cleared(nodes), Budget::of(nodes));
        let ranking = search.rank(&board, margin);
        // Of proven results, only the quickest win or the slowest loss will do.
        let equals = if is_decisive(ranking.first()?.score) { 1 } else { ranking.len() as u32 };
        // `SmallRng` would be another generator in wasm than natively.
        let picked = Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..equals);
        Some(Choice { mv: ranking[picked as usize].mv.to_move(), nodes: search.budget.nodes })
    }

    fn strongest(
        &mut self,
        position: &Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<(Choice, Vec<Move>)> {
        let board = Board::of(position)?;
        let mut search = Search::new(&self.network, self.table.cleared(u64::MAX), Budget::until(stop));
        let best = *search.rank(&board, 0).first()?;
        let choice = Choice { mv: best.mv.to_move(), nodes: search.budget.nodes };
        let line = search.line(&board, best.mv, is_decisive(best.score), 0);
        Some((choice, position.legal_prefix(line.into_iter().map(CellMove::to_move))))
    }

    fn evaluate(&mut self, position: &Position, effort: Effort) -> Evaluation {
        let Some(board) = Board::of(position) else { return Evaluation::default() };
        let nodes = effort.nodes(EVALUATION_NODES);
        let mut search = Search::new(&self.network, self.table.cleared(nodes), Budget::of(nodes));
        let mut evaluated = search.evaluate(&board);
        let assessment =
            |mv| evaluated.iter().find(|&&(other, _)| other == mv).map(|&(_, assessment)| assessment);
        let moves = board.moves().filter_map(|mv| Some((mv.to_move(), assessment(mv)?))).collect();
        evaluated.sort_by_key(|(_, assessment)| Reverse(assessment.sort_key()));
        let (depth, nodes) = (search.depth, effort.min(Effort::USUAL.more()).nodes(LINE_NODES));
        let lines = evaluated.iter().take(BEST_LINES).map(|&(mv, assessment)| {
            let line = search.line(&board, mv, matches!(assessment.percent(), 0 | 100), nodes);
            position.legal_prefix(line.into_iter().map(CellMove::to_move))
        });
        Evaluation { moves, lines: lines.collect(), depth }
    }

    fn forces_win(
        &mut self,
        position: &Position,
        winner: Mark,
        turns: u8,
        budget: &mut Budget,
    ) -> Option<bool> {
        let claim = Claim { by_mover: position.turn() == winner, turns };
        prove(&mut Prover::new(&self.network, &Board::of(position)?), claim, &mut self.table, budget)
    }
}
