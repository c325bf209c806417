//! Prints the median microseconds to solve all of classic, then those for the `minimax` crate to
//! search its empty board.

use minimax::{Evaluation, Evaluator, Negamax, Strategy, Winner};
use std::hint::black_box;
use std::time::Instant;
use tictactoe::{Game, Outcome, Position, Solver};

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Classic on bit sets, so that the rival is not slowed by its board.
#[derive(Clone, Copy, Default)]
struct Classic {
    to_move: u16,
    just_moved: u16,
}

impl minimax::Game for Classic {
    type S = Self;
    type M = u16;

    fn generate_moves(board: &Self, moves: &mut Vec<u16>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            let taken = board.to_move | board.just_moved;
            moves.extend((0..9).map(|cell| 1 << cell).filter(|cell| taken & cell == 0));
        }
        winner
    }

    fn get_winner(board: &Self) -> Option<Winner> {
        if LINES.iter().any(|line| line & !board.just_moved == 0) {
            Some(Winner::PlayerJustMoved)
        } else {
            (board.to_move | board.just_moved == 0o777).then_some(Winner::Draw)
        }
    }

    fn apply(board: &mut Self, cell: u16) -> Option<Self> {
        Some(Self { to_move: board.just_moved, just_moved: board.to_move | cell })
    }
}

/// The search reaches the end of every game, so it needs no estimate.
impl Evaluator for Classic {
    type G = Self;

    fn evaluate(&self, _: &Self) -> Evaluation {
        0
    }
}

fn solve() {
    let analysis = Solver::new().analyse(&Position::new(black_box(Game::Classic)));
    assert_eq!(analysis.map(|analysis| analysis.verdict().outcome()), Ok(Outcome::Draw));
}

fn search() {
    let mut negamax = Negamax::new(Classic::default(), 10);
    assert!(negamax.choose_move(&black_box(Classic::default())).is_some() && negamax.root_value() == 0);
}

fn main() {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..501 {
        for (task, times) in [solve, search].iter().zip(&mut times) {
            let start = Instant::now();
            task();
            times.push(start.elapsed().as_micros());
        }
    }
    for mut times in times {
        times.sort();
        println!("{}", times[times.len() / 2]);
    }
}
