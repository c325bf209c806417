//! Learns the engine's weights from nothing, by self-play, and writes them to the file that it is given.

extern crate alloc;

#[path = "../../../src/engine"]
mod engine {
    pub mod board;
    pub mod network;
    pub mod node;
    pub mod ordering;
    pub mod pruning;
    pub mod ranking;
    pub mod score;
    pub mod search;
    pub mod small;
    pub mod table;
}
mod calibration;
mod model;
mod play;

use engine::network::Network;
use model::Model;
use rand::{SeedableRng, rngs::SmallRng};
use std::{env, fs, io};

/// For each generation: the games to play, the nodes a move, and the batches to learn from.
const GENERATIONS: [(usize, u64, usize); 7] = [
    (3_000, 300, 1_000),
    (6_000, 500, 3_000),
    (12_000, 500, 8_000),
    (20_000, 800, 15_000),
    (30_000, 1_200, 25_000),
    (50_000, 1_500, 40_000),
    (70_000, 2_000, 120_000),
];

fn main() -> io::Result<()> {
    let path = env::args().nth(1).ok_or_else(|| io::Error::other("name the file for the weights"))?;
    let mut rng = SmallRng::seed_from_u64(1);
    let mut model = Model::new(&mut rng);
    let mut samples = Vec::new();
    for (generation, (games, nodes, batches)) in GENERATIONS.into_iter().enumerate() {
        // The oldest games are the worst played.
        samples.drain(..samples.len() / 4);
        let network = Network::new(&model.weights());
        let known = samples.len();
        for _ in 0..games {
            samples.extend(play::game(&network, nodes, &mut rng));
        }
        let unseen = model.error(&samples[known..]);
        model.fit(&samples, batches, &mut rng);
        let seen = model.error(&samples[known..]);
        fs::write(&path, model.weights())?;
        println!("generation {generation}: {} positions, error {unseen:.5}, then {seen:.5}", samples.len());
    }
    calibration::report(&Network::new(&model.weights()), &mut rng);
    Ok(())
}
