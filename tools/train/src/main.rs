//! Learns the engine's weights by self-play, and writes them to the file that it is given after each
//! generation. It starts from nothing, or with `--continue` from the weights in that file.

mod calibration;
mod model;
mod play;

use model::Model;
use rand::{SeedableRng, rngs::SmallRng};
use std::{env, fs, io};
use tictactoe::internals::ultimate_engine::network::Network;

const GENERATIONS: usize = 24;
/// The games of each generation, and the nodes for each of their moves.
const GAMES: usize = 4_000;
const NODES: u64 = 1_200;
/// The newest positions that are learnt from.
const MEMORY: usize = 3_500_000;
/// The batches that each generation learns from, and the last one.
const BATCHES: usize = 2_500;
const LAST_BATCHES: usize = 25_000;

fn main() -> io::Result<()> {
    let mut rng = SmallRng::seed_from_u64(1);
    let (path, mut model) = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [path] => (path.clone(), Model::new(&mut rng)),
        [path, flag] if flag == "--continue" => (path.clone(), Model::from_weights(&fs::read(path)?)?),
        _ => return Err(io::Error::other("usage: train FILE [--continue]")),
    };
    let mut samples = Vec::new();
    for generation in 1..=GENERATIONS {
        let network = Network::new(&model.weights());
        let fresh: Vec<_> = (0..GAMES).flat_map(|_| play::game(&network, NODES, &mut rng)).collect();
        println!("generation {generation} of {GENERATIONS}: error {:.5} on new games", model.error(&fresh));
        samples.extend(fresh);
        samples.drain(..samples.len().saturating_sub(MEMORY));
        model.fit(&samples, if generation == GENERATIONS { LAST_BATCHES } else { BATCHES }, &mut rng);
        fs::write(&path, model.weights())?;
    }
    calibration::report(&Network::new(&model.weights()), &mut rng);
    Ok(())
}
