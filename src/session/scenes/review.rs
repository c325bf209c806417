//! The review of a finished round. It lies over the scene of that round, whose buttons go on working.

use super::demonstration::Demonstration;
use super::{Exploration, Play, Scene, playing};
use crate::board::Mark;
use crate::coach::{Conclusion, Evaluations, Mistake, Review};
use crate::play::{MoveHistory, ShownRound};
use crate::session::thinking::{Due, Need, Ready};
use crate::session::{Action, Context, Refusal};
use std::mem;

pub struct ReviewScene {
    pub(super) covered: Scene,
    /// The review closes when the covered scene's history is no longer this one.
    reviewed: MoveHistory,
    /// `None` until every position has been evaluated.
    review: Option<Review>,
    demonstration: Option<Demonstration>,
}

impl ReviewScene {
    pub(in crate::session) fn begin(covered: Scene, context: &Context) -> Scene {
        let reviewed = covered.play().history(context).clone();
        Scene::Review(Box::new(Self { covered, reviewed, review: None, demonstration: None }))
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The board, while that shows the demonstration.
    pub fn demonstrated(&self) -> Option<ShownRound<'_>> {
        self.demonstration.as_ref()?.shown_round()
    }

    /// How many moves of the demonstration are on show, from the one under review.
    pub fn frame(&self) -> Option<usize> {
        self.demonstration.as_ref()?.frame()
    }

    pub fn is_playing(&self) -> bool {
        self.demonstration.as_ref().is_some_and(Demonstration::is_playing)
    }

    /// The count of the round's own moves among those that the demonstration shows.
    pub(in crate::session) fn last_real_move(&self) -> Option<usize> {
        Some(self.review()?.index()? + self.frame()?.min(1))
    }

    pub(in crate::session) fn pause(&mut self) {
        self.demonstration.iter_mut().for_each(Demonstration::pause);
    }

    pub(in crate::session) fn leave_demonstration(&mut self) {
        self.demonstration.iter_mut().for_each(Demonstration::leave);
    }

    /// The point just before a person's move: the one that is looked at, or else the one under review.
    fn retry_point(&self, looked_at: Option<usize>, computer: Option<Mark>) -> Option<usize> {
        let is_persons = |&index: &usize| Some(self.reviewed.position_at(index).turn()) != computer;
        let review = self.review().filter(|_| self.covered.is_match())?;
        match looked_at.filter(|_| self.frame().is_none()) {
            Some(shown) => (0..shown.max(1)).rev().find(is_persons),
            None if matches!(review.conclusion, Conclusion::EndedEarly { .. }) => review.index(),
            None => review.index().filter(is_persons),
        }
    }

    /// Moves in a live match stand, so there it is done on a board of its own.
    fn retry(&mut self, context: &mut Context) -> Option<Scene> {
        let index = self.retry_point(context.output.cursor.earlier, context.present().computer())?;
        let covered = mem::take(&mut self.covered);
        if context.room().is_some() {
            return Some(Exploration::begin(self.reviewed.up_to(index), None, covered, context));
        }
        let mistake = self
            .reviewed
            .move_at(index)
            .and_then(|(position, mv)| Mistake::explain(position, mv, context.thinking.evaluations()));
        playing::retry(index, mistake, context);
        Some(covered)
    }
}

impl Play for ReviewScene {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.reviewed
    }

    fn allows(&self, action: Action, context: &Context) -> Option<bool> {
        match action {
            Action::ReviewBack | Action::ReviewOn | Action::ReviewPlay => {
                Some(self.demonstration.as_ref().is_some_and(|it| it.allows(action)))
            }
            Action::Retry => {
                Some(self.retry_point(context.output.cursor.earlier, context.present().computer()).is_some())
            }
            Action::Return => Some(true),
            _ => self.covered.play().allows(action, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        match action {
            Action::ReviewBack | Action::ReviewOn | Action::ReviewPlay => {
                context.output.look_at(Default::default());
                self.demonstration.as_mut()?.steer(action);
                None
            }
            Action::Retry => self.retry(context),
            _ => {
                self.leave_demonstration();
                self.covered.play_mut().act(action, context)
            }
        }
    }

    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        if let Some(next) = self.covered.play_mut().settle(context) {
            self.covered = next;
        }
        if !self.covered.play().history(context).has_steps_of(&self.reviewed) {
            return Some(mem::take(&mut self.covered));
        }
        let evaluations = context.thinking.evaluations();
        if self.review.is_none() {
            let played = self.covered.shown_match(context)?;
            self.review =
                self.reviewed.review(played.sole_player().map(|own| played.mark_of(own)), evaluations);
            self.demonstration =
                self.review()?.index().map(|first| Demonstration::new(&self.reviewed, first));
        }
        self.demonstration.as_mut()?.play_out(evaluations);
        None
    }

    fn check_open(&self, context: &Context) -> Result<(), Refusal> {
        self.covered.play().check_open(context)?;
        self.frame().map_or(Ok(()), |_| Err(Refusal::Reviewing))
    }

    fn distant_side(&self, context: &Context) -> Option<Mark> {
        self.covered.play().distant_side(context)
    }

    fn due(&self, _: &Context) -> Option<Due> {
        self.demonstration.as_ref()?.due()
    }

    fn advance(&mut self, _: Ready, _: &mut Context) {
        self.demonstration.iter_mut().for_each(Demonstration::advance);
    }

    fn need(&self, _: &Context, evaluations: &Evaluations) -> Option<Need> {
        match &self.demonstration {
            Some(demonstration) => demonstration.need(evaluations),
            None if self.review.is_some() => None,
            None => (0..=self.reviewed.move_count())
                .rev()
                .find_map(|moves| Need::evaluation(&self.reviewed, moves, evaluations)),
        }
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, context: &Context) -> bool {
        self.covered.play().coaching(context)
    }
}
