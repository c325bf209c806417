//! Tabs share the data, and each keeps its own board.

use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::named::Named;
use crate::play::Player;
use crate::record::Slot;
use crate::session::Event;

pub fn two_tabs(settings: &str) -> (Tab, Tab) {
    let first = Tab::with(settings);
    let second = first.reloaded();
    (first, second)
}

/// Both tabs act on the same save, as when neither has heard of the other's write. The second acts a moment later.
pub fn race(a: &mut Tab, b: &mut Tab, in_a: impl Fn(&mut Tab), in_b: impl Fn(&mut Tab)) {
    let (store, base) = (a.store.clone(), a.store.slots.borrow().clone());
    in_a(a);
    b.now.instant = a.now.instant + 1000;
    store.as_if_holding(base, || in_b(b));
    for _ in 0..2 {
        a.send(Event::Refresh);
        b.send(Event::Refresh);
    }
    assert_eq!(a.backup(), a.reloaded().backup());
    assert_eq!(a.statistics(), b.statistics());
}

#[test]
fn two_that_show_one_match_stay_in_step() {
    let (mut a, mut b) = two_tabs("opponent=human");
    (0..20).for_each(|_| _ = b.press("resign rematch"));
    assert_eq!((a.click("5").score(), a.kept()), (b.score(), 0));
    assert_eq!(b.click("1").press("undo undo").moves(), a.send(Event::Refresh).moves());
}

#[test]
fn each_keeps_its_board_whatever_the_other_opens_also_after_a_reload() {
    let leaves: [fn(&mut Tab); 3] = [
        |tab| _ = tab.arrive("morris", &[], None),
        |tab| _ = tab.set("game=morris"),
        |tab| _ = tab.press("new-match"),
    ];
    for leave in leaves {
        let (mut a, mut b) = two_tabs("opponent=human");
        a.click("5 1");
        leave(&mut b);
        let game = b.text("game");
        assert_eq!(a.click("9").reloaded().moves(), "5 1 9");
        assert_eq!([b.reloaded().moves(), b.reloaded().text("game")], ["", &game]);
        assert_eq!(b.click("2").moves(), "2");
        assert_eq!(
            [a.reloaded().moves(), Tab::open(&a.store).moves()],
            ["5 1 9", "2"],
            "a new tab opens the last played"
        );
    }
}

#[test]
fn a_restart_stands_while_another_tab_plays_another_match() {
    let (mut a, mut b) = two_tabs("opponent=human");
    a.click("5").press("rematch");
    b.set("game=morris").press("resign rematch resign rematch");
    assert_eq!([a.send(Event::Refresh).moves(), a.reloaded().moves()], ["", ""]);
}

#[test]
fn a_computer_that_was_about_to_move_does_and_only_once() {
    let (mut a, mut b) = two_tabs("opponent=easy");
    a.click("5");
    b.send(Event::Refresh);
    race(&mut a, &mut b, |a| _ = a.wait(), |b| _ = b.wait());
    assert_eq!((a.moves().len(), a.session.present().moves.other_lines().len()), (3, 0));
}

#[test]
fn a_round_that_goes_on_in_two_ways_keeps_both_lines_and_the_earlier_ending_counts() {
    let (mut a, mut b) = two_tabs("opponent=human");
    a.click("1 4 2 5");
    b.send(Event::Refresh);
    race(&mut a, &mut b, |a| _ = a.click("3"), |b| _ = b.click("9 6"));
    assert_eq!((a.counted(), a.statistics().rows()[0].unaided.score.wins), (1, 1));
    assert_eq!([a.press_row("Player 1 beat").moves(), a.cells("data-winning")], ["1 4 2 5 3 9 6", "123"]);
}

#[test]
fn a_line_that_loses_a_race_can_be_brought_back() {
    let (mut a, mut b) = two_tabs("opponent=human");
    race(&mut a, &mut b, |a| _ = a.click("1"), |b| _ = b.click("9 6"));
    assert_eq!(a.moves(), "9 6");
    assert_eq!([a.press("previous-match").moves(), b.send(Event::Refresh).moves()], ["1", "1"]);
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
    let stale = tab.click("5").store.slots.borrow().clone();
    (0..30).for_each(|_| _ = tab.press("resign rematch"));
    tab.store.slots.replace(stale);
    let score = tab.score();
    assert_eq!(tab.send(Event::Refresh).reloaded().score(), score);
}

#[test]
fn what_two_tabs_could_not_save_is_all_there_once_storage_is_free() {
    for game in ["classic", "misere"] {
        let (mut a, mut b) = two_tabs("opponent=human");
        a.store.full.set(Slot::ALL);
        (0..20).for_each(|_| _ = a.press("resign rematch"));
        b.set(&format!("game={game}"));
        // The first round of one match is one round, in however many tabs it ends.
        (0..3 + usize::from(game == "classic")).for_each(|_| _ = b.press("resign rematch"));
        a.store.full.set(&[]);
        a.send(Event::Refresh);
        assert_eq!([b.send(Event::Refresh).counted(), Tab::open(&a.store).counted()], [23; 2]);
    }
}

#[test]
fn a_name_and_a_finished_round_survive_a_race_with_a_new_match() {
    let (mut a, mut b) = two_tabs("opponent=human");
    let in_a = |a: &mut Tab| _ = a.rename(Player::One, "Cross").rename(Player::Two, "Nought").click(X_WINS);
    race(&mut a, &mut b, in_a, |b| _ = b.set("game=morris").click("1 2 3 4 9 8"));
    assert_eq!((b.text("game"), b.kept(), b.counted()), ("morris".into(), 1, 1));
    assert_eq!([b.press("new-match").text("name-1"), b.text("name-2")], ["Cross", "Nought"]);
}

#[test]
fn one_that_catches_up_drops_what_it_said_about_the_old_board() {
    let (mut a, mut b) = two_tabs("opponent=human");
    a.click("1 4").press("hint").click("1");
    b.set("theme=dark");
    says(a.send(Event::Refresh), "error", "taken");
    assert!(!a.text("advice").is_empty());
    b.click("2");
    assert_eq!([a.send(Event::Refresh).text("advice"), a.text("error")], ["", ""]);
}

#[test]
fn a_third_that_saw_one_side_of_a_race_does_not_bring_an_undone_move_back() {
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

#[test]
fn the_coach_of_one_is_no_help_to_a_round_that_is_hidden_in_another() {
    let mut hidden = Tab::with("opponent=human");
    hidden.click("5").session.set_hidden(true);
    let mut other = hidden.reloaded();
    other.set("game=morris coach=on");
    assert!(!hidden.send(Event::Refresh).session.present().helped);
    hidden.session.set_hidden(false);
    assert!(hidden.send(Event::Refresh).session.present().helped);
}
