//! Rounds that end by resignation or agreement, and those that would never end.

use super::matches::{PLACED, SLIDING};
use super::tab::{Tab, says};
use crate::play::MAX_MOVES;

const SHUFFLE: &str = "9-6 7-8 6-9 8-7";

#[test]
fn the_one_on_turn_resigns_or_the_person_against_the_computer() {
    assert_eq!(Tab::with("opponent=human").click("5").press("resign").score(), "1 0 0");
    assert_eq!(Tab::with("").click("5").press("resign").wait().score(), "0 0 1");
}

#[test]
fn a_draw_offer_is_accepted_declined_or_cancelled_by_a_move() {
    let mut tab = Tab::with("opponent=human");
    says(tab.press("offer-draw"), "status", "Player 1 offers a draw");
    says(tab.press("decline-draw"), "status", "Player 2 declined");
    assert_eq!(tab.press("offer-draw").click("5").press("accept-draw").score(), "0 0 0");
    assert_eq!(tab.press("offer-draw accept-draw").score(), "0 1 0");
}

#[test]
fn the_computer_agrees_to_a_draw_only_late_and_without_a_forced_win() {
    assert!(!Tab::with("").shows("offer-draw"));
    let offered_after = |moves: &str| {
        Tab::after("game=kit-kat-toe placement=one start=one", moves).press("offer-draw").text("status")
    };
    let level = "1 5 9 3 8 4 9-6 3-2 6-9 2-3";
    assert!(offered_after("1 5").contains("ten moves first"));
    assert!(offered_after(level).contains("draw was agreed"));
    assert!(offered_after(&format!("{level} 1-2")).contains("Machine declined"));
}

#[test]
fn the_computer_waits_while_it_thinks_about_a_draw_offer() {
    let moves = "1 5 9 3 8 4 9-6 3-2 6-9 2-3 9-6";
    let saved = Tab::after("game=kit-kat-toe opponent=easy placement=one start=one", moves);
    let mut tab = Tab::opening(&saved.store, true);
    says(tab.press("offer-draw").wait(), "status", "You offer a draw");
    assert_eq!((tab.moves(), tab.shows("accept-draw")), (moves.into(), false));
    assert_eq!(tab.answer().wait().score(), "0 1 0");
}

#[test]
fn a_third_repetition_suggests_a_draw_and_ends_nothing() {
    let mut tab = Tab::with(SLIDING);
    assert!(!tab.click(PLACED).click(SHUFFLE).shows("suggest-draw"));
    assert!(tab.click(SHUFFLE).shows("suggest-draw"));
    assert_eq!(tab.turn(), "x");
}

#[test]
fn a_round_stops_at_the_limit_and_can_still_be_resigned_saved_and_linked() {
    let moves: Vec<_> = PLACED.split(' ').chain(SHUFFLE.split(' ').cycle()).take(MAX_MOVES).collect();
    let mut tab = Tab::after(SLIDING, &moves.join(" "));
    says(tab.click("6"), "error", "10,000");
    assert!(["suggest-draw", "suggest-resign", "suggest-restart"].iter().all(|id| tab.shows(id)));
    let link = tab.press("resign").link();
    assert_eq!(tab.reloaded().score(), "0 0 1");
    assert_eq!(Tab::with("").follow(&link).moves(), tab.moves());
}
