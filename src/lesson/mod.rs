//! Short lessons, done on the board one move at a time.

mod course;
mod goal;

pub use course::COURSE;
pub use goal::Goal;

use crate::board::Mark;
use crate::coach::{Conclusion, Review};
use crate::games::tactics;
use crate::games::{Game, Position};
use crate::named::named;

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
    COURSE.iter().find(|lesson| lesson.game.listed_id() == game.listed_id())
}

/// The lesson for the most basic of the loser's mistakes, if it made any. In a game whose lessons
/// are not about single mistakes, the first one. `positions` are those that were reviewed.
pub fn fitting(review: &Review, loser: Mark, positions: &[Position]) -> Option<&'static Lesson> {
    let game = positions.first()?.game();
    let by_loser = |index: usize| positions.get(index).is_some_and(|position| position.turn() == loser);
    // The review holds only the last missed win, which may be the winner's.
    let missed_win = |index: usize| by_loser(index) && !tactics::wins(&positions[index]).is_empty();
    match review.conclusion {
        _ if game != course::MAKE_THREE.game => first_of(game),
        _ if (0..positions.len() - 1).any(missed_win) => Some(&course::MAKE_THREE),
        _ if review.missed_block.is_some_and(|missed| by_loser(missed.index)) => Some(&course::BLOCK),
        Conclusion::Decided { index: 1, .. } if by_loser(1) => Some(&course::OPENINGS),
        Conclusion::Decided { index, .. } if by_loser(index) => Some(&course::STOP_FORK),
        _ => None,
    }
}

impl Lesson {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        COURSE.iter().find(|lesson| lesson.id == id)
    }
}
