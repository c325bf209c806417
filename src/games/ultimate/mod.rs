//! Ultimate: nine small boards, where the cell just played names the board to play in next.

#[cfg_attr(
    not(any(worker, test)),
    expect(dead_code, reason = "only the worker evaluates, or searches by time")
)]
pub mod engine;

use super::{Ending, Illegal};
use crate::board::{Cell, Cells, LINES, Mark, Spot};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub board: Cell,
    pub cell: Cell,
}

impl Move {
    pub fn spot(self) -> Spot {
        Spot { board: Some(self.board), cell: self.cell }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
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

/// The lines that lie wholly in `cells`.
pub fn lines_in(cells: Cells) -> impl Iterator<Item = Cells> {
    LINES.iter().copied().filter(move |&line| cells.includes(line))
}

impl Position {
    pub fn new(starter: Mark) -> Self {
        let (held, won) = Default::default();
        Self { turn: starter, held, won, closed: Cells::NONE, forced: None }
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn held(&self, board: Cell, mark: Mark) -> Cells {
        self.held[board.index()][mark as usize]
    }

    pub fn empty(&self, board: Cell) -> Cells {
        Cells::ALL - self.held(board, Mark::X) - self.held(board, Mark::O)
    }

    pub fn mark_at(&self, board: Cell, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.held(board, mark).contains(cell))
    }

    /// The boards that `mark` has won.
    pub fn won(&self, mark: Mark) -> Cells {
        self.won[mark as usize]
    }

    /// The boards that are won or full.
    #[cfg(any(page, test))]
    pub fn closed(&self) -> Cells {
        self.closed
    }

    /// The board that the next move has to be made in, unless the move is free.
    pub fn forced(&self) -> Option<Cell> {
        self.forced
    }

    /// The boards that the next move may be made in.
    pub fn playable(&self) -> Cells {
        match self.forced {
            _ if self.ending().is_some() => Cells::NONE,
            Some(board) => board.into(),
            None => Cells::ALL - self.closed,
        }
    }

    /// The lines of boards that ended the game. Only the side that moved last can have any.
    pub fn lines(&self) -> impl Iterator<Item = Cells> + use<> {
        lines_in(self.won(!self.turn))
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.lines().next().is_some() {
            Some(Ending::Won(!self.turn))
        } else {
            (self.closed == Cells::ALL).then_some(Ending::Drawn)
        }
    }

    /// Every legal move, in ascending order.
    pub fn moves(&self) -> Vec<Move> {
        let in_board = |board| self.empty(board).into_iter().map(move |cell| Move { board, cell });
        self.playable().into_iter().flat_map(in_board).collect()
    }

    /// Whether a legal move wins its small board.
    #[cfg(any(page, test))]
    pub fn wins_board(&self, mv: Move) -> bool {
        self.after(mv).won(self.turn).contains(mv.board)
    }

    /// The moves that win a small board.
    #[cfg(any(page, test))]
    pub fn board_wins(&self) -> impl Iterator<Item = Move> {
        self.moves().into_iter().filter(|&mv| self.wins_board(mv))
    }

    /// Says why `mv` cannot be played in a game that is going on, if it cannot.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        match self.forced {
            _ if self.closed.contains(mv.board) => Err(Illegal::BoardClosed(mv.board)),
            Some(forced) if forced != mv.board => Err(Illegal::WrongBoard(forced)),
            _ if !self.empty(mv.board).contains(mv.cell) => Err(Illegal::Taken(mv.spot())),
            _ => Ok(()),
        }
    }

    /// The position after a legal move.
    pub fn after(&self, Move { board, cell }: Move) -> Self {
        let (side, mut next) = (self.turn as usize, Self { turn: !self.turn, ..*self });
        let held = self.held(board, self.turn) | cell;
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
