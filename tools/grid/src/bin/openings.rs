//! Prints balanced openings on 15 by 15: `openings SEED COUNT NODES`. Each has four random marks within five
//! squares of the centre, and the fifth that a search rates nearest to even.

use grid::game::Player;
use grid::{argument, openings};
use rand::{SeedableRng, rngs::SmallRng};
use tictactoe::internals::grid_engine::knowledge::Knowledge;

fn main() {
    let rng = &mut SmallRng::seed_from_u64(argument(1, "a seed"));
    let mut player = Player::new(Knowledge::learnt(5));
    for _ in 0..argument(2, "a number of openings") {
        println!(
            "{}",
            openings::balanced(openings::random(15, 4, 5, rng), &mut player, argument(3, "nodes"))
        );
    }
}
