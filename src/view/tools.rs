//! Undo, Hint and Coach. They are in the row under the board while a round is played, and else under More.

use super::{Content, Facts};
use crate::session::{Action, LessonState, PuzzleState, Scene, Session};

/// `has_main` says that the row has a main button, and `is_offered_back` that a match which has just been
/// replaced is offered back in Undo's place.
pub fn describe(session: &Session, has_main: bool, is_offered_back: bool, facts: &mut Facts) {
    let scene = session.scene();
    let is_done = scene.puzzle().is_some_and(|it| it.state() == PuzzleState::Solved)
        || scene.lesson().is_some_and(|it| it.state() == LessonState::Done);
    let is_over = session.shown_round().ending().is_some();
    let is_exploring = matches!(scene, Scene::Explore(_));
    let in_row = is_exploring
        || session.allows(Action::LessonOn)
        || !(has_main || session.shown_room().is_some() || scene.review().is_some() || session.can_join());

    // The hint stays pressable through the computer's pause, so that it neither blinks nor drops the focus.
    let can_hint = session.allows(Action::Hint) || session.thinking().is_about_to_move();
    facts.enable("hint", can_hint);
    facts.show("hint", can_hint || in_row && !is_done && !is_over);
    facts.show("undo", scene.is_match() || is_exploring);
    facts.show("redo", scene.is_match() || is_exploring);
    facts.show("coach-switch", scene.is_match());
    for (id, place, is_free) in [
        ("undo", "undo-place", !is_offered_back),
        ("hint", "hint-place", true),
        ("coach-switch", "coach-place", !session.allows(Action::Confirm)),
    ] {
        facts.state(id, Content::Parent(if in_row && is_free { place } else { "spare-tools" }));
    }
    // A previewed move is confirmed in the coach's place, so that Undo and Hint keep theirs.
    facts.state("confirm", Content::Parent(if in_row && !is_exploring { "coach-place" } else { "actions" }));
}
