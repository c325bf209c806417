//! The status of a puzzle or a lesson.

use super::status_text::StatusText;
use super::{lessons, prompts, puzzles};
use crate::session::{News, Scene, Session};
use crate::words::{Text, say};

/// `None` unless one is on the board.
pub fn status(session: &Session) -> Option<StatusText> {
    let (headline, aside, news) = match session.scene() {
        Scene::Loading(_) => (say::puzzle_finding(), Text::default(), None),
        Scene::Puzzle(scene) => puzzles::lines(session, scene),
        Scene::Lesson(scene) => lessons::lines(session, scene),
        _ => return None,
    };
    if session.messages().news() == News::Choice {
        let choice = prompts::choice(session);
        return Some(StatusText { narration: choice.clone(), headline, aside: choice });
    }
    // A lesson's task says what to do already.
    let prompt = session.scene().puzzle().and_then(|_| prompts::prompt(session));
    let aside = Text::sentences(&[Some(aside), prompt]);
    Some(StatusText { narration: Text::sentences(&[news, Some(aside.clone())]), headline, aside })
}
