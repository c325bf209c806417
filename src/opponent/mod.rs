//! Choosing a move at each level.

mod level;
mod machine;

pub use level::Level;
pub use machine::{Motive, motive, motive_in_lines};

use crate::board::Move;
use crate::games::tactics;
use crate::games::{GameKind, Outcome, Position, Solution};
use crate::prelude::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// The move that `level` plays. There is none in a finished game, or for the levels above the Machine
/// unless they are given the solution of the position's game.
pub fn choose(position: &Position, level: Level, solution: Option<&Solution>, seed: u64) -> Option<Move> {
    let (rng, has_many_moves) =
        (&mut SmallRng::seed_from_u64(seed), position.game().kind() == GameKind::Five);
    let safest = |moves| best_of(moves, &|mv| tactics::safety(position, mv));
    let moves = match (level.in_game(position.game()), solution) {
        // Among so many cells, a player who picked blindly would never make a line.
        (Level::Easy, _) if has_many_moves => overlooking(position, position.likely_moves(), 45, rng),
        (Level::Beginner, _) => {
            overlooking(position, safest(position.likely_moves()), if has_many_moves { 60 } else { 18 }, rng)
        }
        (Level::Easy, _) => position.likely_moves(),
        (Level::Machine, _) => machine_moves(position),
        (_, None) => return None,
        (Level::Hard, _) if rng.random_range(0..4u32) == 0 => safest(position.moves()),
        (_, Some(solution)) => return perfect(position, solution, rng),
    };
    pick(&moves, &|_| 1, rng)
}

/// The moves among which the Machine picks at random.
pub fn machine_moves(position: &Position) -> Vec<Move> {
    best_of(position.likely_moves(), &|mv| machine::preference(position, mv))
}

fn perfect(position: &Position, solution: &Solution, rng: &mut SmallRng) -> Option<Move> {
    let drawn = solution.value(position).outcome == Outcome::Draw;
    let weight = |mv| if drawn { 1 + solution.traps(position, mv).pow(2) } else { 1 };
    pick(&solution.best_moves(position), &weight, rng)
}

/// The Machine's best among the moves that are noticed: any that wins, and each other with a chance in `percent`.
fn overlooking(position: &Position, all: Vec<Move>, percent: u32, rng: &mut SmallRng) -> Vec<Move> {
    let is_noticed =
        |&mv: &Move| rng.random_range(0..100) < percent || tactics::winning_line(position, mv).is_some();
    let noticed: Vec<_> = all.iter().copied().filter(is_noticed).collect();
    if noticed.is_empty() { all } else { best_of(noticed, &|mv| machine::preference(position, mv)) }
}

/// Those with the top score.
fn best_of<Key: Ord + Copy>(moves: Vec<Move>, score: &dyn Fn(Move) -> Key) -> Vec<Move> {
    let scored: Vec<_> = moves.into_iter().map(|mv| (mv, score(mv))).collect();
    let top = scored.iter().map(|&(_, score)| score).max();
    scored.into_iter().filter(|&(_, score)| Some(score) == top).map(|(mv, _)| mv).collect()
}

/// One of `moves`, each as likely as its weight.
fn pick(moves: &[Move], weight: &dyn Fn(Move) -> u32, rng: &mut SmallRng) -> Option<Move> {
    let (mut picked, mut total) = (None, 0);
    for &mv in moves {
        let weight = weight(mv);
        total += weight;
        if rng.random_range(0..total) < weight {
            picked = Some(mv);
        }
    }
    picked
}
