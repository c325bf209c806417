//! A position on a grid. A line that is too long wins too, and the game is drawn once no line is possible.

use crate::board::{Mark, Move, Squares};
use crate::games::{Ending, Family, Game, Illegal, Position, Variant};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GridPosition {
    game: Game,
    turn: Mark,
    held: [Squares; 2],
    ending: Option<Ending>,
}

impl From<GridPosition> for Position {
    fn from(position: GridPosition) -> Self {
        Self(Variant::Grid(position))
    }
}

impl GridPosition {
    pub fn new(game: Game, starter: Mark) -> Self {
        Self { game, turn: starter, held: Default::default(), ending: None }
    }

    fn empty(&self) -> Squares {
        self.game.rules().geometry.members(None) - self.held[0] - self.held[1]
    }

    /// Whether some unfinished line has marks of one side at most.
    fn has_open_line(&self) -> bool {
        let is_open = |&line: &Squares| !self.held.iter().all(|held| held.meets(line));
        self.empty().into_iter().any(|square| self.lines_through(square.into()).iter().any(is_open))
    }
}

impl Family for GridPosition {
    fn game(&self) -> Game {
        self.game
    }

    fn turn(&self) -> Mark {
        self.turn
    }

    fn held(&self, mark: Mark) -> Squares {
        self.held[mark as usize]
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn moves(&self) -> Vec<Move> {
        self.empty().into_iter().filter(|_| self.ending.is_none()).map(Move::Place).collect()
    }

    fn check_rules(&self, mv: Move) -> Result<(), Illegal> {
        let is_taken = self.held.iter().any(|held| held.contains(mv.target()));
        if is_taken { Err(Illegal::Taken(mv.target())) } else { Ok(()) }
    }

    fn after(&self, mv: Move) -> Position {
        let (mut next, held) = (Self { turn: !self.turn, ..*self }, self.held(self.turn) | mv.target());
        next.held[self.turn as usize] = held;
        next.ending = match self.lines_through(mv.arrivals()).iter().any(|&line| held.includes(line)) {
            true => Some(Ending::Won(self.turn)),
            false => (!next.has_open_line()).then_some(Ending::Drawn),
        };
        next.into()
    }

    fn lines_through(&self, squares: Squares) -> Vec<Squares> {
        self.game.rules().geometry.runs_through(squares, self.game.rules().line_length)
    }

    fn deciding_lines(&self) -> Vec<Squares> {
        let held = self.ending.and_then(Ending::winner).map_or(Squares::NONE, |winner| self.held(winner));
        self.lines_through(held).into_iter().filter(|&line| held.includes(line)).collect()
    }

    fn passed(&self) -> Option<Position> {
        Some(Self { turn: !self.turn, ..*self }.into())
    }
}
