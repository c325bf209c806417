//! Whole game graphs, worked out once for all tests.

use crate::board::{Mark, Move, Square, Squares};
use crate::coach::{Evaluations, Review};
use crate::games::{Assessment, Effort, Ending, Evaluation, Game, Position, Retrograde, Solution};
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
    small_games().for_each(|game| evaluations.add_solution(Retrograde::new(game).finish()));
    evaluations
});

pub fn small_games() -> impl Iterator<Item = Game> {
    Game::ALL.iter().copied().filter(|game| game.rules().is_solvable)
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
    pub positions: Vec<Position>,
    pub moves: Vec<Move>,
}

impl Played {
    /// Plays on from `start` for as long as `next`, given the position and the ply, has a move.
    pub fn by(start: Position, mut next: impl FnMut(&Position, usize) -> Option<Move>) -> Self {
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
        Self::by(Position::new(game, Mark::X), |at, _| Some(at.read(moves.next()?).unwrap()))
    }

    /// Up to 200 plies between X's level and O's. The seed also decides who starts.
    pub fn between(game: Game, levels: [Level; 2], seed: u64) -> Self {
        let starter = if seed.is_multiple_of(2) { Mark::X } else { Mark::O };
        Self::by(Position::new(game, starter), |at, ply| {
            let level = levels[at.turn() as usize];
            choose(at, level, EVALUATIONS.solution(game), seed * 200 + ply as u64).filter(|_| ply < 200)
        })
    }

    pub fn review(&self, ending: Ending, reader: Option<Mark>) -> Review {
        Review {
            positions: self.positions.clone(),
            moves: self.moves.clone(),
            opening: 0,
            ending: Some(ending),
            reader,
        }
    }

    pub fn last(&self) -> Position {
        *self.positions.last().unwrap()
    }
}

/// Passes these worths off as the engine's last word.
pub fn pass_off(evaluations: &mut Evaluations, position: &Position, moves: Vec<(Move, Assessment)>) {
    evaluations.add(*position, Effort::MOST, Evaluation { moves, ..Evaluation::default() });
}

/// Seeded games, in every pairing of Easy and the Machine.
pub fn seeded_games(game: Game, count: u64) -> impl Iterator<Item = Played> {
    use Level::{Easy, Machine};
    let pairings = [[Easy, Easy], [Easy, Machine], [Machine, Machine]].into_iter().cycle();
    (0..count).zip(pairings).map(move |(seed, levels)| Played::between(game, levels, seed))
}

pub fn ultimate_games(count: u64) -> impl Iterator<Item = Played> {
    seeded_games(Game::Ultimate, count)
}

/// Every position of those games.
pub fn ultimate_positions(games: u64) -> impl Iterator<Item = Position> {
    ultimate_games(games).flat_map(|played| played.positions)
}

pub fn after(game: Game, moves: &str) -> Position {
    Played::written(game, moves).last()
}

/// One of nine squares, by its number.
pub fn cell(number: u8) -> Square {
    Square(number - 1)
}

/// Of nine squares, those whose numbers are among the digits of `text`.
pub fn cells(text: &str) -> Squares {
    text.bytes().filter(|byte| (b'1'..=b'9').contains(byte)).map(|digit| cell(digit - b'0')).collect()
}

/// The lines of nine squares: the rows, the columns and the diagonals.
pub static LINES: LazyLock<[Squares; 8]> =
    LazyLock::new(|| ["123", "456", "789", "147", "258", "369", "159", "357"].map(cells));

/// Those that count in a small game.
pub fn lines(game: Game) -> &'static [Squares] {
    if matches!(game, Game::KitKatToe | Game::KitKatToeThree) { &LINES[..6] } else { &*LINES }
}

pub fn empty(position: &Position) -> Squares {
    cells("123456789") - position.held(Mark::X) - position.held(Mark::O)
}

/// A position of a game in which a side can be asked what it threatens, with the other side to move.
pub fn passed(position: &Position) -> Position {
    position.passed().unwrap()
}

pub fn written(position: &Position, mv: Move) -> String {
    position.geometry().write(mv)
}

/// Whether `mark` can force a win within so many plies, by trying every move.
pub fn forces(mark: Mark, position: &Position, plies: u8) -> bool {
    if position.ending().is_some() || plies == 0 {
        return position.ending() == Some(Ending::Won(mark));
    }
    let mut wins = children(position).map(|(_, next)| forces(mark, &next, plies - 1));
    if position.turn() == mark { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// The text of a game's puzzles.
pub fn collection(game: Game) -> &'static str {
    match game {
        Game::Ultimate => include_str!("../../www/on-demand/puzzles/ultimate.txt"),
        _ => include_str!("../../www/on-demand/puzzles/five-15.txt"),
    }
}

/// The file that the page would fetch.
pub fn even_openings(game: Game) -> String {
    std::fs::read_to_string(format!("{}/www/on-demand/openings/{game}.txt", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}
