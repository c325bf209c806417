//! A position of Ultimate. Each small board is a group of nine squares.

use super::tactics;
use crate::board::{Group, Mark, Move, Square, Squares};
use crate::games::cells::{Cell, Cells, LINES};
use crate::games::tactics::Tactic;
use crate::games::{AnyPosition, Ending, Family, Game, Illegal, Position};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UltimatePosition {
    turn: Mark,
    /// By board, then by side.
    held: [[Cells; 2]; 9],
    /// The boards that each side has won.
    won: [Cells; 2],
    /// The boards that are won or full.
    closed: Cells,
    /// The open board that the side to move has been sent to.
    forced: Option<Cell>,
}

/// A square's board, and its cell there.
pub fn split(square: Square) -> (Cell, Cell) {
    (Cell::nth(square.0 / 9), Cell::nth(square.0 % 9))
}

pub fn group(board: Cell) -> Group {
    Group(board.index() as u8)
}

fn square(board: Cell, cell: Cell) -> Square {
    Square((9 * board.index() + cell.index()) as u8)
}

pub fn in_board(board: Cell, cells: Cells) -> Squares {
    cells.into_iter().map(|cell| square(board, cell)).collect()
}

pub fn whole_boards(boards: Cells) -> Squares {
    boards.into_iter().map(|board| in_board(board, Cells::ALL)).collect()
}

/// The lines that lie wholly in `cells`.
pub fn lines_in(cells: Cells) -> impl Iterator<Item = Cells> {
    LINES.iter().copied().filter(move |&line| cells.includes(line))
}

impl From<UltimatePosition> for Position {
    fn from(position: UltimatePosition) -> Self {
        Self(AnyPosition::Ultimate(position))
    }
}

impl UltimatePosition {
    pub fn new(starter: Mark) -> Self {
        let (held, won) = Default::default();
        Self { turn: starter, held, won, closed: Cells::NONE, forced: None }
    }

    pub(super) fn cells(&self, board: Cell, mark: Mark) -> Cells {
        self.held[board.index()][mark as usize]
    }

    pub(super) fn empty(&self, board: Cell) -> Cells {
        Cells::ALL - self.cells(board, Mark::X) - self.cells(board, Mark::O)
    }

    /// The boards that `mark` has won.
    pub(super) fn won(&self, mark: Mark) -> Cells {
        self.won[mark as usize]
    }

    /// The boards that the next move may be made in.
    pub(super) fn playable(&self) -> Cells {
        match self.forced {
            _ if self.ending().is_some() => Cells::NONE,
            Some(board) => board.into(),
            None => Cells::ALL - self.closed,
        }
    }

    /// As [`Family::after`].
    pub(super) fn next(&self, mv: Move) -> Self {
        let (board, cell) = split(mv.target());
        let (side, mut next) = (self.turn as usize, Self { turn: !self.turn, ..*self });
        let held = self.cells(board, self.turn) | cell;
        next.held[board.index()][side] = held;
        let wins_board = lines_in(held).next().is_some();
        if wins_board {
            next.won[side] = self.won[side] | board;
        }
        if wins_board || next.empty(board).is_empty() {
            next.closed = self.closed | board;
        }
        next.forced = (!next.closed.contains(cell)).then_some(cell);
        next
    }
}

impl Family for UltimatePosition {
    fn game(&self) -> Game {
        Game::Ultimate
    }

    fn turn(&self) -> Mark {
        self.turn
    }

    fn held(&self, mark: Mark) -> Squares {
        Cells::ALL.into_iter().map(|board| in_board(board, self.cells(board, mark))).collect()
    }

    fn ending(&self) -> Option<Ending> {
        if lines_in(self.won(!self.turn)).next().is_some() {
            Some(Ending::Won(!self.turn))
        } else {
            (self.closed == Cells::ALL).then_some(Ending::Drawn)
        }
    }

    fn moves(&self) -> Vec<Move> {
        let moves_in =
            |board| self.empty(board).into_iter().map(move |cell| Move::Place(square(board, cell)));
        self.playable().into_iter().flat_map(moves_in).collect()
    }

    fn check_rules(&self, mv: Move) -> Result<(), Illegal> {
        let (board, cell) = split(mv.target());
        match self.forced {
            _ if self.closed.contains(board) => Err(Illegal::GroupClosed(group(board))),
            Some(forced) if forced != board => Err(Illegal::WrongGroup(group(forced))),
            _ if !self.empty(board).contains(cell) => Err(Illegal::Taken(mv.target())),
            _ => Ok(()),
        }
    }

    fn after(&self, mv: Move) -> Position {
        self.next(mv).into()
    }

    fn lines_through(&self, squares: Squares) -> Vec<Squares> {
        let boards: Cells = squares.into_iter().map(|square| split(square).0).collect();
        let mut lines = Vec::new();
        for board in boards {
            lines.extend(LINES.iter().map(|&line| in_board(board, line)));
        }
        lines.retain(|line| line.meets(squares));
        lines
    }

    fn deciding_lines(&self) -> Vec<Squares> {
        lines_in(self.won(!self.turn)).map(whole_boards).collect()
    }

    fn passed(&self) -> Option<Position> {
        None
    }

    fn group_ending(&self, group: Group) -> Option<Ending> {
        let board = Cell::nth(group.0);
        let winner = [Mark::X, Mark::O].into_iter().find(|&mark| self.won(mark).contains(board));
        self.closed.contains(board).then_some(winner.map_or(Ending::Drawn, Ending::Won))
    }

    fn is_needed(&self, group: Group) -> bool {
        let could_hold = |mark| (Cells::ALL - self.closed) | self.won(mark);
        let mut lines = [Mark::X, Mark::O].into_iter().flat_map(|mark| lines_in(could_hold(mark)));
        lines.any(|line| line.contains(Cell::nth(group.0)))
    }

    fn sent_to(&self) -> Option<Group> {
        self.forced.map(group)
    }

    fn tactic(&self, mv: Move) -> Option<Tactic> {
        tactics::tactic(self, mv)
    }

    fn group_gain(&self, mv: Move) -> i32 {
        tactics::gain(self, mv)
    }
}
