//! A move of any game.

use super::{Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Place(Square),
    /// Lowest first.
    PlaceThree([Square; 3]),
    Slide {
        from: Square,
        to: Square,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Place,
    PlaceThree,
    Slide,
}

impl Move {
    /// The squares may come in any order.
    pub fn place_three(squares: [Square; 3]) -> Self {
        let [a, b, c] = squares;
        Self::PlaceThree([a.min(b).min(c), c.clamp(a.min(b), a.max(b)), a.max(b).max(c)])
    }

    pub fn kind(self) -> MoveKind {
        match self {
            Self::Place(_) => MoveKind::Place,
            Self::PlaceThree(_) => MoveKind::PlaceThree,
            Self::Slide { .. } => MoveKind::Slide,
        }
    }

    /// The squares that it puts a mark on.
    pub fn arrivals(self) -> Squares {
        match self {
            Self::Place(square) | Self::Slide { to: square, .. } => square.into(),
            Self::PlaceThree(squares) => squares.into_iter().collect(),
        }
    }

    /// The one square that it puts a mark on, or the first of three.
    pub fn target(self) -> Square {
        let (Self::Place(square) | Self::Slide { to: square, .. } | Self::PlaceThree([square, ..])) = self;
        square
    }

    /// Every square that it names.
    pub fn squares(self) -> Squares {
        self.slide().map_or(self.arrivals(), |(from, _)| self.arrivals() | from)
    }

    /// Where a slide begins and ends.
    pub fn slide(self) -> Option<(Square, Square)> {
        if let Self::Slide { from, to } = self { Some((from, to)) } else { None }
    }
}
