//! Analysing positions and choosing moves.

use super::{Error, Move, Position};
use crate::games::{self, Engine, Game, GameValue, NewEngine, Outcome, Solutions};
use crate::opponent::{self, Level};
use crate::prelude::*;
use core::fmt;

/// What a position or a move is worth with best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict(GameValue);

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

    /// Every legal move, evaluated for the side that makes it. A move's plies include that move.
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
pub struct Solver {
    solutions: Solutions,
    /// For the game that was searched last.
    engine: Option<(Game, Box<dyn Engine>)>,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver that has solved nothing yet.
    pub const fn new() -> Self {
        Self { solutions: Solutions::new(), engine: None }
    }

    /// The worth of a position and of each of its moves.
    ///
    /// # Errors
    /// [`Error::Unsolved`] for a game that is too large to solve, such as Ultimate.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis, Error> {
        let Position(inner) = position;
        if !inner.game().rules().is_solvable {
            return Err(Error::Unsolved(inner.game()));
        }
        let solution = self.solutions.solve(inner.game());
        let evaluated = |mv| (position.wrap(mv), Verdict(solution.value_of(inner, mv)));
        Ok(Analysis {
            verdict: Verdict(solution.value(inner)),
            moves: inner.moves().into_iter().map(evaluated).collect(),
        })
    }

    /// The move that a level plays. Within one release, the same seed gives the same move. In Ultimate and in
    /// four and five in a row, [`Level::Perfect`] is an engine at full strength, which takes under a second.
    ///
    /// # Errors
    /// [`Error::GameOver`].
    pub fn choose(&mut self, position: &Position, level: Level, seed: u64) -> Result<Move, Error> {
        self.search(position, level, seed, games::Position::new_engine).map(|(mv, _)| mv)
    }

    /// As [`choose`](Self::choose), with the count of nodes that the engine searched.
    pub(crate) fn search(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        new_engine: NewEngine,
    ) -> Result<(Move, u64), Error> {
        let strength = level.in_game(position.game()).strength();
        let Some((strength, engine)) =
            strength.and_then(|strength| Some((strength, self.engine(position, new_engine)?)))
        else {
            return self.choose_without_engine(position, level, seed).map(|mv| (mv, 0));
        };
        let choice = engine.choose(&position.0, strength, seed).ok_or(Error::GameOver)?;
        Ok((position.wrap(choice.mv), choice.nodes))
    }

    /// It is apart so that the page, which leaves the engine to a worker, does not carry it.
    pub(crate) fn choose_without_engine(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Move, Error> {
        let game = position.game();
        let solution = (level.thinks(game) && game.rules().is_solvable).then(|| self.solutions.solve(game));
        let mv = opponent::choose(&position.0, level, solution, seed);
        mv.map(|mv| position.wrap(mv)).ok_or(if position.turn().is_some() {
            Error::Unsolved(game)
        } else {
            Error::GameOver
        })
    }

    /// A legal move, and the play that is expected after it. Finding that takes a small share of the move's own `nodes`.
    #[cfg(worker)]
    pub(crate) fn line(
        &mut self,
        position: &Position,
        (first, nodes): (crate::board::Move, u64),
        new_engine: NewEngine,
    ) -> Vec<crate::board::Move> {
        match self.engine(position, new_engine) {
            Some(engine) => {
                // The engine asks about every thousand nodes whether to stop.
                let mut asks = 0..=nodes / 40_000;
                let found = engine.strongest(&position.0.after(first), &mut || asks.next().is_none());
                [first].into_iter().chain(found.into_iter().flat_map(|(_, line)| line)).collect()
            }
            None => self.solutions.solve(position.game()).line(&position.0, first),
        }
    }

    /// There is none for a game that the solver plays.
    pub(crate) fn engine(
        &mut self,
        position: &Position,
        new_engine: NewEngine,
    ) -> Option<&mut (dyn Engine + 'static)> {
        if self.engine.as_ref().is_none_or(|(game, _)| *game != position.game()) {
            self.engine = Some((position.game(), new_engine(&position.0)?));
        }
        self.engine.as_mut().map(|(_, engine)| &mut **engine)
    }
}
