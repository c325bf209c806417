//! Ultimate as its rules speak of it: boards and cells, each numbered as the nine squares of Classic are.

use crate::board::{Group, Mark, Move, Square, Squares};
use crate::games::{Ending, Position};

pub fn nine() -> impl Iterator<Item = Square> {
    (0..9).map(Square)
}

/// A move's board and its cell.
pub fn split(mv: Move) -> (Square, Square) {
    (Square(mv.target().0 / 9), Square(mv.target().0 % 9))
}

pub fn board(group: Group) -> Square {
    Square(group.0)
}

/// The cells that some squares take up in one board.
pub fn cells_in(board: Square, squares: Squares) -> Squares {
    nine().filter(|cell| squares.contains(Square(9 * board.0 + cell.0))).collect()
}

/// The boards that some squares fill.
pub fn boards_in(squares: Squares) -> Squares {
    nine().filter(|&board| cells_in(board, squares).len() == 9).collect()
}

pub trait Nested {
    fn held_in(&self, board: Square, mark: Mark) -> Squares;
    fn won(&self, mark: Mark) -> Squares;
    fn closed(&self) -> Squares;
    /// The boards that have a legal move.
    fn playable(&self) -> Squares;
    /// The count of empty cells in open boards.
    fn room(&self) -> usize;
}

impl Nested for Position {
    fn held_in(&self, board: Square, mark: Mark) -> Squares {
        cells_in(board, self.held(mark))
    }

    fn won(&self, mark: Mark) -> Squares {
        nine().filter(|board| self.group_ending(Group(board.0)) == Some(Ending::Won(mark))).collect()
    }

    fn closed(&self) -> Squares {
        nine().filter(|board| self.group_ending(Group(board.0)).is_some()).collect()
    }

    fn playable(&self) -> Squares {
        self.moves().into_iter().map(|mv| split(mv).0).collect()
    }

    fn room(&self) -> usize {
        let (taken, closed) = (self.held(Mark::X) | self.held(Mark::O), self.closed());
        nine().filter(|&board| !closed.contains(board)).map(|board| 9 - cells_in(board, taken).len()).sum()
    }
}
