//! A position on a grid. The game is drawn once the board is full, or every line holds marks of both sides.

use super::lines::Grid;
use super::span::{Rule, Target};
use crate::board::{DIRECTIONS, Mark, Move, Square, Squares};
use crate::games::tactics::{LineThreat, VoidLine};
use crate::games::{AnyPosition, Ending, Family, Game, Illegal, Position};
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
        Self(AnyPosition::Grid(position))
    }
}

impl GridPosition {
    pub fn new(game: Game, starter: Mark) -> Self {
        Self { game, turn: starter, held: Default::default(), ending: None }
    }

    fn grid(&self) -> Grid {
        let rules = self.game.rules();
        Grid { columns: rules.geometry.columns, rows: rules.geometry.rows, target: Target::of(self.game) }
    }

    fn taken(&self) -> Squares {
        self.held[0] | self.held[1]
    }

    /// This side's squares, and the other's.
    fn held_by(&self, mark: Mark) -> [Squares; 2] {
        [self.held(mark), self.held(!mark)]
    }

    /// The legal moves to any of `squares`.
    fn moves_to(&self, squares: Squares) -> Vec<Move> {
        (squares - self.taken()).into_iter().filter(|_| self.ending.is_none()).map(Move::Place).collect()
    }

    fn lines_lacking(&self, most: usize, mark: Mark) -> impl Iterator<Item = Squares> {
        self.grid().lines_lacking(most, self.held(mark), self.held(!mark))
    }

    fn can_still_win(&self, mark: Mark) -> bool {
        self.lines_lacking(self.grid().target.length, mark).next().is_some()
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
        let is_full = next.taken().len() == self.grid().squares().len();
        let is_drawn = || is_full || !next.can_still_win(Mark::X) && !next.can_still_win(Mark::O);
        next.ending = match self.grid().wins_through(mv.target(), next.held_by(self.turn)) {
            true => Some(Ending::Won(self.turn)),
            false => is_drawn().then_some(Ending::Drawn),
        };
        next.into()
    }

    /// A line is left out if the side that has begun it could not win there.
    fn lines_through(&self, squares: Squares) -> Vec<Squares> {
        let (grid, rules) = (self.grid(), self.game.rules());
        let mut lines = rules.geometry.runs_through(squares, rules.line_length);
        lines.retain(|&line| {
            let is_spoilt = |mark| {
                let [own, other] = self.held_by(mark);
                let wins = |square| grid.wins_through(square, [own | line, other]);
                line.meets(own) && !line.meets(other) && !line.first().is_some_and(wins)
            };
            grid.target.rule == Rule::Free || !is_spoilt(Mark::X) && !is_spoilt(Mark::O)
        });
        lines
    }

    /// A line that is longer than it need be is one line.
    fn deciding_lines(&self) -> Vec<Squares> {
        let mut lines: Vec<Squares> = Vec::new();
        let Some(held) = self.ending.and_then(Ending::winner).map(|it| self.held_by(it)) else {
            return lines;
        };
        for square in held[0] {
            for line in DIRECTIONS.into_iter().filter_map(|way| self.grid().winning_line(square, way, held)) {
                match lines.iter_mut().find(|other| (**other & line).len() > 1) {
                    Some(longer) => *longer = *longer | line,
                    None => lines.push(line),
                }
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
        let (grid, held) = (self.grid(), [self.held(mark) | square, self.held(!mark)]);
        DIRECTIONS.into_iter().filter_map(|direction| grid.threat(square, direction, held)).collect()
    }

    fn void_line(&self, square: Square) -> Option<VoidLine> {
        let held = self.held_by(if self.held(Mark::X).contains(square) { Mark::X } else { Mark::O });
        DIRECTIONS.into_iter().find_map(|direction| self.grid().void_line(square, direction, held))
    }
}
