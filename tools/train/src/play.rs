//! Self-play, which makes the positions to learn from.

use crate::model::logistic;
use rand::{RngExt, rngs::SmallRng, seq::IteratorRandom};
use tictactoe::internals::score::{LOGIT, is_decisive};
use tictactoe::internals::ultimate_engine::board::Board;
use tictactoe::internals::ultimate_engine::network::Network;
use tictactoe::internals::ultimate_engine::search::Search;
use tictactoe::internals::ultimate_engine::small::ALL;
use tictactoe::internals::{Budget, TranspositionTable};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const LAMBDA: f32 = 0.9;
/// How often a move after the opening is a random one, so that bad positions are learnt too.
const RANDOM_MOVES: f64 = 0.03;

/// A position, and the result that its mover can expect, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub target: f32,
}

/// Whether the mover is about to win, or nobody can.
pub fn is_over(board: &Board) -> bool {
    board.large.wins_in_one() || !(board.large.mover.can_still_win() || board.large.opponent.can_still_win())
}

/// The mover's result in a game that is over.
pub fn result(board: &Board) -> f32 {
    if board.large.wins_in_one() { 1.0 } else { 0.5 }
}

pub fn game(network: &Network, nodes: u64, rng: &mut SmallRng) -> Vec<Sample> {
    let opening = rng.random_range(1..=8);
    let (mut board, mut table) = (Board::new([[0; 2]; 9], ALL), TranspositionTable::default());
    // Each sample, and whether the move after it was the search's own.
    let mut steps = Vec::new();
    while !is_over(&board) {
        let best = Search::new(network, table.cleared(nodes), Budget::of(nodes)).rank(&board, 0)[0];
        let random = steps.len() < opening || is_decisive(best.score) || rng.random_bool(RANDOM_MOVES);
        let mv = if random { board.moves().choose(rng).unwrap_or(best.mv) } else { best.mv };
        steps.push((Sample { board, target: logistic(best.score as f32 / LOGIT as f32) }, !random));
        board = board.after(&board.change(mv));
    }
    let mut later = result(&board);
    for (sample, followed) in steps.iter_mut().rev() {
        if *followed {
            sample.target += LAMBDA * (1.0 - later - sample.target);
        }
        later = sample.target;
    }
    steps.into_iter().map(|(sample, _)| sample).collect()
}
