//! Moving what versions 1 to 3 stored into version 4.

use super::formats::resealed_save;
use super::live::net::online;
use super::tab::{Memory, Tab, says};
use crate::record::{Slot, Store};

const SAVE_3: &str = include_str!("../fixtures/save-3.txt");
const WITH_LONG_MATCH: &str = include_str!("../fixtures/save-with-long-match-3.txt");
const LONG_MATCHES: &str = include_str!("../fixtures/long-matches-3.txt");
const BEFORE_IMPORT: &str = include_str!("../fixtures/before-import-1.txt");

/// A save with a match of 4,000 moves, which is enough for the archive.
fn with_very_long_match() -> String {
    let moves = format!("moves 1 2 5 4 9 7{} xresigns", " 9-6 7-8 6-9 8-7".repeat(1000));
    let text = SAVE_3.replace("game five-11", "game kit-kat-toe").replace("3945180998", "77");
    resealed_save(&text.replace("moves f6 g7 k11", &moves))
}

#[test]
fn it_is_safe_if_it_is_cut_off_at_any_step() {
    let set_aside = format!("{BEFORE_IMPORT}\x0c{}", with_very_long_match());
    let stored = || {
        Memory::with(&[
            (Slot::Save, WITH_LONG_MATCH),
            (Slot::LongMatches, LONG_MATCHES),
            (Slot::BeforeImport, &set_aside),
            (Slot::Live, include_str!("../fixtures/live-2.txt")),
        ])
    };
    let mut whole = online(&stored());
    assert!(!whole.store.parts.borrow().is_empty());
    let expected = (whole.moves(), whole.rows(), whole.statistics().clone());
    for steps in 0.. {
        let store = stored();
        store.changes_left.set(Some(steps));
        online(&store);
        let is_cut = store.changes_left.take() == Some(0);
        let mut tab = online(&store);
        assert_eq!((tab.moves(), tab.rows(), tab.statistics().clone()), expected, "after {steps} steps");
        assert_eq!(
            [Slot::LongMatches, Slot::BeforeImport, Slot::Live].map(|slot| store.get(slot)),
            [None, None, None]
        );
        if !is_cut {
            return assert!(steps > 6);
        }
    }
}

#[test]
fn an_earlier_release_finds_a_save_that_is_newer_than_its_own() {
    let tab = Tab::open(&Memory::holding(SAVE_3));
    assert!(tab.store.get(Slot::Save).unwrap().starts_with("tic-tac-toe 4\n"));
    assert_eq!(tab.reloaded().profile(), tab.profile());
}

#[test]
fn finished_rounds_are_listed_without_a_date_and_add_nothing_again() {
    let mut tab = Tab::open(&Memory::holding(SAVE_3));
    assert_eq!(tab.rows()[2..], ["Earlier", "Lost to Strong Ultimate"]);
    tab.press("previous-match undo resign").import(SAVE_3.as_bytes()).set("opponent=strong game=ultimate");
    assert_eq!((tab.counted(), tab.text("rating")), (2, "822".into()));
    says(tab.press("resign"), "status", "Rating 7");
    assert_eq!(tab.counted(), 3, "a new round builds on them");
}

#[test]
fn a_long_match_opens_whole_and_a_damaged_one_is_reported() {
    let mut tab =
        Tab::open(&Memory::with(&[(Slot::Save, WITH_LONG_MATCH), (Slot::LongMatches, LONG_MATCHES)]));
    assert_eq!(tab.press("previous-match").moves().split(' ').count(), 262);
    let damaged = LONG_MATCHES.replacen("9-6", "9-5", 1);
    let tab = Tab::open(&Memory::with(&[(Slot::Save, WITH_LONG_MATCH), (Slot::LongMatches, &damaged)]));
    assert_eq!((tab.text("game"), tab.kept()), ("kit-kat-toe".into(), 0));
    assert!(
        tab.text("trouble").contains("damaged") && tab.session.store().damaged().unwrap().contains("9-5")
    );
}

#[test]
fn with_storage_full_the_older_save_stays_and_opens() {
    let store = Memory::with(&[(Slot::Save, WITH_LONG_MATCH), (Slot::LongMatches, LONG_MATCHES)]);
    store.full.set(&[Slot::Save]);
    assert_eq!(Tab::open(&store).kept(), 1);
    assert_eq!(
        [Slot::Save, Slot::LongMatches].map(|slot| store.get(slot).unwrap()),
        [WITH_LONG_MATCH, LONG_MATCHES]
    );
}
