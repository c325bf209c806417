//! The wait for the solver before a puzzle can be set.

use super::{Attempt, Play, Scene, Source};
use crate::board::Mark;
use crate::play::Line;
use crate::rules::Game;
use crate::session::{Action, Desk, Refusal};

pub struct Seeking {
    /// As [`Attempt::bookmark`] writes it, or only its source for a new puzzle.
    wanted: String,
    /// The empty board of the game being solved.
    line: Line,
}

impl Seeking {
    pub(super) fn scene(wanted: String, game: Game) -> Scene {
        Scene::Seeking(Box::new(Self { wanted, line: Line::new(game, Mark::X) }))
    }

    pub fn source(&self) -> Option<Source> {
        Source::read(self.wanted.split(' ').next()?)
    }

    pub(in crate::session) fn bookmark(&self) -> &str {
        &self.wanted
    }

    pub(in crate::session) fn revisit(bookmark: &str, desk: &mut Desk) -> Option<Scene> {
        match Source::read(bookmark) {
            Some(source) => Some(Attempt::begin(source, desk)),
            None => Attempt::revisit(bookmark, desk),
        }
    }
}

impl Play for Seeking {
    fn line<'a>(&'a self, _: &'a Desk) -> &'a Line {
        &self.line
    }

    fn check_open(&self, _: &Desk) -> Result<(), Refusal> {
        Err(Refusal::NotReady)
    }

    fn allows(&self, action: Action, _: &Desk) -> bool {
        action == Action::PuzzleExit
    }

    fn settle(&mut self, desk: &mut Desk) -> Option<Scene> {
        desk.judge().solution(self.line.game())?;
        desk.voice.drop_gentle_refusal();
        Self::revisit(&self.wanted, desk).or(Some(Scene::MATCH))
    }

    fn needs_solution(&self, _: &Desk) -> bool {
        true
    }
}
