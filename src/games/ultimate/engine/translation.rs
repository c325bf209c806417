//! Between the rules' positions and moves, and the engine's own.

use super::board::{Board, Ply};
use crate::board::{Cell, Cells};
use crate::games::ultimate::{Move, Position};

impl Board {
    /// The position, unless the game is over.
    pub fn of(position: &Position) -> Option<Self> {
        let (mover, mut marks) = (position.turn(), [[0; 2]; 9]);
        for board in Cells::ALL {
            marks[board.index()] = [mover, !mover].map(|mark| bits(position.held(board, mark)));
        }
        position.ending().is_none().then(|| Self::new(marks, bits(position.playable())))
    }
}

impl Ply {
    pub fn to_move(self) -> Option<Move> {
        let cell = |index: u8| Cell::new(u32::from(index) + 1);
        Some(Move { board: cell(self.board)?, cell: cell(self.cell)? })
    }
}

fn bits(cells: Cells) -> u16 {
    cells.into_iter().map(|cell| 1 << cell.index()).sum()
}
