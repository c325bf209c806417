//! Learns the weights for a length of line by self-play: `learn LENGTH WEIGHTS GAMES GENERATIONS NODES`.
//!
//! It writes the file WEIGHTS after each generation. It adds its games to the file GAMES, and first learns from
//! those that are there already, so that it can be stopped and started again.

use grid::argument;
use grid::game::Player;
use grid::model::Model;
use grid::sample::{Sample, samples};
use grid::self_play::{self, Record};
use rand::{SeedableRng, rngs::SmallRng};
use std::fs;
use std::io::{self, Write};
use tictactoe::internals::grid_engine::knowledge::Knowledge;

const GAMES_IN_A_GENERATION: usize = 1500;
/// The newest positions that are learnt from.
const MEMORY: usize = 2_500_000;

fn main() -> io::Result<()> {
    let length: usize = argument(1, "the length of a line");
    let (weights, games): (String, String) =
        (argument(2, "the weights' file"), argument(3, "the games' file"));
    let (generations, nodes): (usize, u64) =
        (argument(4, "a number of generations"), argument(5, "a move's nodes"));
    let sizes: &[i32] = if length == 4 { &[5, 6, 6] } else { &[15, 15, 15, 15, 11] };

    let mut file = fs::File::options().create(true).append(true).open(&games)?;
    let rng = &mut SmallRng::seed_from_u64(file.metadata()?.len());
    let mut model = Model::new(rng);
    let mut player = Player::new(Knowledge::new(length, &model.bytes()));
    let earlier = fs::read_to_string(&games)?;
    let mut memory: Vec<Sample> = earlier
        .lines()
        .filter_map(Record::read)
        .flat_map(|record| samples(&record, &player.knowledge))
        .collect();
    for generation in 0..=generations {
        memory.drain(..memory.len().saturating_sub(MEMORY));
        // The first fit starts from nothing, and the last is the one that is kept.
        let batches = if generation % generations.max(1) == 0 { memory.len() / 60 } else { 1500 };
        model.fit(&memory, batches, rng);
        fs::write(&weights, model.bytes())?;
        if generation == generations {
            break;
        }
        player = Player::new(Knowledge::new(length, &model.bytes()));
        let known = memory.len();
        for &size in sizes.iter().cycle().take(GAMES_IN_A_GENERATION) {
            let record = self_play::play(&mut player, size, nodes, rng);
            file.write_all(format!("{record}\n").as_bytes())?;
            memory.extend(samples(&record, &player.knowledge));
        }
        let errors = model.errors(&memory[known..]);
        println!(
            "{} positions: on new games, value {:.4}, policy {:.3}",
            memory.len(),
            errors.value,
            errors.policy
        );
    }
    Ok(())
}
