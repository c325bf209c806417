//! Openings that give both sides a chance. From the empty board the starter wins far too often.

use crate::game::{Game, Player};
use rand::{RngExt, rngs::SmallRng};
use tictactoe::internals::Budget;
use tictactoe::internals::grid_engine::layout::square_at;

/// So many marks at random, within `radius` of the centre.
pub fn random(size: i32, marks: usize, radius: i32, rng: &mut SmallRng) -> Game {
    let mut game = Game { size, moves: Vec::new() };
    while game.moves.len() < marks {
        let mut near_centre =
            || rng.random_range((size / 2 - radius).max(0)..size.min(size / 2 + radius + 1));
        let square = square_at((near_centre(), near_centre()));
        if !game.moves.contains(&square) {
            game.moves.push(square);
        }
    }
    game
}

/// Adds the move that a search of so many nodes rates nearest to even. A first search picks a few to compare.
pub fn balanced(mut game: Game, player: &mut Player, nodes: u64) -> Game {
    const COMPARED: usize = 4;
    let mut ranking = player.rank(&game, usize::MAX, Budget::of(nodes));
    ranking.sort_by_key(|ranked| ranked.score.abs());
    let after = |square| Game { moves: [&game.moves[..], &[square]].concat(), ..game };
    let few = ranking.iter().take(COMPARED).map(|ranked| ranked.square);
    let even = few.min_by_key(|&square| player.best(&after(square), Budget::of(nodes / 2)).score.abs());
    game.moves.extend(even);
    game
}
