//! Kept matches with very long rounds lie beside the save.

use super::tab::{Memory, Tab};
use crate::record::{Slot, Store, backup};

const SAVE: &str = include_str!("../fixtures/save-with-long-match-3.txt");
const LONG_MATCHES: &str = include_str!("../fixtures/long-matches-3.txt");

/// A round of 262 moves, and then a new match.
fn after_long_round() -> Tab {
    let mut tab = Tab::with("opponent=human start=one game=kit-kat-toe");
    tab.click(&format!("1 2 5 4 9 7{}", " 9 6 7 8 6 9 8 7".repeat(64))).press("new-match");
    tab
}

fn moves_brought_back(tab: &mut Tab) -> usize {
    tab.press("previous-match").moves().split(' ').count()
}

#[test]
fn a_move_does_not_write_them_again() {
    let mut tab = after_long_round();
    tab.store.full.set(&[Slot::LongMatches]);
    assert_eq!(tab.click("5").reloaded().profile(), tab.profile());
    assert!(tab.store.get(Slot::Save).unwrap().len() < 600);
}

#[test]
fn another_tab_and_a_backup_get_them_whole_and_nothing_is_left_behind() {
    let tab = after_long_round();
    let file = backup::read(backup::write(tab.profile()).as_bytes()).unwrap();
    assert_eq!(&file, tab.profile());
    assert_eq!(moves_brought_back(&mut Tab::open(&tab.store)), 262);
    assert_eq!(tab.store.get(Slot::LongMatches).unwrap(), "");
}

#[test]
fn a_store_that_refuses_either_write_loses_no_move() {
    for full in [&[Slot::Save], &[Slot::LongMatches]] {
        let mut tab = after_long_round();
        tab.store.full.set(full);
        for button in ["previous-match", "new-match"] {
            let stored = tab.press(button).reloaded();
            assert!(stored.profile().matches.all().any(|played| played.history().move_count() == 262));
        }
    }
}

#[test]
fn a_damaged_one_is_reported_and_the_rest_opens() {
    let mut store = Memory::holding(SAVE);
    store.set(Slot::LongMatches, &LONG_MATCHES.replacen("9-6", "9-5", 1));
    let tab = Tab::open(&store);
    assert_eq!((tab.text("game"), tab.kept()), ("kit-kat-toe".into(), 0));
    assert!(
        tab.text("trouble").contains("damaged") && tab.session.store().damaged().unwrap().contains("9-5")
    );
}

#[test]
fn the_fixtures_open_whole() {
    let mut store = Memory::holding(SAVE);
    store.set(Slot::LongMatches, LONG_MATCHES);
    assert_eq!(moves_brought_back(&mut Tab::open(&store)), 262);
}
