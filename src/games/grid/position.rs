//! A position on a grid. A line that is too long wins too, and the game is drawn once no line is possible.

use super::lines::Grid;
use crate::board::{DIRECTIONS, Mark, Move, Square, Squares};
use crate::games::tactics::LineThreat;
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

    fn grid(&self) -> Grid {
        let rules = self.game.rules();
        Grid {
            columns: rules.geometry.columns,
            rows: rules.geometry.rows,
            line_length: rules.line_length as i32,
        }
    }

    fn taken(&self) -> Squares {
        self.held[0] | self.held[1]
    }

    /// The legal moves to any of `squares`.
    fn moves_to(&self, squares: Squares) -> Vec<Move> {
        (squares - self.taken()).into_iter().filter(|_| self.ending.is_none()).map(Move::Place).collect()
    }

    fn lines_lacking(&self, most: i32, mark: Mark) -> impl Iterator<Item = Squares> {
        self.grid().lines_lacking(most, self.held(mark), self.held(!mark))
    }

    fn can_still_win(&self, mark: Mark) -> bool {
        self.lines_lacking(self.grid().line_length, mark).next().is_some()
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
        self.moves_to(self.grid().squares().collect())
    }

    fn check_rules(&self, mv: Move) -> Result<(), Illegal> {
        if self.taken().contains(mv.target()) { Err(Illegal::Taken(mv.target())) } else { Ok(()) }
    }

    fn after(&self, mv: Move) -> Position {
        let (mut next, held) = (Self { turn: !self.turn, ..*self }, self.held(self.turn) | mv.target());
        next.held[self.turn as usize] = held;
        next.ending = match self.grid().has_line_through(mv.target(), held) {
            true => Some(Ending::Won(self.turn)),
            false => (!next.can_still_win(Mark::X) && !next.can_still_win(Mark::O)).then_some(Ending::Drawn),
        };
        next.into()
    }

    fn lines_through(&self, squares: Squares) -> Vec<Squares> {
        self.game.rules().geometry.runs_through(squares, self.game.rules().line_length)
    }

    /// A line that is too long is one line.
    fn deciding_lines(&self) -> Vec<Squares> {
        let mut lines: Vec<Squares> = Vec::new();
        for line in self.ending.and_then(Ending::winner).into_iter().flat_map(|it| self.lines_lacking(0, it))
        {
            match lines.iter_mut().find(|other| (**other & line).len() > 1) {
                Some(longer) => *longer = *longer | line,
                None => lines.push(line),
            }
        }
        lines
    }

    fn passed(&self) -> Option<Position> {
        Some(Self { turn: !self.turn, ..*self }.into())
    }

    fn finishing_moves(&self) -> Vec<Move> {
        self.moves_to(self.lines_lacking(1, self.turn).collect())
    }

    /// Next to a mark, or around the centre of an empty board.
    fn likely_moves(&self) -> Vec<Move> {
        let grid = self.grid();
        let centre = grid.at((grid.columns / 2, grid.rows / 2)).filter(|_| self.taken().is_empty());
        let around = |square| {
            let (column, row) = grid.place(square);
            (0..9).filter_map(move |n| grid.at((column + n % 3 - 1, row + n / 3 - 1)))
        };
        self.moves_to(self.taken().into_iter().chain(centre).flat_map(around).collect())
    }

    fn line_threats(&self, mark: Mark, square: Square) -> Vec<LineThreat> {
        let (grid, own, other) = (self.grid(), self.held(mark) | square, self.held(!mark));
        DIRECTIONS.into_iter().filter_map(|direction| grid.threat(square, direction, own, other)).collect()
    }
}
