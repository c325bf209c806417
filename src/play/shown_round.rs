//! A line as it lies before the players: which point of it is shown, and a half-made move. Neither
//! is part of its history.

use super::MoveHistory;
use crate::board::{Cell, Cells, Spot};
use crate::games::{Ending, Illegal, Move, Position, Shape, small, ultimate};

/// How a line is being looked at. The default shows its present, with nothing chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// The count of moves shown, while that is an earlier point.
    pub earlier: Option<usize>,
    pub chosen: Cells,
}

#[derive(Clone, Copy)]
pub struct ShownRound<'a> {
    pub history: &'a MoveHistory,
    pub cursor: Cursor,
}

/// What a click comes to.
pub enum Click {
    /// These cells are now chosen.
    Choose(Cells),
    Play(Move),
}

impl Move {
    /// Every spot that the move names.
    pub fn spots(self) -> Vec<Spot> {
        match self {
            Self::Small(mv) => mv.cells().into_iter().map(Spot::from).collect(),
            Self::Ultimate(mv) => vec![mv.spot()],
        }
    }

    /// Where a slide begins and ends.
    pub fn slide(self) -> Option<(Cell, Cell)> {
        if let Self::Small(small::Move::Slide { from, to }) = self { Some((from, to)) } else { None }
    }
}

impl<'a> ShownRound<'a> {
    /// The count of moves shown.
    pub fn shown(self) -> usize {
        self.cursor.earlier.unwrap_or(usize::MAX).min(self.history.move_count())
    }

    pub fn looks_back(self) -> bool {
        self.shown() < self.history.move_count()
    }

    pub fn position(self) -> &'a Position {
        self.history.position_at(self.shown())
    }

    pub fn ending(self) -> Option<Ending> {
        self.history.ending().filter(|_| !self.looks_back())
    }

    /// The move that led to what is shown, and the position before it.
    pub fn last_move(self) -> Option<(&'a Position, Move)> {
        self.history.move_at(self.shown().checked_sub(1)?)
    }

    /// The lens that shows the board after so many moves. The last move, or more, is the present.
    pub fn cursor_at(self, moves: usize) -> Cursor {
        Cursor { earlier: (moves < self.history.move_count()).then_some(moves), chosen: Cells::NONE }
    }

    pub fn click(self, spot: Spot) -> Result<Click, Illegal> {
        let click = match (self.position(), spot.board) {
            (Position::Small(position), None) => small_click(position, self.cursor.chosen, spot.cell)?,
            (Position::Ultimate(_), Some(board)) => {
                Click::Play(Move::Ultimate(ultimate::Move { board, cell: spot.cell }))
            }
            _ => return Err(Illegal::OutOfRange),
        };
        if let Click::Play(mv) = click {
            self.position().check(mv)?;
        }
        Ok(click)
    }

    /// Whether a click on `spot` would begin, continue or complete a legal move.
    pub fn leads_to(self, spot: Spot, mv: Move) -> bool {
        let (chosen, cell) = (self.cursor.chosen, spot.cell);
        match mv {
            _ if chosen.contains(cell) => false,
            Move::Small(small::Move::Slide { from, to }) => {
                from == cell || to == cell && chosen.contains(from)
            }
            Move::Small(mv) => mv.cells().includes(chosen | cell),
            Move::Ultimate(mv) => mv.spot() == spot,
        }
    }
}

fn small_click(position: &small::Position, chosen: Cells, cell: Cell) -> Result<Click, Illegal> {
    let owner = position.mark_at(cell);
    let play = |mv| Click::Play(Move::Small(mv));
    Ok(match (position.shape(), chosen.first()) {
        _ if chosen.contains(cell) => Click::Choose(chosen - cell),
        (Shape::Place, _) => play(small::Move::Place(cell)),
        (Shape::PlaceThree, _) if owner.is_some() => return Err(Illegal::Taken(cell.into())),
        (Shape::PlaceThree, _) if chosen.len() < 2 => Click::Choose(chosen | cell),
        (Shape::PlaceThree, _) => play(small::Move::PlaceThree(chosen | cell)),
        (Shape::Slide, Some(from)) if owner != Some(position.turn()) => {
            play(small::Move::Slide { from, to: cell })
        }
        (Shape::Slide, _) => position.check_piece(cell).map(|()| Click::Choose(cell.into()))?,
    })
}
