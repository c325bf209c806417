//! Positions and moves.

use super::error::{Error, refused};
use crate::board::{self, Geometry, Mark, Squares};
use crate::games::{self, Game};
use crate::prelude::*;
use core::fmt;

/// A move. It displays in its written form: `5`, `158`, `5-6`, `53` or `b2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) mv: board::Move,
    /// Of the board that it was made for.
    geometry: Geometry,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.geometry.write(self.mv))
    }
}

/// A position that can come up in a game.
///
/// ```
/// use tictactoe::{Game, Mark, Position};
///
/// let position = Position::from_moves(Game::Classic, "1 4 2 5")?;
/// assert_eq!(position.turn(), Some(Mark::X));
/// let won = position.play(&position.read_move("3")?)?;
/// assert_eq!(won.winner(), Some(Mark::X));
/// # Ok::<(), tictactoe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) games::Position);

/// Draws the board as lines of text. A cell shows its mark, or its name if a legal move can put one there, or a dot.
/// In five in a row the names stand in the margins instead.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let geometry = self.0.geometry();
        if geometry.is_large() {
            return self.draw_with_margins(f);
        }
        let open: Squares = self.0.moves().into_iter().map(board::Move::arrivals).collect();
        let width = geometry.squares().map(|square| geometry.name(square).len()).max().unwrap_or(0);
        let begins_group = |number| number > 0 && geometry.group_side.is_some_and(|side| number % side == 0);
        for square in geometry.squares() {
            let gap = match geometry.place(square) {
                (0, 0) => "",
                (0, row) if begins_group(row) => "\n\n",
                (0, _) => "\n",
                (column, _) if begins_group(column) => " | ",
                _ => " ",
            };
            let name = geometry.name(square);
            let empty = if open.contains(square) { &name } else { "." };
            write!(f, "{gap}{:>width$}", self.0.mark_at(square).map_or(empty, |mark| mark.letter()))?;
        }
        Ok(())
    }
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(game: Game) -> Self {
        Self(games::Position::new(game, Mark::X))
    }

    /// The position after written moves with spaces between them. Coordinates may also run together, as in `a1b2`.
    ///
    /// # Errors
    /// [`Error::IllegalMove`], naming the first move that cannot be played.
    pub fn from_moves(game: Game, moves: &str) -> Result<Self, Error> {
        let mut position = Self::new(game);
        for (index, text) in position.0.geometry().split_moves(moves).enumerate() {
            let illegal =
                |cause| Error::IllegalMove(format!("Move {}, \"{text}\", is illegal. {cause}", index + 1));
            position.0 = position.0.after(position.read_move(text).map_err(illegal)?.mv);
        }
        Ok(position)
    }

    /// The game being played.
    pub fn game(&self) -> Game {
        self.0.game()
    }

    /// The side to move, after any skip, or `None` once the game is over.
    pub fn turn(&self) -> Option<Mark> {
        self.0.ending().is_none().then(|| self.0.turn())
    }

    /// The winner, or `None` in a game that is drawn or still going on.
    pub fn winner(&self) -> Option<Mark> {
        self.0.ending()?.winner()
    }

    /// The mark on a cell. Cells are numbered from 1, in reading order. In Ultimate a cell's number is its
    /// board's digit and then its own, as in 53.
    pub fn mark_at(&self, cell: u32) -> Option<Mark> {
        self.0.mark_at(self.0.geometry().numbered(cell)?)
    }

    /// Every legal move.
    pub fn moves(&self) -> Vec<Move> {
        self.0.moves().into_iter().map(|mv| self.wrap(mv)).collect()
    }

    /// The legal move that `text` names, read as generously as the page reads it.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] or [`Error::GameOver`].
    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        self.0.read(text).map(|mv| self.wrap(mv)).map_err(|cause| refused(cause, self.0.geometry()))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] or [`Error::GameOver`].
    pub fn play(&self, mv: &Move) -> Result<Self, Error> {
        if self.0.ending().is_none() && mv.geometry != self.0.geometry() {
            return Err(Error::IllegalMove(format!("The move {mv} was made for another kind of board.")));
        }
        self.0
            .check(mv.mv)
            .map(|()| Self(self.0.after(mv.mv)))
            .map_err(|cause| refused(cause, self.0.geometry()))
    }

    fn draw_with_margins(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let geometry = self.0.geometry();
        for row in 0..geometry.rows {
            write!(f, "{:>2}", geometry.rows - row)?;
            for square in (0..geometry.columns).filter_map(|column| geometry.at((column, row))) {
                write!(f, " {}", self.0.mark_at(square).map_or(".", Mark::letter))?;
            }
            writeln!(f)?;
        }
        f.write_str("  ")?;
        ('a'..).take(geometry.columns as usize).try_for_each(|letter| write!(f, " {letter}"))
    }

    pub(crate) fn wrap(&self, mv: board::Move) -> Move {
        Move { mv, geometry: self.0.geometry() }
    }
}
