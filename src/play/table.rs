//! A round as it lies before the players: which point of it is shown, and a half-made move.

use super::{Round, Step};
use crate::board::{Cell, Cells};
use crate::prelude::*;
use crate::rules::{Ending, Illegal, Move, Position, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    round: Round,
    /// The count of moves shown, while that is an earlier point.
    cursor: Option<usize>,
    chosen: Cells,
}

impl From<Round> for Table {
    fn from(round: Round) -> Self {
        Self { round, cursor: None, chosen: Cells::NONE }
    }
}

impl Table {
    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn chosen(&self) -> Cells {
        self.chosen
    }

    pub fn looks_back(&self) -> bool {
        self.cursor.is_some()
    }

    /// The count of moves shown.
    pub fn shown(&self) -> usize {
        self.cursor.unwrap_or(self.round.move_count())
    }

    pub fn position(&self) -> &Position {
        self.round.position_at(self.shown())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.round.ending().filter(|_| !self.looks_back())
    }

    /// The move that led to what is shown, and the position before it.
    pub fn last_move(&self) -> Option<(&Position, Move)> {
        self.round.move_at(self.shown().checked_sub(1)?)
    }

    /// Shows the board after so many moves. The last move, or more, leads back to the present.
    pub fn show(&mut self, moves: usize) {
        self.cursor = (moves < self.round.move_count()).then_some(moves);
        self.chosen = Cells::NONE;
    }

    pub fn show_present(&mut self) {
        self.show(usize::MAX);
    }

    /// Moves the round itself to another point of its line.
    pub fn seek(&mut self, steps: usize) {
        self.round.seek(steps);
        self.show_present();
    }

    /// Takes a step at the end of the round. A look at an earlier point is not disturbed.
    pub fn push(&mut self, step: Step) {
        self.round.push(step);
        if !self.looks_back() {
            self.chosen = Cells::NONE;
        }
    }

    pub fn drop_choice(&mut self) {
        self.chosen = Cells::NONE;
    }

    /// Takes a click, and returns the legal move that it completes, if any.
    pub fn click(&mut self, cell: Cell) -> Result<Option<Move>, Illegal> {
        let position = *self.position();
        let owner = position.mark_at(cell);
        let mv = match (position.shape(), self.chosen.first()) {
            _ if self.chosen.contains(cell) => return self.choose(self.chosen - cell),
            (Shape::Place, _) => Move::Place(cell),
            (Shape::PlaceThree, _) if owner.is_some() => return Err(Illegal::Taken(cell)),
            (Shape::PlaceThree, _) if self.chosen.len() < 2 => return self.choose(self.chosen | cell),
            (Shape::PlaceThree, _) => Move::PlaceThree(self.chosen | cell),
            (Shape::Slide, _) if owner == Some(position.turn()) => return self.choose(cell.into()),
            (Shape::Slide, Some(from)) => Move::Slide { from, to: cell },
            (Shape::Slide, None) if owner.is_some() => return Err(Illegal::NotYours(cell)),
            (Shape::Slide, None) => return Err(Illegal::NoPiece(cell)),
        };
        position.check(mv).map(|()| Some(mv))
    }

    fn choose(&mut self, cells: Cells) -> Result<Option<Move>, Illegal> {
        self.chosen = cells;
        Ok(None)
    }

    /// The legal moves that a click on `cell` would begin, continue or complete.
    pub fn moves_through(&self, cell: Cell) -> Vec<Move> {
        let mut moves = self.position().moves();
        moves.retain(|&mv| match mv {
            _ if self.chosen.contains(cell) => false,
            Move::Slide { from, to } => from == cell || to == cell && self.chosen.contains(from),
            _ => mv.cells().includes(self.chosen | cell),
        });
        moves
    }
}
