//! A lesson, step by step on a board of its own.

use super::{Scene, SceneBehaviour};
use crate::board::{Mark, Move};
use crate::coach::{Consequence, Evaluations, Hint, Mistake};
use crate::games::Position;
use crate::lesson::{Goal, Lesson};
use crate::opponent::Level;
use crate::play::{MoveHistory, Profile, Step};
use crate::prelude::*;
use crate::session::context::Random;
use crate::session::thinking::{Due, Need, Ready};
use crate::session::{Action, Advice, Context, Cue, News, Output, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonState {
    Asking,
    /// The step is done, and stays on show until the learner goes on.
    Cheering,
    Done,
}

pub struct LessonScene {
    lesson: &'static Lesson,
    step: usize,
    history: MoveHistory,
    learner: Mark,
    state: LessonState,
    seed: u64,
    /// The step goes on from the last one, but with another right move than the learner's.
    has_changed_move: bool,
}

impl LessonScene {
    pub(in crate::session) fn begin(
        lesson: &'static Lesson,
        output: &mut Output,
        random: &mut Random,
    ) -> Scene {
        Scene::Lesson(Box::new(Self::at(lesson, 0, output, random)))
    }

    fn at(lesson: &'static Lesson, step: usize, output: &mut Output, random: &mut Random) -> Self {
        output.clear_board(News::Move);
        let Ok(history) = MoveHistory::read(lesson.game, Mark::X, lesson.steps[step].moves) else {
            unreachable!("the tests replay every step")
        };
        let learner = history.position().turn();
        Self {
            lesson,
            step,
            history,
            learner,
            state: LessonState::Asking,
            seed: random.id(),
            has_changed_move: false,
        }
    }

    pub(super) fn bookmark(&self) -> String {
        format!("{} {}", self.lesson.id, self.step)
    }

    pub(in crate::session) fn revisit(
        bookmark: &str,
        output: &mut Output,
        random: &mut Random,
    ) -> Option<Scene> {
        let (id, step) = bookmark.split_once(' ')?;
        let lesson = Lesson::with_id(id)?;
        let step = step.parse().ok().filter(|&step| step < lesson.steps.len())?;
        Some(Scene::Lesson(Box::new(Self::at(lesson, step, output, random))))
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    /// From 0.
    pub fn step(&self) -> usize {
        self.step
    }

    pub fn goal(&self) -> Goal {
        self.lesson.steps[self.step].goal
    }

    pub fn state(&self) -> LessonState {
        self.state
    }

    pub fn learner(&self) -> Mark {
        self.learner
    }

    pub fn has_changed_move(&self) -> bool {
        self.has_changed_move
    }

    fn right_moves(&self, evaluations: &Evaluations) -> Option<Vec<Move>> {
        self.goal().right_moves(self.history.position(), evaluations)
    }

    /// Takes a right move or a reply.
    fn take(&mut self, mv: Move, cue: Cue, profile: &mut Profile, output: &mut Output) {
        self.history.push(Step::Move(mv));
        output.board_changed(News::Move);
        if self.goal().plays_on() && !self.history.is_over() {
            output.sound(cue);
        } else if self.step + 1 < self.lesson.steps.len() {
            self.state = LessonState::Cheering;
            output.sound(Cue::Win);
        } else {
            self.state = LessonState::Done;
            profile.finish_lesson(self.lesson.id);
            output.sound(Cue::MatchWon);
        }
    }
}

impl SceneBehaviour for LessonScene {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.history
    }

    fn allows(&self, action: Action, _: &Context) -> Option<bool> {
        match (action, self.state) {
            (Action::LessonExit, _) => Some(true),
            (Action::Hint, LessonState::Asking) => Some(self.history.position().turn() == self.learner),
            (Action::Hint | Action::LessonOn, state) => Some(state == LessonState::Cheering),
            _ => None,
        }
    }

    /// A script that knows only `#hint` goes on to the next step with that.
    fn act(&mut self, _: Action, context: &mut Context) -> Option<Scene> {
        if self.state == LessonState::Cheering {
            let next = Self::at(self.lesson, self.step + 1, &mut context.output, &mut context.random);
            let (done, steps) = (self.history.steps(), next.history.steps());
            let goes_on = steps.len() > done.len() && steps.starts_with(&done[..done.len() - 1]);
            *self = Self { has_changed_move: goes_on && !steps.starts_with(done), ..next };
        }
        None
    }

    fn check_open(&self, Context { thinking, .. }: &Context) -> Result<(), Refusal> {
        let is_ready = self.goal().can_be_judged(self.history.position(), thinking.evaluations());
        match self.state {
            LessonState::Done => Err(Refusal::LessonDone),
            LessonState::Cheering => Err(Refusal::StepDone),
            LessonState::Asking if is_ready => Ok(()),
            _ => Err(Refusal::NotReady),
        }
    }

    fn play(&mut self, mv: Move, Context { store, output, thinking, .. }: &mut Context) {
        let evaluations = thinking.evaluations();
        if self.right_moves(evaluations).is_some_and(|right| right.contains(&mv)) {
            self.take(mv, Cue::Move, store.profile_mut(), output);
        } else {
            // Whoever misses a win in one is not helped by hearing of forks.
            let is_apt = |mistake: &Mistake| {
                self.goal() != Goal::Win || matches!(mistake.consequence, Consequence::Line(..))
            };
            let position = self.history.position();
            let mistake = Mistake::explain(position, mv, evaluations)
                .filter(|it| is_apt(it) && position.game().rules().is_solvable);
            super::reject(Advice::WrongMove(mv, mistake), output);
        }
    }

    fn distant_side(&self, _: &Context) -> Option<Mark> {
        Some(!self.learner)
    }

    fn due(&self, _: &Context) -> Option<Due> {
        let position = *self.history.position();
        (self.state == LessonState::Asking && position.turn() != self.learner).then_some(Due::Move {
            position,
            level: Level::Perfect,
            seed: self.seed,
        })
    }

    fn advance(&mut self, ready: Ready, Context { store, output, .. }: &mut Context) {
        output.messages.drop_gentle_refusal();
        if let Ready::Move(mv) = ready {
            self.take(mv, Cue::Reply, store.profile_mut(), output);
        }
    }

    fn need(&self, _: &Context, evaluations: &Evaluations) -> Option<Need> {
        Need::solution(self.lesson.game, evaluations)
    }

    /// The coach's own hint if that is a right move here, and else any right move, with no claim.
    fn hint(&self, position: &Position, evaluations: &Evaluations) -> Option<(Move, Option<Hint>)> {
        let right = self.right_moves(evaluations)?;
        let own = Hint::find(position, evaluations).filter(|hint| right.contains(&hint.mv));
        Some((own.as_ref().map_or(*right.first()?, |hint| hint.mv), own))
    }
}
