//! The engine for four and five in a row. docs/grid-engine.md describes it.
//!
//! It uses only integers and exactly rounded floating point, so it plays the same natively and in wasm.

pub mod board;
pub mod class;
pub mod knowledge;
pub mod layout;
mod line;
pub mod network;
mod ordering;
pub mod pattern;
pub mod policy;
pub mod proof;
pub mod ranking;
pub mod search;
pub mod shape;
pub mod tables;
pub mod threats;
mod translation;
pub mod tuning;
mod vcf;
pub mod weights;

use crate::board::{Mark, Move, Square, Symmetry};
use crate::games::alpha_beta::budget::Budget;
use crate::games::alpha_beta::proof::{Claim, prove};
use crate::games::alpha_beta::score::{LOGIT, Score, is_decisive, is_loss, is_win};
use crate::games::alpha_beta::table::TranspositionTable;
use crate::games::alpha_beta::{chance, proven_value};
use crate::games::{
    Assessment, BEST_LINES, Chance, Choice, Effort, Engine, Evaluation, Game, Position, Strength, Target,
};
use crate::prelude::*;
use alloc::boxed::Box;
use board::Board;
use knowledge::Knowledge;
use network::Evaluator;
use proof::Prover;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use ranking::Ranked;
use search::Search;
use translation::Translation;
use tuning::MASTER_NODES;

/// Where few squares are left in play, Master needs no more than this for each.
const NODES_BY_SQUARE: u64 = 10_000;
const EVALUATION_NODES: u64 = 180_000;
const ENDGAME_NODES: u64 = 1_500_000;

/// It takes 16 MB.
const LASTING_SLOTS: usize = 1 << 20;

/// For each move of a line that has to be searched.
const LINE_NODES: u64 = 1000;

/// How many moves are compared to vary the play, and how many are evaluated on a dense board.
const COMPARED: usize = 4;
const FEW: usize = 3;

/// With no more squares than this left in play, an evaluation first tries to search to the end of the game.
const ENDGAME_SQUARES: usize = 16;

/// The nodes to search, and how far behind the best a move may be and still be picked.
fn effort(strength: Strength, board: &Board, marks: usize) -> (u64, Score) {
    let master_nodes = MASTER_NODES.min(NODES_BY_SQUARE * board.live().len() as u64);
    match (strength, marks) {
        _ if board.forced_moves().is_some_and(|blocks| blocks.len() < 2) => (0, 0),
        (Strength::Medium, _) => (0, 5 * LOGIT / 2),
        (Strength::Hard, _) => (100, 2 * LOGIT / 5),
        (Strength::Strong, _) => (400, LOGIT / 5),
        (Strength::Expert, _) => (1_400, LOGIT / 8),
        (Strength::Champion, _) => (5_500, LOGIT / 16),
        (Strength::Master, ..4) => (master_nodes, LOGIT / 8),
        (Strength::Master, _) => (master_nodes, 0),
    }
}

/// Plays one game.
pub struct GridEngine {
    knowledge: Knowledge,
    /// Each search that is bounded by nodes clears it, so that a result depends on its arguments alone.
    table: TranspositionTable<Square>,
    /// Searches that are bounded by time build on each other.
    lasting_table: Option<TranspositionTable<Square>>,
}

impl GridEngine {
    pub fn boxed(game: Game) -> Box<dyn Engine> {
        let knowledge = Knowledge::learnt(Target::of(game));
        Box::new(Self { knowledge, table: TranspositionTable::default(), lasting_table: None })
    }
}

