//! The player's own mistakes, as puzzles that come back.

use super::tab::{Memory, Tab, noon, says};
use crate::puzzle::Day;

/// Player 2 has answered a corner with an edge, where only the centre holds.
fn reviewed() -> Tab {
    let mut tab = Tab::with("opponent=human");
    tab.click("1 2 5 9 7 3 4").press("review explore-exit");
    tab
}

fn due(tab: &Tab) -> usize {
    tab.profile().mistakes.due(tab.now.day()).count()
}

fn state(tab: &Tab) -> String {
    tab.attribute("board", "data-puzzle").unwrap()
}

fn days_later(tab: &mut Tab, days: u32) -> &mut Tab {
    tab.now = noon(Day(tab.now.day().0 + days));
    tab
}

#[test]
fn a_mistake_is_kept_once_and_only_by_a_review_of_ones_own_round() {
    assert_eq!(due(Tab::with("opponent=human").click("1 2 5 9 7 3 4")), 0);
    assert_eq!(due(Tab::with("").visit("moves=1 2 5 9 7 3 4").press("review")), 0);
    let mut tab = reviewed();
    assert_eq!(due(tab.press("review explore-exit")), 1);
    tab.press("mistakes");
    assert_eq!(
        (state(&tab), tab.attribute("board", "data-puzzle-moves").unwrap()),
        ("open".into(), "1".into())
    );
    assert_eq!(
        due(tab.reloaded().click("5").press("puzzle-exit review")),
        0,
        "another review resets nothing"
    );
}

#[test]
fn it_comes_back_after_1_3_7_and_21_days_and_is_then_learnt() {
    let mut tab = reviewed();
    for days in [1, 3, 7, 21] {
        assert_eq!(state(tab.press("mistakes").click("5")), "solved");
        tab = tab.press("puzzle-exit").reloaded();
        assert_eq!([due(days_later(&mut tab, days - 1)), due(days_later(&mut tab, 1))], [0, 1]);
    }
    says(tab.press("mistakes").click("5"), "status", "You have learnt this position.");
    assert_eq!(due(days_later(&mut tab, 1000)), 0);
}

#[test]
fn a_wrong_move_or_a_hint_starts_it_over() {
    for slip in [|tab: &mut Tab| _ = tab.click("2"), |tab: &mut Tab| _ = tab.press("hint")] {
        let mut tab = reviewed();
        slip(days_later(tab.press("mistakes").click("5").press("puzzle-exit"), 1).press("mistakes"));
        assert_eq!(state(tab.click("5")), "solved");
        assert_eq!((due(&tab), tab.profile().mistakes.all()[0].streak), (1, 0));
    }
}

#[test]
fn any_move_that_is_as_good_solves_it() {
    for corner in ["1", "3", "7", "9"] {
        let mut tab = Tab::with("opponent=human");
        tab.click("5 2 1 9 7 3 4").press("review explore-exit mistakes");
        assert_eq!(state(tab.click(corner)), "solved");
    }
}

#[test]
fn the_later_try_stands_in_whichever_order_backups_are_imported() {
    let mut tab = reviewed();
    let backups = [tab.backup(), tab.press("mistakes").click("5").backup()];
    for order in [[0, 1], [1, 0]] {
        let mut other = Tab::open(&Memory::default());
        order.iter().for_each(|&index| _ = other.import(backups[index].as_bytes()));
        assert_eq!(other.reloaded().profile().mistakes, tab.profile().mistakes);
    }
    assert_eq!(tab.profile().mistakes.all()[0].streak, 1);
}
