//! Saves, two tabs and storage that fails.

use super::formats::resealed_save;
use super::support::X_WINS;
use super::tab::{Memory, Tab, says};
use crate::named::Named;
use crate::play::Player;
use crate::record::{Slot, Store, backup};
use crate::session::{Effect, Event};

pub fn two_tabs(settings: &str) -> (Tab, Tab) {
    let first = Tab::with(settings);
    let second = first.reloaded();
    (first, second)
}

/// Both tabs act on the same save, as when neither has heard of the other's write. The second wins.
pub fn race(a: &mut Tab, b: &mut Tab, in_a: impl Fn(&mut Tab), in_b: impl Fn(&mut Tab)) {
    let base = a.store.get(Slot::Save).unwrap();
    in_a(a);
    a.store.set(Slot::Save, &base);
    in_b(b);
    a.send(Event::Refresh);
    b.send(Event::Refresh);
    assert_eq!(a.profile(), b.profile());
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
    assert_eq!(tab.reloaded().profile(), tab.profile());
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
    assert_eq!(a.profile().statistics.rows[0].unaided.score.wins, 1);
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
    let backup = backup::write(tab.profile());
    tab.store.set(Slot::Save, "tic-tac-toe 4\nanything");
    says(tab.click("5"), "trouble", "Reload");
    says(tab.import(backup.as_bytes()), "error", "newer");
    assert_eq!(
        [Slot::Save, Slot::Damaged].map(|slot| tab.store.get(slot)),
        [Some("tic-tac-toe 4\nanything".into()), None]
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
fn what_a_tab_could_not_save_joins_what_another_has_saved_since() {
    for (rounds_here, rounds_there, game) in [(3, 1, "classic"), (1, 12, "misere")] {
        let (mut a, mut b) = two_tabs("opponent=human");
        a.store.full.set(Slot::ALL);
        (0..rounds_here).for_each(|_| _ = a.press("resign rematch"));
        a.store.full.set(&[]);
        b.set("game=misere");
        (0..rounds_there).for_each(|_| _ = b.press("resign rematch"));
        let tab = a.send(Event::Refresh).reloaded();
        assert_eq!((tab.text("game"), tab.kept()), (game.into(), 1), "the one that did more leads");
        assert_eq!(tab.profile().statistics.rounds(), rounds_here + rounds_there);
    }
}

#[test]
fn a_name_and_a_finished_round_survive_a_race_with_a_new_match() {
    let (mut a, mut b) = two_tabs("opponent=human");
    let in_a = |a: &mut Tab| _ = a.rename(Player::One, "Cross").rename(Player::Two, "Nought").click(X_WINS);
    race(&mut a, &mut b, in_a, |b| _ = b.set("game=morris").click("1 2 3 4 9 8"));
    assert_eq!((b.text("game"), b.kept(), b.profile().statistics.rounds()), ("morris".into(), 1, 1));
    assert_eq!([b.press("new-match").text("name-1"), b.text("name-2")], ["Cross", "Nought"]);
}

#[test]
fn a_tab_that_catches_up_drops_what_it_said_about_the_old_board() {
    let (mut a, mut b) = two_tabs("opponent=human");
    a.click("1 4").press("hint").click("1");
    b.set("theme=dark");
    assert!(!a.send(Event::Refresh).text("advice").is_empty() && !a.text("error").is_empty());
    b.click("2");
    assert_eq!([a.send(Event::Refresh).text("advice"), a.text("error")], ["", ""]);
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
    let save = resealed_save(&save.replace("game morris", "game gomoku"));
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
fn a_third_tab_that_saw_one_side_of_a_race_does_not_bring_an_undone_move_back() {
    let (mut a, mut b) = two_tabs("opponent=human");
    let third = std::cell::RefCell::new(a.reloaded());
    let in_a = |a: &mut Tab| {
        a.click("5");
        third.borrow_mut().send(Event::Refresh);
    };
    race(&mut a, &mut b, in_a, |b| _ = b.set("theme=dark"));
    a.press("undo");
    assert_eq!(third.borrow_mut().send(Event::Refresh).moves(), "");
}
