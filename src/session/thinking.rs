//! What is being thought. The session does nothing slow: it asks the solver or the engine, and goes on.
//! Each request has a ticket, so an answer that comes too late is dropped.

use super::Effect;
use crate::board::{Mark, Move};
use crate::coach::Evaluations;
use crate::games::{Effort, Game, Position, Solution, wire};
use crate::opponent::{self, Level};
use crate::play::{EvenOpenings, MoveHistory, Pace, Step};
use crate::prelude::*;
use crate::puzzle::Collection;
use crate::study::GameTree;

/// How long the computer waits before it moves.
pub(super) fn pause_ms(pace: Pace) -> u32 {
    if pace == Pace::Natural { 500 } else { 0 }
}

/// Something that happens by itself, after a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Due {
    /// The computer's move.
    Move { position: Position, level: Level, seed: u64 },
    /// What follows the picture with this number: a review's next one, or a reply that is known already.
    Frame { number: usize, ms: u32 },
}

/// What was due, now that its time has come.
pub(super) enum Ready {
    Move(Move),
    Frame,
}

/// What the solver or the engine has to work on.
pub(super) enum Need {
    Solution(Game),
    Engine(Question),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    /// The written moves that lead to it, or the text of a record or a tree.
    pub moves: String,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Choose {
        level: Level,
        seed: u64,
    },
    Evaluate(Effort),
    /// Find the best move in a puzzle, where `winner` has so many moves left. It is answered as an evaluation.
    Prove {
        winner: Mark,
        turns: u8,
    },
    /// Fetch the game's collection of puzzles.
    FetchPuzzles,
    /// Fetch the game's even openings.
    FetchOpenings,
    /// Read a whole game, whose plain moves would start from the position. See [`Session::open_record`](super::Session).
    ReadRecord {
        is_named: bool,
    },
    WriteRecord,
}

impl Task {
    /// Whether it takes so long that nothing can wait for its end.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Evaluate(effort) if effort > Effort::USUAL)
    }
}

pub enum Answer {
    /// A written move, a record, or a file.
    Text(String),
    /// As [`wire`] writes it.
    Evaluation(Vec<u8>),
}

impl Need {
    /// For `task` in the position after so many moves of `history`.
    pub(super) fn new(history: &MoveHistory, moves: usize, task: Task) -> Self {
        if history.game().rules().is_solvable {
            Self::Solution(history.game())
        } else {
            let written = history.with_steps(history.all()).written(moves);
            Self::Engine(Question { position: *history.position_at(moves), moves: written, task })
        }
    }

    /// For a report on the position after so many moves, unless there is one.
    pub(super) fn evaluation(history: &MoveHistory, moves: usize, known: &Evaluations) -> Option<Self> {
        Self::evaluation_with(history, moves, Effort::USUAL, known)
    }

    pub(super) fn evaluation_with(
        history: &MoveHistory,
        moves: usize,
        effort: Effort,
        known: &Evaluations,
    ) -> Option<Self> {
        (known.effort(history.position_at(moves)) < Some(effort))
            .then(|| Self::new(history, moves, Task::Evaluate(effort)))
    }

    /// For the reports that [`Mistake::judge`](crate::coach::Mistake::judge) needs, for a move after `history`.
    pub(super) fn judgement(history: &MoveHistory, mv: Move, known: &Evaluations) -> Option<Self> {
        let (mut tried, moves) = (history.without_redo(), history.move_count());
        tried.push(Step::Move(mv));
        Self::evaluation(&tried, moves, known).or_else(|| Self::evaluation(&tried, moves + 1, known))
    }

    /// For the solution of `game`, unless there is one or can be none.
    pub(super) fn solution(game: Game, known: &Evaluations) -> Option<Self> {
        (game.rules().is_solvable && known.solution(game).is_none()).then_some(Self::Solution(game))
    }
}

struct Pause {
    due: Due,
    ticket: u32,
    over: bool,
    /// The engine's choice, if that is what is due.
    chosen: Option<Move>,
}

#[derive(Default)]
pub struct Thinking {
    evaluations: Evaluations,
    collections: Vec<Collection>,
    openings: Option<EvenOpenings>,
    solving: Option<Game>,
    /// A record that has yet to be read or written.
    record: Option<Question>,
    asked: Option<(u32, Question)>,
    /// What got no usable answer. Nothing is asked again until a person does something.
    failed: Option<Task>,
    pause: Option<Pause>,
    tickets: u32,
}

impl Thinking {
    pub fn evaluations(&self) -> &Evaluations {
        &self.evaluations
    }

    pub fn collection(&self, game: Game) -> Option<&Collection> {
        self.collections.iter().find(|collection| collection.game() == game)
    }

    pub fn openings(&self, game: Game) -> Option<&EvenOpenings> {
        self.openings.as_ref().filter(|openings| openings.game == game)
    }

    /// Whether the solver or the engine is at work.
    pub fn is_thinking(&self) -> bool {
        self.solving.is_some() || self.asked.is_some()
    }

    /// Whether the computer is working on a move, and has not lost its engine.
    pub fn is_choosing(&self) -> bool {
        self.is_about_to_move() && self.failed.is_none()
    }

    /// Whether the computer is about to move.
    pub fn is_about_to_move(&self) -> bool {
        matches!(self.pause, Some(Pause { due: Due::Move { .. }, .. }))
    }

