//! What can be on the board. A new scene is a type that implements [`Play`], and a variant of [`Scene`].

mod earlier;
mod explore;
mod lesson;
mod live;
mod playing;
mod puzzle;
mod puzzle_loading;

pub(super) use explore::Exploration;
pub use lesson::{LessonScene, LessonState};
pub(super) use live::Invited;
pub use playing::MOVES_BEFORE_DRAW;
pub(super) use playing::{computer_would_draw, show_reply};
pub use puzzle::{PuzzleScene, PuzzleState, Source};
pub(super) use puzzle_loading::PuzzleLoading;

use super::thinking::Due;
use super::{Action, Context, Cue, Refusal};
use crate::board::{Mark, Move};
use crate::coach::{Hint, Mistake};
use crate::play::{Cursor, Match, MoveHistory};
use earlier::EarlierRound;
use live::Live;
use playing::Playing;

pub enum Scene {
    Match(Playing),
    Live(Live),
    Invited(Box<Invited>),
    Earlier(Box<EarlierRound>),
    Loading(Box<PuzzleLoading>),
    Puzzle(Box<PuzzleScene>),
    Explore(Box<Exploration>),
    Lesson(Box<LessonScene>),
}

/// How a scene is played. The session has checked each move against the rules before it comes here.
pub(super) trait Play {
    fn history<'a>(&'a self, context: &'a Context) -> &'a MoveHistory;

    /// Says why no move can be made in this scene just now, if none can.
    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        Ok(())
    }

    /// Takes a person's move, made at the point shown.
    fn play(&mut self, _: Move, _: &mut Context) {}

    /// Whether an action of the scene's own applies.
    fn allows(&self, action: Action, context: &Context) -> bool;

    /// Whether it rules out an action that other scenes leave open.
    fn forbids(&self, _: Action, _: &Context) -> bool {
        false
    }

    /// Carries out an action that it allows, and may hand over to another scene.
    fn act(&mut self, _: Action, _: &mut Context) -> Option<Scene> {
        None
    }

    /// Does what has become possible after any event, and may hand over to another scene.
    fn settle(&mut self, _: &mut Context) -> Option<Scene> {
        None
    }

    /// The side that is played from elsewhere, by the computer or a live friend, and by no person here.
    fn distant_side(&self, _: &Context) -> Option<Mark> {
        None
    }

    fn due(&self, _: &Context) -> Option<Due> {
        None
    }

    /// Takes the computer's move that was due.
    fn reply(&mut self, _: Move, _: &mut Context) {}

    /// Shows the frame that was due.
    fn go_on(&mut self, _: &mut Context) {}

    /// Cuts short a pause that only lets the player look.
    fn hurry(&mut self, _: &mut Context) {}

    /// Whether the game has to be solved even on an empty board.
    fn needs_solution(&self, _: &Context) -> bool {
        false
    }

    /// Whether earlier points of the line can be looked at.
    fn shows_history(&self) -> bool {
        false
    }

    fn coaching(&self, _: &Context) -> bool {
        false
    }

    /// A move to make, and what the coach says for it if anything. `None` until enough is known.
    fn hint(&self, context: &Context) -> Option<(Move, Option<Hint>)> {
        let hint = Hint::find(context.shown_round(self.history(context)).position(), context.evaluations())?;
        Some((hint.mv, Some(hint)))
    }

    /// Whether [`hint`](Self::hint) waits for the position to be judged.
    fn hint_needs_evaluation(&self) -> bool {
        true
    }

    /// The player has been shown a best move.
    fn note_help(&mut self, _: &mut Context) {}
}

impl Scene {
    pub(super) const MATCH: Self = Self::Match(Playing);

    pub fn is_match(&self) -> bool {
        matches!(self, Self::Match(_) | Self::Live(_))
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

    pub fn shows_history(&self) -> bool {
        self.play().shows_history()
    }

    pub(super) fn play(&self) -> &dyn Play {
        match self {
            Self::Match(scene) => scene,
            Self::Live(scene) => scene,
            Self::Invited(scene) => &**scene,
            Self::Earlier(scene) => &**scene,
            Self::Loading(scene) => &**scene,
            Self::Puzzle(scene) => &**scene,
            Self::Explore(scene) => &**scene,
            Self::Lesson(scene) => &**scene,
        }
    }

    pub(super) fn play_mut(&mut self) -> &mut dyn Play {
        match self {
            Self::Match(scene) => scene,
            Self::Live(scene) => scene,
            Self::Invited(scene) => &mut **scene,
            Self::Earlier(scene) => &mut **scene,
            Self::Loading(scene) => &mut **scene,
            Self::Puzzle(scene) => &mut **scene,
            Self::Explore(scene) => &mut **scene,
            Self::Lesson(scene) => &mut **scene,
        }
    }

    pub(super) fn shown_match<'a>(&'a self, context: &'a Context) -> Option<&'a Match> {
        match self {
            Self::Match(_) | Self::Live(_) => Some(context.present()),
            Self::Earlier(earlier) => Some(earlier.played()),
            _ => None,
        }
    }
}

/// Says that a puzzle or a lesson does not take a move.
fn reject(mv: Move, mistake: Option<Mistake>, context: &mut Context) {
    context.cursor = Cursor::default();
    context.messages.reject(mv, mistake);
    context.sound(Cue::Refusal);
}
