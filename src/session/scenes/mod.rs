//! What can be on the board. A new scene is a type that implements [`SceneBehaviour`], and a variant of [`Scene`].

mod analysis;
mod behaviour;
mod lesson;
mod live;
mod match_scene;
mod opening;
mod puzzle;

pub use analysis::{AnalysisOptions, AnalysisScene, Phase, Walkthrough};
pub use lesson::{LessonScene, LessonState};
pub(super) use live::Invited;
pub use match_scene::MOVES_BEFORE_DRAW;
pub(super) use match_scene::{computer_would_draw, show_reply};
pub(super) use puzzle::PuzzleLoading;
pub use puzzle::{PuzzleScene, PuzzleState, Source};

use super::{Advice, Context, Cue, News, Output};
use crate::play::Cursor;
use crate::prelude::*;
use behaviour::SceneBehaviour;
use core::mem;
use match_scene::MatchScene;

pub enum Scene {
    Match(MatchScene),
    Invited(Box<Invited>),
    Loading(Box<PuzzleLoading>),
    Puzzle(Box<PuzzleScene>),
    Analysis(Box<AnalysisScene>),
    Lesson(Box<LessonScene>),
}

impl Default for Scene {
    fn default() -> Self {
        Self::MATCH
    }
}

impl Scene {
    pub(super) const MATCH: Self = Self::Match(MatchScene);

    /// Clears the board for the present match.
    pub(super) fn of_match(output: &mut Output, news: News) -> Self {
        output.clear_board(news);
        Self::MATCH
    }

    /// Whether the round on the board is the present match's.
    pub fn is_match(&self) -> bool {
        matches!(self, Self::Match(_))
    }

    /// The same, or the analysis board over that match.
    pub(super) fn is_at_match(&self) -> bool {
        self.analysis().map_or(self, |analysis| &analysis.covered).is_match()
    }

    pub fn analysis(&self) -> Option<&AnalysisScene> {
        if let Self::Analysis(scene) = self { Some(scene) } else { None }
    }

    pub(super) fn analysis_mut(&mut self) -> Option<&mut AnalysisScene> {
        if let Self::Analysis(scene) = self { Some(scene) } else { None }
    }

    /// The review on the analysis board.
    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        self.analysis()?.walkthrough()
    }

    pub fn puzzle(&self) -> Option<&PuzzleScene> {
        if let Self::Puzzle(scene) = self { Some(scene) } else { None }
    }

    /// Where the puzzle comes from that is on the board, or is being looked for.
    pub fn puzzle_source(&self) -> Option<Source> {
        if let Self::Loading(loading) = self {
            loading.source()
        } else {
            self.puzzle().map(PuzzleScene::source)
        }
    }

    pub fn lesson(&self) -> Option<&LessonScene> {
        if let Self::Lesson(scene) = self { Some(scene) } else { None }
    }

    /// Whether it lies over the screen that it was picked from. The daily puzzle has a tab of its own.
    pub(super) fn covers_screens(&self) -> bool {
        matches!(self, Self::Analysis(_) | Self::Lesson(_))
            || self.puzzle_source().is_some_and(Source::is_practice)
    }

    pub fn shows_history(&self) -> bool {
        self.behaviour().shows_history()
    }

    /// Gives way to the scene that it covers, if it covers one.
    pub(super) fn uncover(&mut self) {
        *self = match mem::take(self) {
            Self::Analysis(scene) => scene.covered,
            other => other,
        };
    }

    /// Those of the scenes that it covers, and then its own. The match needs none.
    pub(super) fn bookmarks(&self, context: &Context) -> Vec<String> {
        let (covered, own) = match self {
            Self::Match(_) | Self::Invited(_) => return Vec::new(),
            Self::Analysis(scene) => (Some(&scene.covered), format!("analysis {}", scene.bookmark(context))),
            Self::Loading(scene) => (None, format!("puzzle {}", scene.bookmark())),
            Self::Puzzle(scene) => (None, format!("puzzle {}", scene.bookmark())),
            Self::Lesson(scene) => (None, format!("lesson {}", scene.bookmark())),
        };
        let mut bookmarks = covered.map(|scene| scene.bookmarks(context)).unwrap_or_default();
        bookmarks.push(own);
        bookmarks
    }

    pub(super) fn behaviour(&self) -> &dyn SceneBehaviour {
        match self {
            Self::Match(scene) => scene,
            Self::Invited(scene) => &**scene,
            Self::Loading(scene) => &**scene,
            Self::Puzzle(scene) => &**scene,
            Self::Analysis(scene) => &**scene,
            Self::Lesson(scene) => &**scene,
        }
    }

    pub(super) fn behaviour_mut(&mut self) -> &mut dyn SceneBehaviour {
        match self {
            Self::Match(scene) => scene,
            Self::Invited(scene) => &mut **scene,
            Self::Loading(scene) => &mut **scene,
            Self::Puzzle(scene) => &mut **scene,
            Self::Analysis(scene) => &mut **scene,
            Self::Lesson(scene) => &mut **scene,
        }
    }
}

/// Says that a puzzle or a lesson does not take a move.
fn reject(advice: Advice, output: &mut Output) {
    output.cursor = Cursor::default();
    output.messages.reject(advice);
    output.sound(Cue::Refusal);
}
