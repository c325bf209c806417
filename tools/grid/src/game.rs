//! A game as a list of moves, and the engine as one of its players.

use std::fmt;
use tictactoe::internals::grid_engine::board::Board;
use tictactoe::internals::grid_engine::class::Threat;
use tictactoe::internals::grid_engine::knowledge::Knowledge;
use tictactoe::internals::grid_engine::layout::{place, square_at};
use tictactoe::internals::grid_engine::ranking::Ranked;
use tictactoe::internals::grid_engine::search::Search;
use tictactoe::internals::{Budget, Square, Squares, TranspositionTable};

#[derive(Clone)]
pub struct Game {
    /// The squares along a side of the board.
    pub size: i32,
    pub moves: Vec<Square>,
}

impl Game {
    pub fn read(size: i32, moves: &str) -> Self {
        Self { size, moves: moves.split_whitespace().map(read_square).collect() }
    }

    /// The board as the engine is given it, with no word of the order of the moves.
    pub fn board<'a>(&self, knowledge: &'a Knowledge) -> Board<'a> {
        let marks = |skipped| self.moves.iter().rev().skip(skipped).step_by(2).copied().collect::<Squares>();
        let mut board = knowledge.empty_board(self.size, self.size);
        board.set_up([marks(1), marks(0)]);
        board
    }

    /// What the side to move scores, once it can complete a line or nobody can.
    pub fn result(&self, knowledge: &Knowledge) -> Option<f32> {
        let board = self.board(knowledge);
        if board.has(board.mover(), Threat::Five) {
            Some(1.0)
        } else {
            board.live().is_empty().then_some(0.5)
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.moves.iter().map(|&square| write_square(square)).collect::<Vec<_>>().join(" "))
    }
}

/// Rows count from the top here, which mirrors a game and changes nothing else.
pub fn write_square(square: Square) -> String {
    let (column, row) = place(square);
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

pub fn read_square(name: &str) -> Square {
    square_at((i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().expect("a square like h8") - 1))
}

pub struct Player {
    pub knowledge: Knowledge,
    table: TranspositionTable<Square>,
    /// Of all its searches together.
    pub nodes: u64,
}

impl Player {
    pub fn new(knowledge: Knowledge) -> Self {
        Self { knowledge, table: TranspositionTable::default(), nodes: 0 }
    }

    pub fn rank(&mut self, game: &Game, count: usize, budget: Budget) -> Vec<Ranked> {
        let mut search = Search::new(&self.knowledge, game.board(&self.knowledge), &mut self.table, budget);
        let ranking = search.rank(count);
        self.nodes += search.budget.nodes;
        ranking
    }

    pub fn best(&mut self, game: &Game, budget: Budget) -> Ranked {
        self.rank(game, 1, budget)[0]
    }
}
