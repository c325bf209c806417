//! Fits weights to the games of `self-play`, which it reads from its input: `fit GAME WEIGHTS POSITIONS RATE`.
//!
//! It goes on from the file WEIGHTS if there is one, and writes the result there. It learns from so many positions,
//! drawn at random. Every fiftieth game is kept out, to measure the errors on.

use grid::sample::samples;
use grid::self_play::PlayedGame;
use grid::{argument, model, read_weights, target_argument};
use rand::{SeedableRng, rngs::SmallRng};
use std::{fs, io};
use tictactoe::internals::grid_engine::tables::Tables;

fn main() -> io::Result<()> {
    let (tables, path) = (Tables::new(target_argument(1)), argument::<String>(2, "the weights' file"));
    let effort = (argument(3, "a number of positions"), argument(4, "a rate, such as 0.01"));
    let (mut learnt, mut kept_out) = (Vec::new(), Vec::new());
    for (number, line) in io::stdin().lines().enumerate() {
        let part = if number % 50 == 0 { &mut kept_out } else { &mut learnt };
        part.extend(PlayedGame::read(&line?).iter().flat_map(|played| samples(played, &tables)));
    }
    let (patterns, rng) = (&tables.patterns.all, &mut SmallRng::seed_from_u64(learnt.len() as u64));
    let mut weights = if fs::exists(&path)? { read_weights(&path)? } else { model::random(rng) };
    let before = model::errors(&weights, patterns, &kept_out);
    model::fit(&mut weights, patterns, &learnt, effort, rng);
    let after = model::errors(&weights, patterns, &kept_out);
    println!(
        "{} positions. The errors of value and policy went from {before:.4?} to {after:.4?}.",
        learnt.len()
    );
    fs::write(path, model::bytes(&weights))
}