    pub fn failed(&self) -> Option<Task> {
        self.failed
    }

    pub(super) fn retry_engine(&mut self) {
        self.failed = None;
    }

    pub(super) fn add_solution(&mut self, solution: Solution) {
        self.evaluations.add_solution(solution);
    }

    pub(super) fn read_record(&mut self, text: &str, game: Game, starter: Mark, is_named: bool) {
        let (position, task) = (Position::new(game, starter), Task::ReadRecord { is_named });
        self.record = Some(Question { position, moves: text.to_owned(), task });
    }

    pub(super) fn write_record(&mut self, tree: &GameTree) {
        self.record =
            Some(Question { position: *tree.start(), moves: tree.write(), task: Task::WriteRecord });
    }

    /// Returns a record that has been read or written, with which of the two it was.
    pub(super) fn receive(&mut self, ticket: u32, answer: Option<Answer>) -> Option<(Task, String)> {
        let (_, Question { position, task, .. }) = self.asked.take_if(|(asked, _)| *asked == ticket)?;
        let is_record = self.record.take_if(|record| record.task == task).is_some();
        let taken = match (answer, task) {
            (Some(Answer::Text(text)), _) if is_record => return Some((task, text)),
            (Some(Answer::Text(text)), Task::FetchPuzzles) => {
                Collection::read(position.game(), text).map(|collection| self.collections.push(collection))
            }
            (Some(Answer::Text(text)), Task::FetchOpenings) => {
                EvenOpenings::read(position.game(), text).map(|openings| self.openings = Some(openings))
            }
            (Some(Answer::Text(text)), _) => {
                self.pause.as_mut().zip(position.parse(&text)).map(|(pause, mv)| pause.chosen = Some(mv))
            }
            (Some(Answer::Evaluation(bytes)), Task::Prove { turns, .. }) => wire::decode(&position, &bytes)
                .map(|it| self.evaluations.add_proof(position, turns, it.moves[0])),
            (Some(Answer::Evaluation(bytes)), Task::Evaluate(effort)) => {
                wire::decode(&position, &bytes).map(|it| self.evaluations.add(position, effort, it))
            }
            _ => None,
        };
        self.failed = taken.is_none().then_some(task);
        None
    }

    pub(super) fn end_pause(&mut self, ticket: u32) {
        if let Some(pause) = self.pause.as_mut().filter(|pause| pause.ticket == ticket) {
            pause.over = true;
        }
    }

    /// Starts the pause before what is `due`, and hands it over once that is over and all is known.
    pub(super) fn poll(&mut self, due: Option<Due>, pace: Pace, effects: &mut Vec<Effect>) -> Option<Ready> {
        self.pause.take_if(|pause| Some(pause.due) != due);
        let Some(pause) = &self.pause else {
            let (due, ticket) = (due?, self.next_ticket());
            let ms = if let Due::Frame { ms, .. } = due { ms } else { pause_ms(pace) };
            self.pause = Some(Pause { due, ticket, over: false, chosen: None });
            effects.push(Effect::Pause { ticket, ms });
            return None;
        };
        let ready = match pause.due {
            _ if !pause.over => return None,
            Due::Frame { .. } => Ready::Frame,
            Due::Move { position, level, seed } => {
                let solution = self.evaluations.solution(position.game());
                let is_at_hand = solution.is_some() || !level.thinks(position.game());
                Ready::Move(if is_at_hand {
                    opponent::choose(&position, level, solution, seed)
                } else {
                    pause.chosen
                }?)
            }
        };
        self.pause = None;
        Some(ready)
    }

    pub(super) fn need_for_record(&self) -> Option<Need> {
        self.record.clone().map(Need::Engine)
    }

    /// What the move that is due still needs. `history` leads to it.
    pub(super) fn need_for_move(&self, history: &MoveHistory) -> Option<Need> {
        let pause = self.pause.as_ref().filter(|pause| pause.chosen.is_none())?;
        let Due::Move { position, level, seed } = pause.due else { return None };
        let unknown = level.thinks(position.game()) && self.evaluations.solution(position.game()).is_none();
        unknown.then(|| Need::new(history, history.move_count(), Task::Choose { level, seed }))
    }

    /// Sets the solver or the engine to work on `need`, unless it is at it already.
    pub(super) fn request(&mut self, need: Option<Need>, effects: &mut Vec<Effect>) {
        let (solving, asked) = (self.solving.take(), self.asked.take());
        if let Some((_, long)) = asked.as_ref().filter(|(_, asked)| asked.task.is_long())
            && !matches!(&need, Some(Need::Engine(question)) if question == long)
        {
            effects.push(Effect::Interrupt);
        }
        match need {
            Some(Need::Solution(game)) => {
                effects.extend((solving != Some(game)).then_some(Effect::Solve(game)));
                self.solving = Some(game);
            }
            Some(Need::Engine(question)) if asked.as_ref().is_some_and(|(_, asked)| *asked == question) => {
                self.asked = asked;
            }
            Some(Need::Engine(question)) if self.failed.is_none() => {
                let ticket = self.next_ticket();
                effects.push(Effect::Think { ticket, question: question.clone() });
                self.asked = Some((ticket, question));
            }
            _ => {}
        }
    }

    fn next_ticket(&mut self) -> u32 {
        self.tickets = self.tickets.wrapping_add(1);
        self.tickets
    }
}
