//! Between a position of the game and the engine's board, which may be turned or mirrored.

use super::board::Board;
use super::knowledge::Knowledge;
use super::layout::square_at;
use crate::board::{Mark, Move, Square, Symmetry};
use crate::games::Position;
use alloc::vec::Vec;

pub struct Translation<'a> {
    position: &'a Position,
    symmetry: Symmetry,
}

impl<'a> Translation<'a> {
    /// There is none for a finished game.
    pub fn new(position: &'a Position, symmetry: Symmetry) -> Option<Self> {
        position.ending().is_none().then_some(Self { position, symmetry })
    }

    pub fn board<'b>(&self, knowledge: &'b Knowledge) -> Board<'b> {
        let (geometry, turn) = (self.position.geometry(), self.position.turn());
        let marks = |mark| self.position.held(mark).into_iter().map(|square| self.on_board(square)).collect();
        Board::new(
            &knowledge.tables,
            (geometry.columns, geometry.rows),
            [Mark::X, Mark::O].map(marks),
            turn as usize,
        )
    }

    /// The move to a square of the engine's board.
    pub fn move_to(&self, target: Square) -> Option<Move> {
        self.position.geometry().squares().find(|&square| self.on_board(square) == target).map(Move::Place)
    }

    /// The same for one move after another.
    pub fn line(&self, targets: Vec<Square>) -> Vec<Move> {
        self.position.legal_prefix(targets.into_iter().filter_map(|target| self.move_to(target)))
    }

    fn on_board(&self, square: Square) -> Square {
        let geometry = self.position.geometry();
        square_at(self.symmetry.place(geometry.place(square), geometry.columns))
    }
}
