//! Tunes the search for five in a row by SPSA: `tune PAIRS NODES`. Each pair of games is between two versions
//! whose numbers are all nudged at random, in opposite directions, and the numbers then move towards the winner's.
//! Prints them as `tuning.rs` takes them.

use grid::game::{Game, Player};
use grid::{argument, openings};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::array::from_fn;
use tictactoe::internals::grid_engine::knowledge::Knowledge;
use tictactoe::internals::grid_engine::tuning::{TUNED, Tuning};
use tictactoe::internals::score::is_decisive;
use tictactoe::internals::{Budget, Rule};

const COUNT: usize = 17;
/// How far a won pair moves each number at first, as a share of its nudge.
const RATE: f32 = 0.06;
/// A game that lasts longer is as good as drawn.
const LONGEST: usize = 70;

/// Each number, and how far it is nudged.
fn numbers(tuning: &mut Tuning) -> [(&mut i32, f32); COUNT] {
    [
        (&mut tuning.calm_cost, 3.0),
        (&mut tuning.fork_cost, 3.0),
        (&mut tuning.defence_cost, 3.0),
        (&mut tuning.four_cost, 3.0),
        (&mut tuning.unknown_cost, 5.0),
        (&mut tuning.unlikely_cost, 3.0),
        (&mut tuning.late_cost, 5.0),
        (&mut tuning.principal_relief, 5.0),
        (&mut tuning.behind_cost, 5.0),
        (&mut tuning.slack, 8.0),
        (&mut tuning.ahead_margin, 40.0),
        (&mut tuning.ahead_margin_by_ply, 20.0),
        (&mut tuning.behind_margin, 80.0),
        (&mut tuning.behind_margin_by_ply, 40.0),
        (&mut tuning.history_weight, 8.0),
        (&mut tuning.singular_margin, 6.0),
        (&mut tuning.singular_gain, 4.0),
    ]
}

/// The present numbers, each moved by so many of its nudges.
fn moved(steps: [f32; COUNT]) -> Tuning {
    let mut tuning = TUNED;
    for ((number, nudge), steps) in numbers(&mut tuning).into_iter().zip(steps) {
        *number += (steps * nudge).round() as i32;
    }
    tuning
}

/// What the first player scores, from 0 to 1.
fn play(players: &mut [Player; 2], mut game: Game, mut turn: usize, nodes: u64) -> f32 {
    players.iter_mut().for_each(|player| player.begin(nodes));
    loop {
        if let Some(result) =
            game.result(&players[0].knowledge.tables).or((game.moves.len() > LONGEST).then_some(0.5))
        {
            return if turn == 0 { result } else { 1.0 - result };
        }
        let best = players[turn].best(&game, Budget::of(nodes));
        if is_decisive(best.score) {
            return f32::from((best.score > 0) == (turn == 0));
        }
        game.moves.push(best.square);
        turn = 1 - turn;
    }
}

fn main() {
    let (pairs, nodes): (usize, u64) = (argument(1, "a number of pairs"), argument(2, "a move's nodes"));
    let (rng, mut steps) = (&mut SmallRng::seed_from_u64(pairs as u64), [0.0; COUNT]);
    let mut players = from_fn(|_| Player::new(Knowledge::learnt(grid::five(Rule::Free))));
    for pair in 1..=pairs {
        let signs: [f32; COUNT] = from_fn(|_| if rng.random() { 1.0 } else { -1.0 });
        for (player, way) in players.iter_mut().zip([1.0, -1.0]) {
            player.knowledge.tuning = moved(from_fn(|n| steps[n] + way * signs[n]));
        }
        let opening = openings::balanced(openings::random(15, 4, 5, rng), &mut players[0], nodes / 2);
        let lead =
            play(&mut players, opening.clone(), 0, nodes) + play(&mut players, opening, 1, nodes) - 1.0;
        let rate = RATE * (1.0 - 0.7 * pair as f32 / pairs as f32);
        steps = from_fn(|n| steps[n] + rate * lead * signs[n]);
        if pair % 250 == 0 || pair == pairs {
            println!("{pair} pairs: {:?}", moved(steps));
        }
    }
}
