//! Older rounds go on into the archive, which is read after the page has opened.

use super::imports::with_rated_rounds;
use super::support::X_WINS;
use super::tab::{Memory, Tab, says};
use crate::play::Player;
use crate::record::{Slot, Store};
use crate::session::{Effect, Event};

/// A new tab, whose archive has not answered yet.
fn opening(store: &Memory) -> Tab {
    let mut tab = Tab::unopened(store);
    tab.holds_archive = true;
    tab
}

fn read_archive(tab: &mut Tab) -> &mut Tab {
    tab.holds_archive = false;
    tab.let_archive_answer()
}

#[test]
fn the_save_stays_small_and_every_round_comes_back() {
    let tab = with_rated_rounds(500);
    assert!(tab.store.get(Slot::Save).unwrap().len() < 20_000);
    assert_eq!(tab.store.contents().matches("\nended ").count(), 500, "none is stored twice");
    assert_eq!((tab.reloaded().backup(), tab.reloaded().statistics()), (tab.backup(), tab.statistics()));
}

#[test]
fn the_board_plays_before_the_archive_is_read_and_no_figure_shows_until_then() {
    let old = with_rated_rounds(300);
    let mut tab = opening(&old.store);
    assert_eq!(tab.send(Event::Refresh).score(), "0 0 300");
    assert_eq!(
        (tab.press("resign").text("rating"), tab.attribute("rounds", "data-count")),
        (String::new(), None)
    );
    assert_eq!(Tab::open(&old.store).counted(), 301, "it is saved at once");
    says(read_archive(&mut tab), "status", "Rating");
    assert_eq!(tab.attribute("rounds", "data-count").unwrap(), "301");
}

#[test]
fn a_page_goes_on_with_an_old_unfinished_round_at_once() {
    let mut old = Tab::with("opponent=human game=morris");
    old.click("5 1").set("game=classic");
    (0..300).for_each(|_| _ = old.press("resign rematch"));
    assert_eq!(opening(&old.store).arrive("morris", &[], None).moves(), "5 1");
}

#[test]
fn what_needs_every_round_waits_for_them() {
    let (mut old, mut friend) = (Tab::with("opponent=human"), Tab::with(""));
    friend.follow(&old.rename(Player::One, "Cross").click("5").link());
    let (old_place, reply) = (old.reloaded(), friend.rename(Player::One, "Other").click("1").link());
    old.set("opponent=easy");
    (0..300).for_each(|_| _ = old.press("resign rematch"));

    let mut tab = opening(&old.store);
    assert_eq!(tab.press("export").effects, []);
    assert!(
        matches!(&read_archive(&mut tab).effects[..], [Effect::Download { text, .. }] if *text == old.backup())
    );
    let mut tab = old_place.reloaded_as(opening(&old.store));
    assert_eq!(tab.session.match_bookmark(), old_place.session.match_bookmark(), "for a second reload");
    assert_eq!(read_archive(&mut tab).moves(), "5");
    let mut tab = opening(&old.store);
    says(tab.follow(&reply).click("9").press("resign"), "error", "One moment");
    assert_eq!([read_archive(&mut tab).moves(), tab.text("name-1")], ["5 1", "Cross"]);
    assert_eq!((tab.counted(), tab.text("error")), (300, String::new()), "they were meant for another board");
}

#[test]
fn two_tabs_that_both_fill_it_lose_nothing() {
    let mut a = Tab::with("opponent=human");
    let mut b = Tab::open(&a.store);
    b.set("game=morris");
    for turn in 0..200 {
        for (tab, slow) in [(&mut a, 7), (&mut b, 11)] {
            tab.holds_archive = turn % slow != 0;
            tab.press("resign rematch");
        }
    }
    read_archive(&mut b);
    assert_eq!(
        [read_archive(&mut a).send(Event::Refresh).counted(), Tab::open(&a.store).counted()],
        [400; 2]
    );
}

#[test]
fn without_it_the_save_holds_everything_until_it_works_again() {
    let mut tab = Tab::with("opponent=human");
    tab.store.archive_fails.set(true);
    (0..200).for_each(|_| _ = tab.press("resign rematch"));
    assert_eq!((tab.text("trouble"), tab.reloaded().counted()), (String::new(), 200));
    tab.store.archive_fails.set(false);
    tab.send(Event::Refresh).press("resign rematch");
    assert!(tab.store.get(Slot::Save).unwrap().len() < 2000 && tab.reloaded().counted() == 201);
}

#[test]
fn one_that_cannot_be_read_is_reported_and_left_alone() {
    let mut old = with_rated_rounds(300);
    old.import(Tab::with("").press("resign").backup().as_bytes()).store.archive_fails.set(true);
    let mut tab = Tab::open(&old.store);
    says(&tab, "trouble", "could not be read");
    says(tab.press("take-import-back"), "error", "could not be read");
    tab.set("game=classic opponent=human").click(X_WINS).store.archive_fails.set(false);
    assert_eq!((tab.send(Event::Refresh).counted(), tab.text("trouble")), (302, String::new()));
}

#[test]
fn an_import_while_it_cannot_be_read_cannot_take_its_rounds_away_again() {
    let old = with_rated_rounds(300);
    old.store.archive_fails.set(true);
    let mut tab = Tab::open(&old.store);
    tab.import(old.backup().as_bytes()).store.archive_fails.set(false);
    says(tab.send(Event::Refresh).press("previous-match"), "error", "cannot be taken back");
    assert_eq!(tab.reloaded().counted(), 300);
}

#[test]
fn a_large_import_and_the_next_round_are_stored_before_it_has_answered() {
    let mut tab = opening(&Memory::default());
    tab.import(with_rated_rounds(1000).backup().as_bytes()).press("resign");
    assert_eq!(Tab::open(&tab.store).counted(), 1001);
}

#[test]
fn what_was_erased_goes_even_if_the_tab_was_closed_at_once() {
    let mut tab = with_rated_rounds(300);
    tab.holds_archive = true;
    assert!(!tab.press("erase").store.parts.borrow().is_empty());
    assert!(Tab::open(&tab.store).store.parts.borrow().is_empty());
}

#[test]
fn a_damaged_part_is_set_aside_once_and_the_others_open() {
    let store = with_rated_rounds(300).store;
    store.parts.borrow_mut().values_mut().take(1).for_each(|text| *text = text.replacen("loss", "win", 1));
    let tab = Tab::open(&store);
    says(&tab, "trouble", "damaged");
    assert!((200..300).contains(&tab.counted()) && tab.session.store().damaged().unwrap().contains("win"));
    assert_eq!(Tab::open(&store).text("trouble"), "");
}

#[test]
fn a_damaged_save_does_not_take_it_along() {
    let mut store = with_rated_rounds(300).store;
    store.set(Slot::Save, "junk");
    assert!(Tab::open(&store).counted() > 200);
}

#[test]
fn a_move_does_not_write_a_long_round_again() {
    let mut tab = Tab::with("opponent=human start=one game=kit-kat-toe");
    tab.click(&format!("1 2 5 4 9 7{}", " 9 6 7 8 6 9 8 7".repeat(100))).press("new-match");
    let before = tab.store.written.get();
    assert!(tab.click("5").store.written.get() - before < 300);
    assert_eq!(tab.reloaded().press("previous-match").moves().split(' ').count(), 406);
}