impl Engine for GridEngine {
    fn choose(&mut self, position: &Position, strength: Strength, seed: u64) -> Option<Choice> {
        // `SmallRng` would be another generator in wasm than natively.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        // A search of the turned board meets equal moves in another order, so the same game is seldom played twice.
        let translation = Translation::new(position, Symmetry::nth(rng.random_range(0..8)))?;
        let board = translation.board(&self.knowledge);
        let (nodes, margin) =
            effort(strength, &board, (position.held(Mark::X) | position.held(Mark::O)).len());
        let mut search =
            Search::new(&self.knowledge, board, self.table.cleared(4 * nodes), Budget::of(nodes));
        let ranking = search.rank(if margin > 0 { COMPARED } else { 1 });
        let best = ranking.first()?.score;
        // Of proven results, only the quickest win or the slowest loss will do.
        let least = if is_decisive(best) { best } else { best - margin };
        let equals = ranking.iter().take_while(|ranked| ranked.score >= least).count() as u32;
        let picked = ranking[rng.random_range(0..equals) as usize];
        Some(Choice { mv: translation.move_to(picked.square)?, nodes: search.budget.nodes })
    }

    fn strongest(
        &mut self,
        position: &Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<(Choice, Vec<Move>)> {
        let translation = Translation::new(position, Symmetry::nth(0))?;
        let board = translation.board(&self.knowledge);
        let table = self.lasting_table.get_or_insert_with(|| TranspositionTable::with_slots(LASTING_SLOTS));
        let mut search = Search::new(&self.knowledge, board, table, Budget::until(stop));
        let best = *search.rank(1).first()?;
        let choice = Choice { mv: translation.move_to(best.square)?, nodes: search.budget.nodes };
        Some((choice, translation.line(search.line(best, 0))))
    }

    fn evaluate(&mut self, position: &Position, effort: Effort) -> Evaluation {
        let Some(translation) = Translation::new(position, Symmetry::nth(0)) else {
            return Evaluation::default();
        };
        let (board, is_dense) = (translation.board(&self.knowledge), position.geometry().is_dense());
        let is_endgame = board.useful_moves().len() <= ENDGAME_SQUARES;
        let nodes = effort.nodes(if is_endgame { ENDGAME_NODES } else { EVALUATION_NODES });
        let mut search =
            Search::new(&self.knowledge, board, self.table.cleared(4 * nodes), Budget::of(nodes));
        let solved = is_endgame.then(|| search.solve()).flatten();
        let is_solved = solved.is_some();
        let ranking = solved.unwrap_or_else(|| {
            search.budget = Budget::of(effort.nodes(EVALUATION_NODES));
            search.rank(if is_dense { FEW } else { usize::MAX })
        });
        let assessment = |score| match is_solved || is_decisive(score) {
            true => Assessment::Proven(proven_value(score)),
            false => Assessment::Estimate(Chance::new(chance::percent(score))),
        };
        let listed = if is_dense { assessment_listing(&ranking) } else { &ranking };
        let evaluated =
            |ranked: &Ranked| Some((translation.move_to(ranked.square)?, assessment(ranked.score)));
        let mut moves: Vec<_> = listed.iter().filter_map(evaluated).collect();
        moves.sort_unstable_by_key(|(mv, _)| mv.target());
        let (depth, nodes) = (search.depth, effort.min(Effort::USUAL.more()).nodes(LINE_NODES));
        let lines =
            listed.iter().take(BEST_LINES).map(|&ranked| translation.line(search.line(ranked, nodes)));
        Evaluation { moves, lines: lines.collect(), depth }
    }

    fn forces_win(
        &mut self,
        position: &Position,
        winner: Mark,
        turns: u8,
        budget: &mut Budget,
    ) -> Option<bool> {
        let board = Translation::new(position, Symmetry::nth(0))?.board(&self.knowledge);
        let claim = Claim { by_mover: position.turn() == winner, turns };
        prove(
            &mut Prover { board, evaluator: Evaluator::new(&self.knowledge.network) },
            claim,
            &mut self.table,
            budget,
        )
    }
}

/// The best few. Beside a win no other move matters, and a loss only where all moves lose.
fn assessment_listing(ranking: &[Ranked]) -> &[Ranked] {
    let matters =
        |ranked: &&Ranked| is_win(ranked.score) == is_win(ranking[0].score) && !is_loss(ranked.score);
    &ranking[..1 + ranking[1..].iter().take(FEW - 1).take_while(matters).count()]
}
