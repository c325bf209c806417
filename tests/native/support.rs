//! Whole game graphs, worked out once for all tests.

use crate::board::{Cell, Mark};
use crate::coach::Evaluations;
use crate::games::small::{Move, Position};
use crate::games::{self, Game};
use crate::games::{Search, Solution};
use crate::named::Named;
use crate::opponent::{Level, choose};
use proptest::test_runner::{Config, RngSeed};
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

/// The starter takes the top row of classic.
pub const X_WINS: &str = "1 4 2 5 3";

/// Has every small game solved.
pub static EVALUATIONS: LazyLock<Evaluations> = LazyLock::new(|| {
    let mut evaluations = Evaluations::default();
    small_games().for_each(|game| evaluations.add_solution(Search::new(game).finish()));
    evaluations
});

pub fn small_games() -> impl Iterator<Item = Game> {
    Game::ALL.iter().copied().filter(|game| game.rules().is_solvable())
}

pub fn solution(game: Game) -> &'static Solution {
    EVALUATIONS.solution(game).unwrap()
}

/// Every position of a small game that can come up when X starts, with no use of symmetry.
pub fn reachable(game: Game) -> &'static [Position] {
    static GRAPHS: LazyLock<HashMap<Game, Vec<Position>>> =
        LazyLock::new(|| small_games().map(|game| (game, walk(game, Mark::X))).collect());
    &GRAPHS[&game]
}

pub fn walk(game: Game, starter: Mark) -> Vec<Position> {
    let mut positions = vec![Position::new(game, starter)];
    let mut seen: HashSet<_> = positions.iter().copied().collect();
    let mut index = 0;
    while let Some(&position) = positions.get(index) {
        positions.extend(children(&position).map(|(_, next)| next).filter(|&next| seen.insert(next)));
        index += 1;
    }
    positions
}

/// Every reachable position of every small game, with that game's solution.
pub fn everywhere() -> impl Iterator<Item = (&'static Position, &'static Solution)> {
    small_games().flat_map(|game| reachable(game).iter().map(move |position| (position, solution(game))))
}

pub fn children(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.moves().into_iter().map(|mv| (mv, position.after(mv)))
}

/// A game's moves, with the position before each and the one after the last.
#[derive(Debug)]
pub struct Played {
    pub positions: Vec<games::Position>,
    pub moves: Vec<games::Move>,
}

impl Played {
    /// Plays on from `start` for as long as `next`, given the position and the ply, has a move.
    pub fn by(
        start: games::Position,
        mut next: impl FnMut(&games::Position, usize) -> Option<games::Move>,
    ) -> Self {
        let mut played = Self { positions: vec![start], moves: Vec::new() };
        while let Some(mv) = next(&played.last(), played.moves.len()) {
            assert_eq!(played.last().check(mv), Ok(()));
            played.positions.push(played.last().after(mv));
            played.moves.push(mv);
        }
        played
    }

    /// X starts.
    pub fn written(game: Game, moves: &str) -> Self {
        let mut moves = moves.split_whitespace();
        Self::by(games::Position::new(game, Mark::X), |at, _| Some(at.read(moves.next()?).unwrap()))
    }

    /// Up to 200 plies between X's level and O's. The seed also decides who starts.
    pub fn between(game: Game, levels: [Level; 2], seed: u64) -> Self {
        let starter = if seed.is_multiple_of(2) { Mark::X } else { Mark::O };
        Self::by(games::Position::new(game, starter), |at, ply| {
            let level = levels[at.turn() as usize];
            choose(at, level, EVALUATIONS.solution(game), seed * 200 + ply as u64).filter(|_| ply < 200)
        })
    }

    pub fn last(&self) -> games::Position {
        *self.positions.last().unwrap()
    }
}

/// Seeded games of Ultimate, in every pairing of Easy and the Machine.
pub fn ultimate_games(count: u64) -> impl Iterator<Item = Played> {
    use Level::{Easy, Machine};
    let pairings = [[Easy, Easy], [Easy, Machine], [Machine, Machine]].into_iter().cycle();
    (0..count).zip(pairings).map(|(seed, levels)| Played::between(Game::Ultimate, levels, seed))
}

/// Every position of those games.
pub fn ultimate_positions(games: u64) -> impl Iterator<Item = games::ultimate::Position> {
    ultimate_games(games).flat_map(|played| played.positions).map(|position| match position {
        games::Position::Ultimate(position) => position,
        games::Position::Small(_) => unreachable!(),
    })
}

pub fn after(game: Game, moves: &str) -> games::Position {
    Played::written(game, moves).last()
}

pub fn small_after(game: Game, moves: &str) -> Position {
    let games::Position::Small(position) = after(game, moves) else { panic!("{game:?} is not small") };
    position
}

pub fn small_move(mv: games::Move) -> Move {
    let games::Move::Small(mv) = mv else { panic!("{mv} is not a small game's move") };
    mv
}

pub fn cell(number: u32) -> Cell {
    Cell::new(number).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
