//! A position as the network sees it, with what it should learn there.

use crate::game::Game;
use crate::gradient::logistic;
use crate::self_play::PlayedGame;
use bytemuck::cast;
use tictactoe::internals::Square;
use tictactoe::internals::grid_engine::board::Board;
use tictactoe::internals::grid_engine::policy::features;
use tictactoe::internals::grid_engine::tables::Tables;
use tictactoe::internals::score::{LOGIT, is_loss};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const LAMBDA: f32 = 0.8;

pub struct Sample {
    /// Each empty square, with its patterns as the mover sees them. The squares of `moves` come first.
    pub squares: Box<[(Square, [u16; 4])]>,
    /// The policy's features of each candidate, with the best move's first. There are none in a lost position.
    pub moves: Box<[[u16; 5]]>,
    pub pressure: usize,
    /// The result that the mover can expect, from 0 to 1.
    pub target: f32,
}

impl Sample {
    fn new(board: &Board, tables: &Tables, target: f32, best: Option<Square>) -> Self {
        let (candidates, features) = (board.candidates(), features(board));
        let best = best.filter(|&best| candidates.contains(best));
        let moves: Vec<_> =
            best.into_iter().flat_map(|best| [best].into_iter().chain(candidates - best)).collect();
        let others = moves.iter().fold(board.empty(), |others, &square| others - square);
        let for_mover =
            |pattern: u16| [pattern, tables.patterns.all[usize::from(pattern)].swapped][board.mover()];
        let patterns = |square| -> [u16; 4] { cast(board.prospects(square).patterns.to_le()) };
        let squares = moves.iter().copied().chain(others);
        Self {
            squares: squares.map(|square| (square, patterns(square).map(for_mover))).collect(),
            moves: moves.iter().map(|&square| features(square).map(|index| index as u16)).collect(),
            pressure: board.pressure() as usize,
            target,
        }
    }
}

/// The positions of a game that a search could have to evaluate.
pub fn samples(source: &PlayedGame, tables: &Tables) -> Vec<Sample> {
    let mut board = Game::new(source.game.size).board(tables);
    source.game.moves.iter().for_each(|&square| board.play(square));
    let (mut samples, mut later) = (Vec::new(), source.game.result(tables));
    for (best, &played) in source.searches.iter().rev().zip(source.game.moves.iter().rev()) {
        board.undo();
        let own = logistic(best.score as f32 / LOGIT as f32);
        let target =
            later.filter(|_| played == best.square).map_or(own, |later| own + LAMBDA * (1.0 - later - own));
        later = Some(target);
        if board.plain_result().is_none() && board.forced_moves().is_none() {
            samples.push(Sample::new(&board, tables, target, (!is_loss(best.score)).then_some(best.square)));
        }
    }
    samples
}
