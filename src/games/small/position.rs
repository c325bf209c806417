//! A position on nine cells. A cell's index is its square's.

use super::queue::Queue;
use crate::board::{Mark, Move, MoveKind, Square, Squares, Symmetry};
use crate::games::cells::{Cell, Cells, LINES, ROWS_AND_COLUMNS};
use crate::games::table::Pieces;
use crate::games::{AnyPosition, Ending, Family, Game, Illegal, Position};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallPosition {
    game: Game,
    turn: Mark,
    held: [Cells; 2],
    /// Empty unless marks vanish.
    queues: [Queue; 2],
}

fn cell(square: Square) -> Cell {
    Cell::nth(square.0)
}

fn square(cell: Cell) -> Square {
    Square(cell.index() as u8)
}

fn squares(cells: Cells) -> Squares {
    cells.into_iter().map(square).collect()
}

impl From<SmallPosition> for Position {
    fn from(position: SmallPosition) -> Self {
        Self(AnyPosition::Small(position))
    }
}

impl SmallPosition {
    pub fn new(game: Game, starter: Mark) -> Self {
        Self { game, turn: starter, held: Default::default(), queues: Default::default() }
    }

    fn cells(&self, mark: Mark) -> Cells {
        self.held[mark as usize]
    }

    fn empty(&self) -> Cells {
        Cells::ALL - self.held[0] - self.held[1]
    }

    fn lines(&self) -> impl Iterator<Item = Cells> + use<> {
        if self.game.rules().diagonals { LINES } else { ROWS_AND_COLUMNS }.iter().copied()
    }

    /// Only the side that moved last can have any.
    fn complete_lines(&self) -> impl Iterator<Item = Cells> + use<> {
        let held = self.cells(!self.turn);
        self.lines().filter(move |&line| held.includes(line))
    }

    /// The empty cells one step from `from` along a line.
    fn targets(&self, from: Cell) -> Cells {
        let in_line: Cells = self.lines().filter(|line| line.contains(from)).collect();
        in_line & from.around() & self.empty()
    }

    fn is_line(&self, set: [Square; 3]) -> bool {
        let set: Cells = set.into_iter().map(cell).collect();
        self.lines().any(|line| line == set)
    }

    /// Adds each set of three empty cells that is no line.
    fn add_sets(&self, moves: &mut Vec<Move>) {
        let later = |than: Square| self.empty().into_iter().map(square).filter(move |&other| other > than);
        for a in self.empty().into_iter().map(square) {
            for b in later(a) {
                for c in later(b).filter(|&c| !self.is_line([a, b, c])) {
                    moves.push(Move::PlaceThree([a, b, c]));
                }
            }
        }
    }

    /// As [`Family::after`].
    pub fn next(&self, mv: Move) -> Self {
        let mut next = self.with_turn_passed();
        let (held, queue) = (&mut next.held[self.turn as usize], &mut next.queues[self.turn as usize]);
        *held = match mv {
            Move::Place(to) if self.game.rules().pieces == Pieces::Vanish => {
                queue.push(cell(to)).map_or(*held, |oldest| *held - oldest) | cell(to)
            }
            Move::Place(to) => *held | cell(to),
            Move::PlaceThree(set) => set.into_iter().map(cell).collect(),
            Move::Slide { from, to } => (*held - cell(from)) | cell(to),
        };
        if next.is_stalemate() { next.with_turn_passed() } else { next }
    }

    fn is_stalemate(&self) -> bool {
        self.move_kind() == MoveKind::Slide
            && self.cells(self.turn).into_iter().all(|from| self.targets(from).is_empty())
            && self.ending().is_none()
    }

    fn with_turn_passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self {
            held: self.held.map(|cells| cells.into_iter().map(|cell| cell.turned(symmetry)).collect()),
            queues: self.queues.map(|queue| queue.turned(symmetry)),
            ..*self
        }
    }

    /// A number below [`codes`](Self::codes) that stands for the position as the side to move sees it, so
    /// that swapping X and O does not change it.
    pub fn code(&self) -> usize {
        let (mine, theirs) = (self.turn as usize, !self.turn as usize);
        if self.game.rules().pieces == Pieces::Vanish {
            return self.queues[mine].code() * Queue::CODES + self.queues[theirs].code();
        }
        const POWERS_OF_THREE: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
        let ternary =
            |cells: Cells| -> usize { cells.into_iter().map(|cell| POWERS_OF_THREE[cell.index()]).sum() };
        ternary(self.held[mine]) + 2 * ternary(self.held[theirs])
    }

    pub fn codes(game: Game) -> usize {
        if game.rules().pieces == Pieces::Vanish { Queue::CODES.pow(2) } else { 3usize.pow(9) }
    }
}

impl Family for SmallPosition {
    fn game(&self) -> Game {
        self.game
    }

    fn turn(&self) -> Mark {
        self.turn
    }

    fn held(&self, mark: Mark) -> Squares {
        squares(self.cells(mark))
    }

    fn ending(&self) -> Option<Ending> {
        if self.complete_lines().next().is_some() {
            Some(Ending::Won(if self.game.rules().line_loses { self.turn } else { !self.turn }))
        } else {
            self.empty().is_empty().then_some(Ending::Drawn)
        }
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(9);
        if self.ending().is_some() {
            return moves;
        }
        match self.move_kind() {
            MoveKind::Place => {
                for to in self.empty() {
                    moves.push(Move::Place(square(to)));
                }
            }
            MoveKind::PlaceThree => self.add_sets(&mut moves),
            MoveKind::Slide => {
                for from in self.cells(self.turn) {
                    for to in self.targets(from) {
                        moves.push(Move::Slide { from: square(from), to: square(to) });
                    }
                }
            }
        }
        moves
    }

    fn check_rules(&self, mv: Move) -> Result<(), Illegal> {
        if let Some(taken) = (mv.arrivals() - squares(self.empty())).first() {
            return Err(Illegal::Taken(taken));
        }
        match mv {
            Move::PlaceThree(set) if self.is_line(set) => Err(Illegal::SetIsLine),
            Move::Slide { from, to } if !self.targets(cell(from)).contains(cell(to)) => {
                Err(Illegal::NotAdjacent(to))
            }
            _ => Ok(()),
        }
    }

    fn after(&self, mv: Move) -> Position {
        self.next(mv).into()
    }

    fn lines_through(&self, through: Squares) -> Vec<Squares> {
        self.lines().map(squares).filter(|line| line.meets(through)).collect()
    }

    fn deciding_lines(&self) -> Vec<Squares> {
        self.complete_lines().map(squares).collect()
    }

    fn passed(&self) -> Option<Position> {
        Some(self.with_turn_passed().into())
    }

    fn move_kind(&self) -> MoveKind {
        match self.game.rules().pieces {
            Pieces::Slide { .. } if self.cells(self.turn).len() == 3 => MoveKind::Slide,
            Pieces::Slide { placed_at_once: true } => MoveKind::PlaceThree,
            _ => MoveKind::Place,
        }
    }

    fn life(&self, square: Square) -> Option<usize> {
        self.queues.iter().find_map(|queue| queue.life(cell(square)))
    }

    fn index(&self) -> Option<usize> {
        Some(self.code())
    }
}
