//! Lessons: their words, and the course on the Learn screen.

use super::narration::Account;
use super::status_text::Lines;
use super::{Facts, Item};
use crate::lesson::{COURSE, Chapter, Lesson};
use crate::named::Named;
use crate::session::{Advice, LessonScene, LessonState, Screen, Session};
use crate::words::say;

pub fn lines(session: &Session, scene: &LessonScene) -> Lines {
    let step = say::lesson_step(
        say::game(scene.lesson().game),
        scene.step() as u32 + 1,
        scene.lesson().steps.len() as u32,
    );
    let (asking, told) = (say::lesson_you_are(scene.learner()), Some(Account::of(session).in_full()));
    let was_wrong =
        session.messages().advice().is_some_and(|said| matches!(said.what, Advice::WrongMove(..)));
    // The last move matters in a game that is played on, and where it names the board to play in.
    let last_matters =
        scene.goal().plays_on() || session.shown_round().position().geometry().group_side.is_some();
    match scene.state() {
        LessonState::Asking if was_wrong => (say::puzzle_try_again(), step, None),
        LessonState::Asking if scene.has_changed_move() => (asking, say::lesson_changed_move(), told),
        LessonState::Asking => (asking, step, told.filter(|_| last_matters)),
        LessonState::Cheering => (say::lesson_right(), step, told),
        LessonState::Done if session.profile().has_done_course() => {
            (say::course_finished(), say::after_course(), told)
        }
        LessonState::Done => (say::lesson_finished(), say::goal_met(scene.goal()), told),
    }
}

pub fn describe(session: &Session, facts: &mut Facts) {
    let profile = session.profile();
    let done = COURSE.iter().filter(|lesson| profile.has_done(lesson.id)).count();
    let next = Some(profile.next_lesson(None)).filter(|_| done < COURSE.len());
    let upcoming = next.map(|next| say::lesson_upcoming(done as u32, COURSE.len() as u32, say::lesson(next)));
    facts.text("lesson-upcoming", upcoming.unwrap_or_else(say::lesson_all_done));
    let item = |lesson: &'static Lesson| {
        let is_next = next.is_some_and(|next| next.id == lesson.id);
        let state = profile.has_done(lesson.id).then(|| ("done", say::lesson_is_done()));
        let (state, words) = state.or(is_next.then(|| ("next", say::lesson_is_next()))).unzip();
        Item::new("lesson-template", |slots| {
            slots.attribute("lesson", "data-pick-lesson", Some(lesson.id));
            slots.attribute("lesson", "data-state", state);
            slots.text("name", say::lesson(lesson));
            slots.text("state", words.unwrap_or_default());
        })
    };
    let in_view = session.screen() == Screen::Learn;
    for &chapter in Chapter::ALL {
        facts.items(
            chapter.id(),
            COURSE.iter().filter(|lesson| in_view && lesson.chapter == chapter).map(item),
        );
    }
    let steps = |scene: &LessonScene| {
        (scene.step() + usize::from(scene.state() != LessonState::Asking), scene.lesson().steps.len())
    };
    facts.progress("lesson-progress", session.scene().lesson().map(steps));
}
