//! Short lessons, done on the board one move at a time.

mod course;
mod goal;

pub use course::COURSE;
pub use goal::{Failure, Goal};

use crate::coach::{Evaluations, MomentKind, Review};
use crate::games::Game;
use crate::games::tactics::{self, Safety};
use crate::named::named;

/// So many lessons at the start of the course are guided.
const GUIDED: usize = 3;

named! {
    /// A part of the course. Its id is that of its list on the page.
    pub enum Chapter {
        Classic = "lessons-classic",
        OtherGames = "lessons-games",
        Ultimate = "lessons-ultimate",
        Five = "lessons-five",
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// It names the lesson in saves and in the catalog, so it never changes.
    pub id: &'static str,
    pub game: Game,
    pub chapter: Chapter,
    /// The learner has the same mark in all of them.
    pub steps: &'static [LessonStep],
}

#[derive(Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// The written moves that lead from the empty board, X first, to the learner's turn.
    pub moves: &'static str,
    pub goal: Goal,
}

/// The first lesson on `game`, or on another size or variant of it.
pub fn first_of(game: Game) -> Option<&'static Lesson> {
    COURSE.iter().find(|lesson| lesson.game.kind() == game.kind())
}

/// The lesson for the most basic of the loser's mistakes, if it made any and the game has been solved. In a game whose
/// lessons are not about single mistakes, the first one.
pub fn fitting(review: &Review, evaluations: &Evaluations) -> Option<&'static Lesson> {
    let (game, loser) = (review.positions[0].game(), review.loser(evaluations).ok()??);
    if game != course::MAKE_THREE.game {
        return first_of(game);
    }
    // Whether the loser made a move that was less safe than this, though one was as safe.
    let missed = |wanted: Safety| {
        review.positions.iter().zip(&review.moves).any(|(position, &played)| {
            let is_enough = |mv| tactics::safety(position, mv) >= wanted;
            position.turn() == loser && !is_enough(played) && position.moves().into_iter().any(is_enough)
        })
    };
    let first = review.first(evaluations).ok()??;
    Some(match first.index {
        _ if missed(Safety::Wins) => &course::MAKE_THREE,
        _ if missed(Safety::Safe) => &course::BLOCK,
        _ if first.kind != MomentKind::Decided => return None,
        1 => &course::OPENINGS,
        _ => &course::STOP_FORK,
    })
}

impl Lesson {
    /// Whether it points at its answers, so that a child who cannot read can follow it.
    pub fn is_guided(&self) -> bool {
        COURSE[..GUIDED].iter().any(|lesson| lesson.id == self.id)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        COURSE.iter().find(|lesson| lesson.id == id)
    }
}
