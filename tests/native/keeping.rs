//! Saves, storage that fails, and erasing.

use super::formats::resealed_save;
use super::support::X_WINS;
use super::tab::{Memory, Tab, says};
use crate::named::Named;
use crate::play::Player;
use crate::record::{Slot, Store};
use crate::session::{Effect, Event};

#[test]
fn a_reload_continues_exactly_there() {
    let mut tab = Tab::with("game=vanishing opponent=hard theme=dark");
    tab.rename(Player::One, "100% <b>\t\"é\"  ")
        .play_out(false)
        .press("rematch")
        .wait()
        .click("2")
        .wait()
        .press("undo");
    assert_eq!(tab.reloaded().profile(), tab.profile());
}

#[test]
fn storage_that_fails_is_reported_once_and_tried_again() {
    let mut tab = Tab::with("");
    tab.store.full.set(Slot::ALL);
    says(tab.set("opponent=human"), "trouble", "cannot save");
    assert!(tab.shows("back-up"));
    assert_eq!(tab.press("dismiss").click("5 1").text("trouble"), "");
    tab.store.full.set(&[]);
    assert_eq!(tab.click("9").reloaded().moves(), "5 1 9");
}

#[test]
fn a_damaged_save_is_set_aside() {
    let mut store = Tab::with("opponent=human").click("5").store.clone();
    let cut = store.get(Slot::Save).unwrap()[..90].to_owned();
    store.set(Slot::Save, &cut);
    let tab = Tab::open(&store);
    says(&tab, "trouble", "damaged");
    assert_eq!(store.get(Slot::Damaged), Some(cut));
    let later = tab.reloaded();
    assert!(later.text("trouble").is_empty() && later.shows("download-damaged"));
}

#[test]
fn a_damaged_save_that_cannot_be_set_aside_stays_where_it_is() {
    let mut store = Memory::default();
    store.set(Slot::Save, "junk");
    store.full.set(&[Slot::Damaged]);
    assert_eq!(Tab::open(&store).click("5").moves(), "5");
    assert_eq!(store.get(Slot::Save).unwrap(), "junk");
}

#[test]
fn a_newer_save_is_never_written_over_or_moved() {
    let mut tab = Tab::with("opponent=human");
    let backup = tab.backup();
    tab.store.set(Slot::Save, "tic-tac-toe 5\nanything");
    says(tab.click("5").send(Event::Refresh), "trouble", "Reload");
    says(tab.import(backup.as_bytes()), "error", "newer");
    says(tab.press("erase"), "error", "newer");
    assert_eq!(
        [Slot::Save, Slot::Damaged].map(|slot| tab.store.get(slot)),
        [Some("tic-tac-toe 5\nanything".into()), None]
    );
}

#[test]
fn a_first_visit_stores_nothing() {
    assert_eq!(Tab::with("").store.get(Slot::Save), None);
}

#[test]
fn the_notice_about_storage_follows_the_facts() {
    let mut tab = Tab::with("opponent=human");
    for (dismiss, cell, next) in [(true, "1", "2"), (false, "3", "4"), (true, "5", "6")] {
        tab.store.full.set(Slot::ALL);
        says(tab.click(cell), "trouble", "cannot save");
        if dismiss {
            tab.press("dismiss");
        }
        tab.store.full.set(&[]);
        assert_eq!(tab.click(next).text("trouble"), "");
    }
}

#[test]
fn every_damaged_save_is_kept_once_for_download() {
    let mut store = Memory::default();
    for junk in ["first", "second", "second"] {
        store.set(Slot::Save, junk);
        Tab::open(&store);
    }
    let download = Effect::Download { name: "tic-tac-toe-damaged.txt".into(), text: "first\nsecond".into() };
    assert_eq!(Tab::open(&store).press("download-damaged").effects, [download]);
}

#[test]
fn a_save_with_an_unknown_game_is_from_a_newer_version() {
    let save = Tab::with("game=morris").store.get(Slot::Save).unwrap();
    let save = resealed_save(&save.replace(" morris ", " gomoku "));
    let mut tab = Tab::open(&Memory::holding(&save));
    says(tab.click("5"), "trouble", "newer version");
    assert!(tab.shows("reload") && !tab.shows("download-damaged"));
    assert_eq!(tab.store.get(Slot::Save), Some(save));
}

#[test]
fn the_puzzles_that_were_served_are_saved() {
    let mut tab = Tab::with("");
    assert_eq!(tab.press("puzzle-next").profile().puzzles.served.iter().sum::<u32>(), 1);
    assert_eq!(Tab::open(&tab.store).profile(), tab.profile());
}

#[test]
fn a_move_writes_only_its_round() {
    let mut tab = Tab::with("opponent=human next=same");
    (0..40).for_each(|_| _ = tab.click(X_WINS).press("rematch"));
    let before = tab.store.written.get();
    assert_eq!(tab.click("5").reloaded().moves(), "5");
    assert!(tab.store.written.get() - before < 300);
}

#[test]
fn a_damaged_journal_is_set_aside_and_the_save_opens() {
    let mut tab = Tab::with("opponent=human");
    tab.click(X_WINS).press("rematch").click("5").store.set(Slot::Journal, "junk");
    let tab = Tab::open(&tab.store);
    says(&tab, "trouble", "damaged");
    assert_eq!(
        (tab.score(), tab.counted(), tab.session.store().damaged()),
        ("1 0 0".into(), 1, Some("junk"))
    );
}

#[test]
fn erasing_leaves_nothing_in_the_store_or_in_any_tab() {
    let mut tab = Tab::with("opponent=human theme=dark");
    tab.import(Tab::with("game=morris").press("resign").backup().as_bytes()).set("opponent=human");
    tab.rename(Player::One, "Secret");
    (0..200).for_each(|_| _ = tab.press("resign rematch"));
    let mut other = tab.click("5").reloaded();
    assert!(!tab.store.parts.borrow().is_empty());
    says(tab.press("erase"), "status", "erased");
    other.send(Event::Refresh);
    for tab in [&mut tab.reloaded(), &mut tab, &mut other] {
        assert_eq!(["name-1", "game", "theme"].map(|id| tab.text(id)), ["Player 1", "classic", "system"]);
        assert!(tab.moves().is_empty() && tab.rows().is_empty());
        assert!(!tab.shows("previous-match") && !tab.shows("take-import-back"));
    }
    let left = tab.store.contents();
    assert!(!left.contains("Secret") && !left.contains("\nround"), "{left}");
    assert_eq!([other.press("tab-play resign").counted(), tab.send(Event::Refresh).counted()], [1, 1]);
}

#[test]
fn a_browser_that_clears_its_storage_says_so_once_when_there_is_something_to_lose() {
    let open = |store: &Memory| {
        let mut tab = Tab::open(store);
        tab.session.expect_clearing();
        tab
    };
    let mut tab = open(&Memory::default());
    assert_eq!(tab.press("resign rematch resign rematch").text("trouble"), "");
    says(tab.press("resign"), "trouble", "seven days");
    assert!(tab.shows("back-up"));
    assert_eq!(tab.press("rematch resign").text("trouble"), "");
    assert_eq!(open(&tab.store).press("rematch resign").text("trouble"), "");
}
