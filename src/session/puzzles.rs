//! Puzzles, played on a table of their own so that the match is left as it was.

use super::{Advice, Cue, Hinting, News, Scene, Session};
use crate::board::Mark;
use crate::coach::Mistake;
use crate::named::named;
use crate::play::{Round, Step, Table};
use crate::prelude::*;
use crate::puzzle::{Day, Puzzle, Task};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Ladder,
    Daily(Day),
}

named! {
    pub enum PuzzleState {
        Open = "open",
        Solved = "solved",
        Failed = "failed",
    }
}

pub struct Attempt {
    pub puzzle: Puzzle,
    pub source: Source,
    pub table: Table,
    /// The side that the player takes.
    pub solver: Mark,
    pub state: PuzzleState,
    pub right_moves: u8,
    pub wrong_moves: u32,
    pub hints: u32,
}

impl Attempt {
    fn new(puzzle: Puzzle, source: Source) -> Self {
        let mut round = Round::new(puzzle.game, Mark::X);
        for &mv in &puzzle.moves {
            round.push(Step::Move(mv));
        }
        let solver = round.position().turn();
        Self {
            puzzle,
            source,
            table: round.into(),
            solver,
            state: PuzzleState::Open,
            right_moves: 0,
            wrong_moves: 0,
            hints: 0,
        }
    }

    pub fn is_solved_daily(&self) -> bool {
        self.state == PuzzleState::Solved && self.source != Source::Ladder
    }
}

impl Session {
    pub fn in_puzzle(&self) -> bool {
        matches!(self.scene, Scene::Seeking(..) | Scene::Puzzle(_))
    }

    pub(super) fn start_puzzle(&mut self, source: Source) {
        let found = match source {
            Source::Ladder => self.profile.puzzles.next(&self.solutions),
            Source::Daily(day) => day.puzzle(&self.solutions),
        };
        let scene = match found {
            Ok(puzzle) => Scene::Puzzle(Box::new(Attempt::new(puzzle, source))),
            Err(game) => Scene::Seeking(source, game),
        };
        self.enter(scene, News::Move);
    }

    /// Goes on looking once the awaited game is solved, and changes a daily puzzle at midnight unless
    /// it has been begun.
    pub(super) fn find_puzzle(&mut self) {
        let today = Source::Daily(self.today);
        match &self.scene {
            &Scene::Seeking(source, game) if self.solutions.get(game).is_some() => self.start_puzzle(source),
            Scene::Puzzle(attempt)
                if ![Source::Ladder, today].contains(&attempt.source) && attempt.right_moves == 0 =>
            {
                self.start_puzzle(today);
            }
            _ => {}
        }
    }

    /// A wrong move is explained and not made, so the player can try again at once.
    pub(super) fn try_in_puzzle(&mut self, mv: Move) {
        let Scene::Puzzle(attempt) = &mut self.scene else { return };
        let Some(solution) = self.solutions.get(attempt.puzzle.game) else { return };
        let position = *attempt.table.position();
        if attempt.puzzle.task.accepts(solution.value_of(&position, mv), attempt.right_moves) {
            attempt.state = PuzzleState::Open;
            attempt.right_moves += 1;
            self.take(Step::Move(mv), Cue::Move);
            self.judge_puzzle();
        } else {
            attempt.state = PuzzleState::Failed;
            attempt.wrong_moves += 1;
            attempt.table.drop_choice();
            let mistake = Mistake::explain(&position, mv, solution);
            (self.news, self.hint) = (News::Move, Hinting::Off);
            self.advise(Advice::WrongMove(mistake));
            self.sound(Cue::Refusal);
        }
    }

    /// After a right move or a reply: counts the puzzle if that has solved it.
    pub(super) fn judge_puzzle(&mut self) {
        let Scene::Puzzle(attempt) = &mut self.scene else { return };
        if matches!(attempt.puzzle.task, Task::Hold(_)) || attempt.table.ending().is_some() {
            attempt.state = PuzzleState::Solved;
            match attempt.source {
                Source::Ladder => self.profile.puzzles.count_solved(),
                Source::Daily(day) => {
                    self.profile.daily.count_solved(day, attempt.wrong_moves, attempt.hints)
                }
            }
        }
    }
}
