//! A position as the model sees it, with what it should learn there.

use crate::model::logistic;
use crate::self_play::Record;
use tictactoe::internals::Square;
use tictactoe::internals::grid_engine::board::Board;
use tictactoe::internals::grid_engine::class::CLASSES;
use tictactoe::internals::grid_engine::knowledge::Knowledge;
use tictactoe::internals::grid_engine::policy::features;
use tictactoe::internals::score::{LOGIT, is_loss};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const LAMBDA: f32 = 0.8;

pub struct Sample {
    /// How many squares have each class, for the mover and for the waiter.
    pub classes: [Vec<(u16, u8)>; 2],
    pub pressure: usize,
    /// The result that the mover can expect, from 0 to 1.
    pub target: f32,
    /// The policy's features of each candidate, with the best move's first. There are none in a lost position.
    pub moves: Vec<[u16; 4]>,
}

impl Sample {
    fn new(board: &Board, target: f32, best: Option<Square>) -> Self {
        let classes = [board.mover(), board.waiter()].map(|side| {
            let mut counts = [0; CLASSES];
            board
                .empty()
                .into_iter()
                .for_each(|square| counts[board.prospects(square).classes[side].index()] += 1);
            (0..).zip(counts).filter(|&(_, count)| count > 0).collect()
        });
        let (candidates, features) = (board.candidates(), features(board));
        let best = best.filter(|&best| candidates.contains(best));
        let moves = best.into_iter().flat_map(|best| [best].into_iter().chain(candidates - best));
        let moves = moves.map(|square| features(square).map(|index| index as u16)).collect();
        Self { classes, pressure: board.pressure() as usize, target, moves }
    }
}

/// The positions of a game that a search could have to evaluate.
pub fn samples(record: &Record, knowledge: &Knowledge) -> Vec<Sample> {
    let mut board = knowledge.empty_board(record.game.size, record.game.size);
    record.game.moves.iter().for_each(|&square| board.play(square));
    let (mut samples, mut later) = (Vec::new(), record.game.result(knowledge));
    for (best, &played) in record.searches.iter().rev().zip(record.game.moves.iter().rev()) {
        board.undo();
        let own = logistic(best.score as f32 / LOGIT as f32);
        let target =
            later.filter(|_| played == best.square).map_or(own, |later| own + LAMBDA * (1.0 - later - own));
        later = Some(target);
        if board.plain_result().is_none() && board.forced_move().is_none() {
            samples.push(Sample::new(&board, target, (!is_loss(best.score)).then_some(best.square)));
        }
    }
    samples
}
