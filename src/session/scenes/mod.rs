//! What can be on the board. A new scene is a type that implements [`Play`], and a variant of [`Scene`].
//! A review and an exploration hold the scene that they cover, and return to it.

mod demonstration;
mod earlier;
mod explore;
mod lesson;
mod live;
mod play;
mod playing;
mod puzzle;
mod review;

pub(super) use explore::Exploration;
pub use lesson::{LessonScene, LessonState};
pub(super) use live::Invited;
pub use playing::MOVES_BEFORE_DRAW;
pub(super) use playing::{computer_would_draw, show_reply};
pub(super) use puzzle::PuzzleLoading;
pub use puzzle::{PuzzleScene, PuzzleState, Source};
pub use review::ReviewScene;

use super::{Advice, Context, Cue, News, Output};
use crate::play::{Cursor, Round};
use earlier::EarlierRound;
use play::Play;
use playing::Playing;
use std::mem;

pub enum Scene {
    Match(Playing),
    Invited(Box<Invited>),
    Earlier(Box<EarlierRound>),
    Review(Box<ReviewScene>),
    Loading(Box<PuzzleLoading>),
    Puzzle(Box<PuzzleScene>),
    Explore(Box<Exploration>),
    Lesson(Box<LessonScene>),
}

impl Default for Scene {
    fn default() -> Self {
        Self::MATCH
    }
}

impl Scene {
    pub(super) const MATCH: Self = Self::Match(Playing);

    /// Clears the board for the present match.
    pub(super) fn of_match(output: &mut Output, news: News) -> Self {
        output.clear_board(news);
        Self::MATCH
    }

    /// The scene whose round is on the board: this one, or the one that it reviews.
    pub fn of_round(&self) -> &Self {
        self.review().map_or(self, |review| &review.covered)
    }

    pub(super) fn of_round_mut(&mut self) -> &mut Self {
        match self {
            Self::Review(review) => &mut review.covered,
            other => other,
        }
    }

    /// Whether the round on the board is the present match's.
    pub fn is_match(&self) -> bool {
        matches!(self.of_round(), Self::Match(_))
    }

    pub fn is_earlier(&self) -> bool {
        matches!(self.of_round(), Self::Earlier(_))
    }

    pub fn review(&self) -> Option<&ReviewScene> {
        if let Self::Review(scene) = self { Some(scene) } else { None }
    }

    pub(super) fn review_mut(&mut self) -> Option<&mut ReviewScene> {
        if let Self::Review(scene) = self { Some(scene) } else { None }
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
        matches!(self, Self::Explore(_) | Self::Lesson(_))
            || self.puzzle_source().is_some_and(Source::is_practice)
    }

    pub fn shows_history(&self) -> bool {
        self.play().shows_history()
    }

    pub(super) fn shown_match<'a>(&'a self, context: &'a Context) -> Option<&'a Round> {
        match self.of_round() {
            Self::Earlier(earlier) => Some(earlier.played()),
            _ => self.is_match().then(|| context.present()),
        }
    }

    /// Gives way to the scene that it covers, if it covers one.
    pub(super) fn uncover(&mut self) {
        *self = match mem::take(self) {
            Self::Review(scene) => scene.covered,
            Self::Explore(scene) => scene.covered,
            other => other,
        };
    }

    /// Those of the scenes that it covers, and then its own. The match needs none.
    pub(super) fn bookmarks(&self) -> Vec<String> {
        let (covered, own) = match self {
            Self::Match(_) | Self::Invited(_) | Self::Earlier(_) => return Vec::new(),
            Self::Review(scene) => (Some(&scene.covered), "review".to_owned()),
            Self::Explore(scene) => (Some(&scene.covered), format!("explore {}", scene.bookmark())),
            Self::Loading(scene) => (None, format!("puzzle {}", scene.bookmark())),
            Self::Puzzle(scene) => (None, format!("puzzle {}", scene.bookmark())),
            Self::Lesson(scene) => (None, format!("lesson {}", scene.bookmark())),
        };
        let mut bookmarks = covered.map(Self::bookmarks).unwrap_or_default();
        bookmarks.push(own);
        bookmarks
    }

    pub(super) fn play(&self) -> &dyn Play {
        match self {
            Self::Match(scene) => scene,
            Self::Invited(scene) => &**scene,
            Self::Earlier(scene) => &**scene,
            Self::Review(scene) => &**scene,
            Self::Loading(scene) => &**scene,
            Self::Puzzle(scene) => &**scene,
            Self::Explore(scene) => &**scene,
            Self::Lesson(scene) => &**scene,
        }
    }

    pub(super) fn play_mut(&mut self) -> &mut dyn Play {
        match self {
            Self::Match(scene) => scene,
            Self::Invited(scene) => &mut **scene,
            Self::Earlier(scene) => &mut **scene,
            Self::Review(scene) => &mut **scene,
            Self::Loading(scene) => &mut **scene,
            Self::Puzzle(scene) => &mut **scene,
            Self::Explore(scene) => &mut **scene,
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
