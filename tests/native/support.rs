//! Whole game graphs, worked out once for all tests.

use crate::board::{Cell, Mark};
use crate::named::Named;
use crate::rules::{Game, Move, Position};
use crate::solver::{Solution, Solutions};
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashSet;
use std::sync::LazyLock;

/// The starter takes the top row of classic.
pub const X_WINS: &str = "1 4 2 5 3";

pub static SOLUTIONS: LazyLock<Solutions> = LazyLock::new(|| {
    let mut solutions = Solutions::default();
    for game in Game::all() {
        solutions.solve(game);
    }
    solutions
});

pub fn solution(game: Game) -> &'static Solution {
    SOLUTIONS.get(game).unwrap()
}

/// Every position that can come up when X starts, with no use of symmetry.
pub fn reachable(game: Game) -> &'static [Position] {
    static GRAPHS: LazyLock<Vec<Vec<Position>>> = LazyLock::new(|| Game::ALL.iter().map(walk).collect());
    &GRAPHS[game as usize]
}

fn walk(&game: &Game) -> Vec<Position> {
    let mut positions = vec![Position::new(game, Mark::X)];
    let mut seen: HashSet<_> = positions.iter().copied().collect();
    let mut index = 0;
    while let Some(&position) = positions.get(index) {
        positions.extend(children(&position).map(|(_, next)| next).filter(|&next| seen.insert(next)));
        index += 1;
    }
    positions
}

/// Every reachable position of every game, with that game's solution.
pub fn everywhere() -> impl Iterator<Item = (&'static Position, &'static Solution)> {
    Game::all().flat_map(|game| reachable(game).iter().map(move |position| (position, solution(game))))
}

pub fn children(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.moves().into_iter().map(|mv| (mv, position.after(mv)))
}

pub fn after(game: Game, moves: &str) -> Position {
    let play = |position: Position, text| position.after(position.read(text).unwrap());
    moves.split_whitespace().fold(Position::new(game, Mark::X), play)
}

pub fn cell(number: u32) -> Cell {
    Cell::new(number).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
