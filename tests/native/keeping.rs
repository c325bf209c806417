//! Saves, two tabs and imports.

use super::tab::{Memory, Tab, says};
use crate::named::Named;
use crate::play::Player;
use crate::record::{Slot, Store, backup};
use crate::session::Event;

fn two_tabs(settings: &str) -> (Tab, Tab) {
    let first = Tab::with(settings);
    let second = first.reloaded();
    (first, second)
}

/// Both tabs act on the same save, as when neither has heard of the other's write. The second wins.
fn race(a: &mut Tab, b: &mut Tab, in_a: impl Fn(&mut Tab), in_b: impl Fn(&mut Tab)) {
    let base = a.store.get(Slot::Save).unwrap();
    in_a(a);
    a.store.set(Slot::Save, &base);
    in_b(b);
    a.send(Event::Refresh);
    b.send(Event::Refresh);
    assert_eq!(a.session.profile, b.session.profile);
}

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
    assert_eq!(tab.reloaded().session.profile, tab.session.profile);
}

#[test]
fn a_computer_that_was_about_to_move_does_and_only_once_in_two_tabs() {
    let (mut a, mut b) = two_tabs("opponent=easy");
    a.click("5");
    b.send(Event::Refresh);
    race(&mut a, &mut b, |a| _ = a.wait(), |b| _ = b.wait());
    assert_eq!((a.moves().len(), a.kept()), (3, 0));
}

#[test]
fn an_old_tab_catches_up_before_it_acts() {
    let (mut a, mut b) = two_tabs("opponent=human");
    (0..20).for_each(|_| _ = b.press("resign rematch"));
    assert_eq!((a.click("5").score(), a.kept()), (b.score(), 0));
}

#[test]
fn a_true_conflict_keeps_both_matches_and_both_results() {
    let (mut a, mut b) = two_tabs("opponent=human");
    a.click("1 4 2 5");
    b.send(Event::Refresh);
    race(&mut a, &mut b, |a| _ = a.click("3"), |b| _ = b.click("9 7"));
    assert_eq!(a.moves(), "1 4 2 5 9 7");
    assert_eq!(a.session.profile.statistics.rows[0].tallies[0].score.wins, 1);
    assert_eq!(a.press("previous-match").moves(), "1 4 2 5 3");
}

#[test]
fn a_move_that_races_a_change_of_theme_survives() {
    let (mut a, mut b) = two_tabs("opponent=human");
    race(&mut a, &mut b, |a| _ = a.click("5"), |b| _ = b.set("theme=dark"));
    assert_eq!((b.moves(), a.text("theme"), a.kept()), ("5".into(), "dark".into(), 0));
}

#[test]
fn a_stale_write_does_not_undo_newer_progress() {
    let mut tab = Tab::with("opponent=human");
    let stale = tab.click("5").store.get(Slot::Save).unwrap();
    (0..30).for_each(|_| _ = tab.press("resign rematch"));
    tab.store.set(Slot::Save, &stale);
    let score = tab.score();
    assert_eq!(tab.send(Event::Refresh).reloaded().score(), score);
}

#[test]
fn storage_that_fails_is_reported_once_and_tried_again() {
    let mut tab = Tab::with("");
    tab.store.full.set(Slot::ALL);
    says(tab.set("opponent=human"), "trouble", "cannot save");
    assert_eq!(tab.press("dismiss").click("5 1").text("trouble"), "");
    tab.store.full.set(&[]);
    assert_eq!(tab.click("9").reloaded().moves(), "5 1 9");
}

#[test]
fn a_damaged_save_is_set_aside() {
    let mut store = Tab::with("opponent=human").click("5").store.clone();
    let cut = store.get(Slot::Save).unwrap()[..90].to_owned();
    store.set(Slot::Save, &cut);
    let tab = Tab::open(&store, 1);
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
    assert_eq!(Tab::open(&store, 1).click("5").moves(), "5");
    assert_eq!(store.get(Slot::Save).unwrap(), "junk");
}

#[test]
fn a_newer_save_is_never_written_over_or_moved() {
    let mut tab = Tab::with("opponent=human");
    let backup = backup::write(&tab.session.profile);
    tab.store.set(Slot::Save, "tic-tac-toe 2\nanything");
    says(tab.click("5"), "trouble", "Reload");
    says(tab.import(backup.as_bytes()), "error", "newer");
    assert_eq!(
        [Slot::Save, Slot::Damaged].map(|slot| tab.store.get(slot)),
        [Some("tic-tac-toe 2\nanything".into()), None]
    );
}

#[test]
fn an_import_replaces_everything_and_can_be_taken_back_whole() {
    let theirs = Tab::with("game=morris theme=dark").play_out(false).session.profile.clone();
    let mut tab = Tab::with("opponent=human");
    let ours = tab.click("1 4 2 5 3").session.profile.clone();
    assert_eq!(tab.import(backup::write(&theirs).as_bytes()).session.profile, theirs);
    assert_eq!(tab.reloaded().press("previous-match").session.profile, ours);

    tab.import(backup::write(&theirs).as_bytes()).press("new-match previous-match");
    assert_eq!(tab.session.profile, theirs);
    assert_eq!(tab.press("take-back-import").session.profile, ours);
}

#[test]
fn an_import_that_cannot_be_stored_changes_nothing() {
    let backup = backup::write(&Tab::with("game=morris").session.profile);
    for full in [&[Slot::Save], &[Slot::BeforeImport]] {
        let mut tab = Tab::with("opponent=human");
        tab.click("5").store.full.set(full);
        says(tab.import(backup.as_bytes()), "error", "cannot be stored");
        assert_eq!((tab.moves(), tab.store.get(Slot::BeforeImport)), ("5".into(), None));
    }
}

#[test]
fn imports_in_a_row_are_taken_back_to_the_original() {
    let mut tab = Tab::with("opponent=human");
    let ours = tab.click("1 4 2 5 3").session.profile.clone();
    for game in ["morris", "misere", "vanishing"] {
        tab.import(backup::write(&Tab::with(&format!("game={game}")).session.profile).as_bytes());
    }
    assert_eq!(tab.press("previous-match").text("game"), "misere");
    assert_eq!(tab.press("previous-match").session.profile, ours);
}
