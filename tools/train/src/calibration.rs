//! Whether the chances that a deep search gives come true in self-play.

use crate::play::{self, is_over};
use rand::{rngs::SmallRng, seq::IndexedRandom};
use tictactoe::internals::score::{WIN, is_decisive};
use tictactoe::internals::ultimate_engine::board::{Board, CellMove};
use tictactoe::internals::ultimate_engine::chance::{EVALUATION_NODES, percent};
use tictactoe::internals::ultimate_engine::network::Network;
use tictactoe::internals::ultimate_engine::search::Search;
use tictactoe::internals::{Budget, TranspositionTable};

const POSITIONS: usize = 400;
const PLAYING_NODES: u64 = 4_000;

/// Evaluates every move of one position from each of many games, and plays each move out. Prints the
/// favourite's mean chance and mean result, by bands of ten percent.
pub fn report(network: &Network, rng: &mut SmallRng) {
    let (mut table, mut bands) = (TranspositionTable::default(), [const { Vec::new() }; 5]);
    for _ in 0..POSITIONS {
        let Some(board) = play::game(network, 500, rng).choose(rng).map(|sample| sample.board) else {
            continue;
        };
        let ranking = Search::new(network, table.cleared(EVALUATION_NODES), Budget::of(EVALUATION_NODES))
            .rank(&board, 2 * WIN);
        // A score of exactly 0 is mostly a draw that is all but proven, and would flatter the first band.
        for ranked in ranking.into_iter().filter(|ranked| ranked.score != 0 && !is_decisive(ranked.score)) {
            let chance = percent(ranked.score.abs());
            let theirs = played_out(network, &mut table, board.after(&board.change(ranked.mv)));
            let result = if ranked.score > 0 { 1.0 - theirs } else { theirs };
            bands[usize::from(chance.min(99) - 50) / 10].push((f32::from(chance), 100.0 * result));
        }
    }
    for band in bands {
        let mean = |sum: f32| sum / band.len() as f32;
        let (said, got) = (band.iter().map(|pair| pair.0).sum(), band.iter().map(|pair| pair.1).sum());
        println!("{} moves evaluated at {:.0}% scored {:.0}%", band.len(), mean(said), mean(got));
    }
}

/// The mover's result when the engine plays both sides.
fn played_out(network: &Network, table: &mut TranspositionTable<CellMove>, board: Board) -> f32 {
    if is_over(&board) {
        return play::result(&board);
    }
    let best =
        Search::new(network, table.cleared(PLAYING_NODES), Budget::of(PLAYING_NODES)).rank(&board, 0)[0];
    1.0 - played_out(network, table, board.after(&board.change(best.mv)))
}
