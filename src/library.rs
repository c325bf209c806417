//! The crate's public interface. It wraps the inner types, which are then free to change.

use crate::board::{Cell, Mark};
use crate::named::Named;
use crate::opponent::{self, Level};
use crate::prelude::*;
use crate::rules::{self, Ending, Game, Illegal};
use crate::solver::{Outcome, Solutions, Value};
use crate::text::pieces;
use crate::view::refusals;
use core::{fmt, str::FromStr};

/// Why a request was refused. Its `Display` is a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// No game has this id.
    UnknownGame(String),
    /// No level has this id.
    UnknownLevel(String),
    /// A move cannot be played. This is the cause, in words that may change.
    IllegalMove(String),
    /// The game is over, so there is no move to make.
    GameOver,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownGame(id) => write!(f, "Unknown game \"{id}\"."),
            Self::UnknownLevel(id) => write!(f, "Unknown level \"{id}\"."),
            Self::IllegalMove(cause) => f.write_str(cause),
            Self::GameOver => f.write_str("The game is over."),
        }
    }
}

impl core::error::Error for Error {}

fn refused(cause: Illegal) -> Error {
    if cause == Illegal::Over { Error::GameOver } else { Error::IllegalMove(refusals::illegal(cause)) }
}

impl Game {
    /// Every game.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }
}

/// Writes the id, such as `kit-kat-toe`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::from_id(id).ok_or_else(|| Error::UnknownGame(id.to_owned()))
    }
}

impl Level {
    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }
}

/// Writes the id, such as `perfect`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::from_id(id).ok_or_else(|| Error::UnknownLevel(id.to_owned()))
    }
}

/// A move. It displays in its written form: `5`, `158` or `5-6`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move(rules::Move);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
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
pub struct Position(rules::Position);

impl Position {
    /// The empty board, with X to move.
    pub fn new(game: Game) -> Self {
        Self(rules::Position::new(game, Mark::X))
    }

    /// The position after written moves with spaces between them.
    ///
    /// # Errors
    /// [`Error::IllegalMove`], naming the first move that cannot be played.
    pub fn from_moves(game: Game, moves: &str) -> Result<Self, Error> {
        let mut position = Self::new(game);
        for (index, text) in pieces(moves, char::is_whitespace).filter(|text| !text.is_empty()).enumerate() {
            let illegal =
                |cause| Error::IllegalMove(format!("Move {}, \"{text}\", is illegal. {cause}", index + 1));
            position.0 = position.0.after(position.read_move(text).map_err(illegal)?.0);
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
        if let Some(Ending::Won(winner)) = self.0.ending() { Some(winner) } else { None }
    }

    /// The mark on a cell. Cells are numbered from 1, in reading order.
    pub fn mark_at(&self, cell: u32) -> Option<Mark> {
        self.0.mark_at(Cell::new(cell)?)
    }

    /// Every legal move.
    pub fn moves(&self) -> Vec<Move> {
        self.0.moves().into_iter().map(Move).collect()
    }

    /// The legal move that `text` names, read as generously as the page reads it.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] or [`Error::GameOver`].
    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        self.0.read(text).map(Move).map_err(refused)
    }

    /// The position after a move.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] or [`Error::GameOver`].
    pub fn play(&self, mv: &Move) -> Result<Self, Error> {
        self.0.check(mv.0).map(|()| Self(self.0.after(mv.0))).map_err(refused)
    }
}

/// What a position or a move is worth with best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict(Value);

impl Verdict {
    /// For the side to move, or in a finished game for the side that did not move last.
    pub fn outcome(&self) -> Outcome {
        self.0.outcome
    }

    /// The moves of both sides until the game ends, or `None` for a draw.
    pub fn plies(&self) -> Option<u32> {
        (self.0.outcome != Outcome::Draw).then_some(self.0.plies.into())
    }
}

/// The verdict on a position and on each of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    verdict: Verdict,
    moves: Vec<(Move, Verdict)>,
}

impl Analysis {
    /// The verdict on the position.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Every legal move, judged for the side that makes it. A move's plies include that move.
    pub fn moves(&self) -> impl Iterator<Item = (&Move, &Verdict)> {
        self.moves.iter().map(|(mv, verdict)| (mv, verdict))
    }
}

/// Analyses positions and plays them. It solves each game when that is first needed, and keeps the
/// solution.
///
/// ```
/// use tictactoe::{Game, Level, Outcome, Position, Solver};
///
/// let mut solver = Solver::new();
/// let analysis = solver.analyse(&Position::new(Game::Morris))?;
/// assert_eq!(analysis.verdict().outcome(), Outcome::Win);
/// assert_eq!(analysis.verdict().plies(), Some(9));
///
/// let threat = Position::from_moves(Game::Classic, "1 5 2")?;
/// assert_eq!(solver.choose(&threat, Level::Perfect, 7)?.to_string(), "3");
/// # Ok::<(), tictactoe::Error>(())
/// ```
#[derive(Default)]
pub struct Solver(Solutions);

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver that has solved nothing yet.
    pub const fn new() -> Self {
        Self(Solutions::new())
    }

    /// The worth of a position and of each of its moves.
    ///
    /// # Errors
    /// None for today's games. A later game may be too large to solve.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis, Error> {
        let (solution, position) = (self.0.solve(position.game()), &position.0);
        let mut moves = Vec::new();
        for mv in position.moves() {
            moves.push((Move(mv), Verdict(solution.value_of(position, mv))));
        }
        Ok(Analysis { verdict: Verdict(solution.value(position)), moves })
    }

    /// The move that a level plays. Within one release, the same seed gives the same move.
    ///
    /// # Errors
    /// [`Error::GameOver`].
    pub fn choose(&mut self, position: &Position, level: Level, seed: u64) -> Result<Move, Error> {
        let solution = level.needs_solution().then(|| self.0.solve(position.game()));
        opponent::choose(&position.0, level, solution, seed).map(Move).ok_or(Error::GameOver)
    }
}
