//! Between the rules' positions and moves, and the engine's own.

use super::board::{Board, CellMove};
use crate::board::{Group, Move, Square};
use crate::games::Position;

impl Board {
    /// The position, unless the game is over.
    pub fn of(position: &Position) -> Option<Self> {
        let mut marks = [[0; 2]; 9];
        for (side, mark) in [position.turn(), !position.turn()].into_iter().enumerate() {
            for Square(index) in position.held(mark) {
                marks[usize::from(index / 9)][side] |= 1 << (index % 9);
            }
        }
        let playable =
            (0..9).filter(|&board| position.is_playable(Group(board))).map(|board| 1 << board).sum();
        position.ending().is_none().then(|| Self::new(marks, playable))
    }
}

impl CellMove {
    pub fn to_move(self) -> Move {
        Move::Place(Square(9 * self.board + self.cell))
    }
}
