//! A lesson, step by step on a line of its own.

use super::{Play, Scene};
use crate::board::{Mark, Move};
use crate::coach::{Consequence, Hint, Mistake};
use crate::lesson::{COURSE, Goal, Lesson};
use crate::opponent::Level;
use crate::play::{MoveHistory, Pace, Profile, Step};
use crate::session::thinking::Due;
use crate::session::{Action, Context, Cue, News, Refusal, Session};

/// How long a right move stays on show before the next step.
const CHEER_MS: u32 = 1600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonState {
    Asking,
    /// The step is done, and the next is about to come.
    Cheering,
    Done,
}

pub struct LessonScene {
    lesson: &'static Lesson,
    step: usize,
    history: MoveHistory,
    learner: Mark,
    state: LessonState,
    seed: u32,
}

impl Lesson {
    /// The first lesson that is not done, looking from just after `last` and round the course.
    pub fn next(profile: &Profile, last: Option<&Self>) -> &'static Self {
        let start = last
            .and_then(|last| COURSE.iter().position(|lesson| lesson.id == last.id))
            .map_or(0, |at| at + 1);
        let mut ahead = COURSE.iter().cycle().skip(start).take(COURSE.len());
        ahead.find(|lesson| !profile.has_done(lesson.id)).unwrap_or(&COURSE[start % COURSE.len()])
    }
}

impl Session {
    pub(in crate::session) fn next_lesson(&mut self) {
        let last = if let Scene::Lesson(scene) = &self.scene { Some(scene.lesson) } else { None };
        self.enter(|context| Some(LessonScene::begin(Lesson::next(context.profile(), last), context)));
    }
}

impl LessonScene {
    pub(in crate::session) fn begin(lesson: &'static Lesson, context: &mut Context) -> Scene {
        Scene::Lesson(Box::new(Self::at(lesson, 0, context)))
    }

    fn at(lesson: &'static Lesson, step: usize, context: &mut Context) -> Self {
        context.clear_board(News::Move);
        let Ok(history) = MoveHistory::read(lesson.game, Mark::X, lesson.steps[step].moves) else {
            unreachable!("the tests replay every step")
        };
        let learner = history.position().turn();
        Self { lesson, step, history, learner, state: LessonState::Asking, seed: context.fresh_id() }
    }

    pub(in crate::session) fn bookmark(&self) -> String {
        format!("{} {}", self.lesson.id, self.step)
    }

    pub(in crate::session) fn revisit(bookmark: &str, context: &mut Context) -> Option<Scene> {
        let (id, step) = bookmark.split_once(' ')?;
        let lesson = Lesson::with_id(id)?;
        let step = step.parse().ok().filter(|&step| step < lesson.steps.len())?;
        Some(Scene::Lesson(Box::new(Self::at(lesson, step, context))))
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

    fn right_moves(&self, context: &Context) -> Option<Vec<Move>> {
        self.goal().right_moves(self.history.position(), context.evaluations())
    }

    /// Takes a right move or a reply.
    fn take(&mut self, mv: Move, cue: Cue, context: &mut Context) {
        self.history.push(Step::Move(mv));
        context.board_changed(News::Move);
        if self.goal().plays_on() && !self.history.is_over() {
            context.sound(cue);
        } else if self.step + 1 < self.lesson.steps.len() {
            self.state = LessonState::Cheering;
            context.sound(Cue::Win);
        } else {
            self.state = LessonState::Done;
            context.profile_mut().finish_lesson(self.lesson.id);
            context.sound(Cue::MatchWon);
        }
    }
}

impl Play for LessonScene {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.history
    }

    fn check_open(&self, context: &Context) -> Result<(), Refusal> {
        match self.state {
            LessonState::Done => Err(Refusal::LessonDone),
            LessonState::Asking if self.right_moves(context).is_some() => Ok(()),
            _ => Err(Refusal::NotReady),
        }
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        if self.right_moves(context).is_some_and(|right| right.contains(&mv)) {
            self.take(mv, Cue::Move, context);
        } else {
            // Whoever misses a win in one is not helped by hearing of forks.
            let is_apt = |mistake: &Mistake| {
                self.goal() != Goal::Win || matches!(mistake.consequence, Consequence::Line(..))
            };
            super::reject(
                mv,
                Mistake::explain(self.history.position(), mv, context.evaluations()).filter(is_apt),
                context,
            );
        }
    }

    fn allows(&self, action: Action, _: &Context) -> bool {
        let hint_can_come = match self.state {
            LessonState::Asking => self.history.position().turn() == self.learner,
            state => state == LessonState::Cheering,
        };
        action == Action::LessonExit || action == Action::Hint && hint_can_come
    }

    fn distant_side(&self, _: &Context) -> Option<Mark> {
        Some(!self.learner)
    }

    fn due(&self, context: &Context) -> Option<Due> {
        let position = *self.history.position();
        match self.state {
            LessonState::Cheering => {
                let ms = if context.profile().options.pace == Pace::Natural { CHEER_MS } else { 0 };
                Some(Due::Frame { number: self.step, ms })
            }
            LessonState::Asking if position.turn() != self.learner => {
                Some(Due::Move { position, level: Level::Perfect, seed: self.seed.into() })
            }
            _ => None,
        }
    }

    fn reply(&mut self, mv: Move, context: &mut Context) {
        context.messages.drop_gentle_refusal();
        self.take(mv, Cue::Reply, context);
    }

    fn go_on(&mut self, context: &mut Context) {
        context.messages.drop_gentle_refusal();
        *self = Self::at(self.lesson, self.step + 1, context);
    }

    fn hurry(&mut self, context: &mut Context) {
        if self.state == LessonState::Cheering {
            self.go_on(context);
        }
    }

    fn needs_solution(&self, _: &Context) -> bool {
        true
    }

    /// The coach's own hint if that is a right move here, and else any right move, with no claim.
    fn hint(&self, context: &Context) -> Option<(Move, Option<Hint>)> {
        let right = self.right_moves(context)?;
        let own = Hint::find(self.history.position(), context.evaluations())
            .filter(|hint| right.contains(&hint.mv));
        Some((own.as_ref().map_or(*right.first()?, |hint| hint.mv), own))
    }

    fn hint_needs_evaluation(&self) -> bool {
        false
    }
}
