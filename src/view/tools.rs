//! Undo, Hint and Coach. They are in the row under the board while a round is played, and else under More. On the
//! analysis board, Undo and Redo are the arrows that walk the tree.

use super::{Content, Facts};
use crate::session::{Action, LessonState, PuzzleState, Session, Walkthrough};
use crate::words::say;

/// `is_taken` says that the row has a main button or asks for a choice.
pub fn describe(session: &Session, is_taken: bool, facts: &mut Facts) {
    let (scene, confirms) = (session.scene(), session.allows(Action::Confirm));
    let is_done = scene.puzzle().is_some_and(|it| it.state() == PuzzleState::Solved)
        || scene.lesson().is_some_and(|it| it.state() != LessonState::Asking);
    let (is_over, is_analysis) = (session.shown_round().ending().is_some(), scene.analysis().is_some());
    let in_row = !(is_analysis || is_taken || session.shown_room().is_some() || session.can_join());
    let is_asked = scene.walkthrough().is_some_and(Walkthrough::is_asking)
        && !session.allows(Action::Retry)
        && !confirms;

    // The hint stays pressable through the computer's pause, so that it neither blinks nor drops the focus.
    let can_hint = session.allows(Action::Hint) || session.thinking().is_about_to_move();
    facts.enable("hint", can_hint);
    facts.show("hint", !is_done && (can_hint || in_row && !is_over));
    facts.text("hint-label", if scene.walkthrough().is_some() { say::show_answer() } else { say::hint() });
    facts.show("coach-switch", scene.is_match());
    let [back, on] =
        if is_analysis { [say::review_back(), say::review_on()] } else { [say::undo(), say::redo()] };
    for (id, label_id, label) in [("undo", "undo-label", back), ("redo", "redo-label", on)] {
        facts.show(id, scene.is_match() || is_analysis);
        facts.text(label_id, label);
    }
    for (id, place, is_out) in [
        ("undo", "undo-place", is_analysis || in_row),
        ("redo", "redo-place", is_analysis),
        ("hint", "hint-place", in_row || is_asked),
        ("coach-switch", "coach-place", in_row && !confirms),
    ] {
        facts.state(id, Content::Parent(if is_out { place } else { "spare-tools" }));
    }
    // A previewed move is confirmed in the coach's place, so that Undo and Hint keep theirs.
    facts.state("confirm", Content::Parent(if in_row { "coach-place" } else { "actions" }));
}
