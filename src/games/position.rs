//! A position of any game: what is on the board, whose turn it is, and what may happen next.

use super::{Game, Illegal, Move, Shape, small, ultimate};
use crate::board::{Geometry, Mark, Spot};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Mark),
    Drawn,
}

impl Ending {
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Won(winner) => Some(winner),
            Self::Drawn => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Small(small::Position),
    Ultimate(ultimate::Position),
}

impl Position {
    pub fn new(game: Game, starter: Mark) -> Self {
        match game.rules().geometry {
            Geometry::Plain => Self::Small(small::Position::new(game, starter)),
            Geometry::Nested => Self::Ultimate(ultimate::Position::new(starter)),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Small(position) => position.game(),
            Self::Ultimate(_) => Game::Ultimate,
        }
    }

    /// The side to move, after any skip. In a finished game, the side that did not move last.
    pub fn turn(&self) -> Mark {
        match self {
            Self::Small(position) => position.turn(),
            Self::Ultimate(position) => position.turn(),
        }
    }

    pub fn mark_at(&self, spot: Spot) -> Option<Mark> {
        match self {
            Self::Small(position) => position.mark_at(spot.cell),
            Self::Ultimate(position) => position.mark_at(spot.board?, spot.cell),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Small(position) => position.ending(),
            Self::Ultimate(position) => position.ending(),
        }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Small(position) => position.shape(),
            Self::Ultimate(_) => Shape::Place,
        }
    }

    /// Every legal move, in ascending order of its written form.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Small(position) => position.moves().into_iter().map(Move::Small).collect(),
            Self::Ultimate(position) => position.moves().into_iter().map(Move::Ultimate).collect(),
        }
    }

    /// Says why `mv` cannot be played, if it cannot.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        match (self, mv) {
            _ if self.ending().is_some() => Err(Illegal::Over),
            (Self::Small(position), Move::Small(mv)) => position.check(mv),
            (Self::Ultimate(position), Move::Ultimate(mv)) => position.check(mv),
            _ => Err(Illegal::WrongCount(self.shape())),
        }
    }

    /// The position after a legal move. A move of another game changes nothing.
    pub fn after(&self, mv: Move) -> Self {
        match (self, mv) {
            (Self::Small(position), Move::Small(mv)) => Self::Small(position.after(mv)),
            (Self::Ultimate(position), Move::Ultimate(mv)) => Self::Ultimate(position.after(mv)),
            _ => *self,
        }
    }
}
