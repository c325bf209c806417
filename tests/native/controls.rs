//! Controls and notes are there only while they apply.

use super::tab::{Tab, noon};
use crate::named::Named;
use crate::puzzle::Day;
use crate::record::Slot;
use crate::session::{Action, Event, Now};

#[test]
fn only_a_match_with_moves_can_be_looked_back_at() {
    let mut tab = Tab::with("opponent=human");
    assert!(!tab.session.allows(Action::ShowStart));
    assert_eq!(tab.click("5").press("show-start").cells("data-last"), "");
    assert!(tab.shows("history") && !tab.press("puzzle-next").shows("history"));
}

#[test]
fn the_rules_make_room_for_whatever_is_more_pressing() {
    let crowds: [fn(&mut Tab); 3] = [
        |tab| _ = tab.press("share"),
        |tab| _ = tab.press("explore"),
        |tab| {
            tab.store.full.set(Slot::ALL);
            tab.click("5");
        },
    ];
    for crowd in crowds {
        let mut tab = Tab::with("opponent=human game=misere");
        assert!(tab.shows("rules-note"));
        crowd(&mut tab);
        assert!(!tab.shows("rules-note"));
    }
}

#[test]
fn a_step_back_stops_a_review_from_playing_on() {
    let mut tab = Tab::with("opponent=human");
    tab.click("1 4 2 5 3").press("review");
    let ticket = tab.pause.unwrap();
    let shown = tab.send(Event::PauseOver(ticket)).session.shown_round().shown();
    assert_eq!(tab.press("undo").wait().session.shown_round().shown(), shown - 1);
}

#[test]
fn the_minutes_to_the_next_daily_puzzle_are_rounded_up() {
    let noon = noon(Day(9));
    let left = |later| Now { instant: noon.instant + later, ..noon }.minutes_to_midnight();
    assert_eq!([0, 59_999, 60_000].map(left), [720, 720, 719]);
}

#[test]
fn the_tools_leave_the_row_to_the_buttons_of_a_finished_round() {
    let places = |tab: &Tab| ["undo", "coach-switch", "rematch"].map(|id| tab.parent(id));
    let mut tab = Tab::with("opponent=human");
    assert_eq!(places(tab.click("1 4 2 5")), ["undo-place", "coach-place", "match-actions"]);
    assert_eq!(places(tab.click("3")), ["spare-tools", "spare-tools", "actions"]);
    assert!(!tab.shows("hint") && tab.shows("review"));
    assert_eq!(places(tab.press("review")), ["undo-place", "spare-tools", "match-actions"]);
    tab.press("lesson-next");
    assert_eq!(["undo", "hint", "coach-switch"].map(|id| tab.shows(id)), [false, true, false]);
}
