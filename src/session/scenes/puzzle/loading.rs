//! The wait for the solver, or for a collection, before a puzzle can be set.

use super::{PuzzleScene, Scene, SceneBehaviour, Source};
use crate::board::Mark;
use crate::coach::Evaluations;
use crate::games::Game;
use crate::play::MoveHistory;
use crate::prelude::*;
use crate::session::thinking::{Need, Task};
use crate::session::{Action, Context, Refusal};

pub struct PuzzleLoading {
    /// As [`PuzzleScene::bookmark`] writes it, or only its source for a new puzzle.
    wanted: String,
    /// The empty board of the game that is waited for.
    history: MoveHistory,
}

impl PuzzleLoading {
    pub(super) fn scene(wanted: String, game: Game) -> Scene {
        Scene::Loading(Box::new(Self { wanted, history: MoveHistory::new(game, Mark::X) }))
    }

    pub fn source(&self) -> Option<Source> {
        Source::read(self.wanted.split(' ').next()?)
    }

    pub fn bookmark(&self) -> &str {
        &self.wanted
    }

    pub(in crate::session) fn revisit(bookmark: &str, context: &mut Context) -> Option<Scene> {
        match Source::read(bookmark) {
            Some(source) => source.has_more(context).then(|| PuzzleScene::begin(source, context)),
            None => PuzzleScene::revisit(bookmark, context),
        }
    }
}

impl SceneBehaviour for PuzzleLoading {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.history
    }

    fn allows(&self, action: Action, _: &Context) -> Option<bool> {
        matches!(action, Action::PuzzleExit | Action::Explore).then_some(action == Action::PuzzleExit)
    }

    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        if self.need(context, context.thinking.evaluations()).is_some() {
            return None;
        }
        context.output.messages.drop_gentle_refusal();
        Self::revisit(&self.wanted, context).or(Some(Scene::MATCH))
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        Err(Refusal::NotReady)
    }

    fn need(&self, context: &Context, evaluations: &Evaluations) -> Option<Need> {
        let game = self.history.game();
        let is_there = evaluations.solution(game).is_some() || context.thinking.collection(game).is_some();
        (!is_there).then(|| Need::new(&self.history, 0, Task::FetchPuzzles))
    }
}
