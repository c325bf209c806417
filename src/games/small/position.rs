//! A position: what is on the board, whose turn it is, and what may happen next.

use super::Move;
use super::queue::Queue;
use crate::board::{Cell, Cells, Mark, Symmetry};
use crate::games::{Ending, Game, Illegal, Pieces, Shape};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    turn: Mark,
    held: [Cells; 2],
    /// Empty unless marks vanish.
    queues: [Queue; 2],
}

impl Position {
    pub fn new(game: Game, starter: Mark) -> Self {
        Self { game, turn: starter, held: Default::default(), queues: Default::default() }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// The side to move, after any skip. In a finished game, the side that did not move last.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn held(&self, mark: Mark) -> Cells {
        self.held[mark as usize]
    }

    pub fn empty(&self) -> Cells {
        Cells::ALL - self.held[0] - self.held[1]
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.held(mark).contains(cell))
    }

    /// If the mark on `cell` will vanish, with which of its side's moves: 1 is the next.
    pub fn life(&self, cell: Cell) -> Option<usize> {
        self.queues[self.mark_at(cell)? as usize].life(cell)
    }

    /// The mark that a legal move takes off the board.
    #[cfg(any(page, test))]
    pub fn vanished_by(&self, mv: Move) -> Option<Cell> {
        (self.held(self.turn) - self.after(mv).held(self.turn) - mv.cells()).first()
    }

    /// The lines that ended the game. Only the side that moved last can have any.
    pub fn lines(&self) -> impl Iterator<Item = Cells> + use<> {
        let held = self.held(!self.turn);
        self.game.rules().lines.iter().copied().filter(move |&line| held.includes(line))
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.lines().next().is_some() {
            Some(Ending::Won(if self.game.rules().line_loses { self.turn } else { !self.turn }))
        } else {
            self.empty().is_empty().then_some(Ending::Drawn)
        }
    }

    pub fn shape(&self) -> Shape {
        match self.game.rules().pieces {
            Pieces::Slide { .. } if self.held(self.turn).len() == 3 => Shape::Slide,
            Pieces::Slide { placed_at_once: true } => Shape::PlaceThree,
            _ => Shape::Place,
        }
    }

    /// The empty cells that a piece on `from` can slide to.
    pub fn targets(&self, from: Cell) -> Cells {
        self.game.rules().neighbours(from) & self.empty()
    }

    /// Every legal move, in ascending order of its written form.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(9);
        if self.ending().is_some() {
            return moves;
        }
        match self.shape() {
            Shape::Place => {
                for cell in self.empty() {
                    moves.push(Move::Place(cell));
                }
            }
            Shape::PlaceThree => self.complete_sets(Cells::NONE, self.empty(), &mut moves),
            Shape::Slide => {
                for from in self.held(self.turn) {
                    for to in self.targets(from) {
                        moves.push(Move::Slide { from, to });
                    }
                }
            }
        }
        moves
    }

    /// Adds each legal set of three that is `chosen` plus cells from `free`.
    fn complete_sets(&self, chosen: Cells, mut free: Cells, moves: &mut Vec<Move>) {
        if chosen.len() < 3 {
            while let Some(cell) = free.first() {
                free = free - cell;
                self.complete_sets(chosen | cell, free, moves);
            }
        } else if !self.game.rules().lines.contains(&chosen) {
            moves.push(Move::PlaceThree(chosen));
        }
    }

    /// Says why `mv` cannot be played in a game that is going on, if it cannot.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        match (self.shape(), mv) {
            (Shape::Place, Move::Place(_)) | (Shape::PlaceThree, Move::PlaceThree(_)) => {}
            (Shape::Slide, Move::Slide { from, .. }) => self.check_piece(from)?,
            (shape, _) => return Err(Illegal::WrongCount(shape)),
        }
        if let Some(taken) = (mv.arrivals() - self.empty()).first() {
            return Err(Illegal::Taken(taken.into()));
        }
        match mv {
            Move::PlaceThree(set) if self.game.rules().lines.contains(&set) => Err(Illegal::SetIsLine),
            Move::Slide { from, to } if !self.targets(from).contains(to) => Err(Illegal::NotAdjacent(to)),
            _ => Ok(()),
        }
    }

    /// Says why the side to move has no piece on `cell`, if it has none.
    pub fn check_piece(&self, cell: Cell) -> Result<(), Illegal> {
        match self.mark_at(cell) {
            None => Err(Illegal::NoPiece(cell)),
            Some(mark) if mark != self.turn => Err(Illegal::NotYours(cell)),
            Some(_) => Ok(()),
        }
    }

    /// The position after a legal move, and after the other side's skip if it cannot slide.
    pub fn after(&self, mv: Move) -> Self {
        let side = self.turn as usize;
        let mut next = self.passed();
        next.held[side] = (self.held[side] - mv.cells()) | mv.arrivals();
        if let (Pieces::Vanish, Move::Place(cell)) = (self.game.rules().pieces, mv)
            && let Some(oldest) = next.queues[side].push(cell)
        {
            next.held[side] = next.held[side] - oldest;
        }
        if next.is_stalemate() { next.passed() } else { next }
    }

    fn is_stalemate(&self) -> bool {
        self.shape() == Shape::Slide
            && self.held(self.turn).into_iter().all(|from| self.targets(from).is_empty())
            && self.ending().is_none()
    }

    /// The same board with the other side to move, for asking what that side threatens.
    pub fn passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self {
            held: self.held.map(|cells| symmetry.cells(cells)),
            queues: self.queues.map(|queue| queue.turned(symmetry)),
            ..*self
        }
    }

    /// A number below [`indexes`](Self::indexes) that stands for the position as the side to move
    /// sees it, so that swapping X and O does not change it.
    pub fn index(&self) -> usize {
        let (mine, theirs) = (self.turn as usize, !self.turn as usize);
        if self.game.rules().pieces == Pieces::Vanish {
            return self.queues[mine].code() * Queue::CODES + self.queues[theirs].code();
        }
        const POWERS_OF_THREE: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
        let ternary =
            |cells: Cells| -> usize { cells.into_iter().map(|cell| POWERS_OF_THREE[cell.index()]).sum() };
        ternary(self.held[mine]) + 2 * ternary(self.held[theirs])
    }

    pub fn indexes(game: Game) -> usize {
        if game.rules().pieces == Pieces::Vanish { Queue::CODES.pow(2) } else { 3usize.pow(9) }
    }
}
