//! Names belong to people, not to seats.

use super::tab::Tab;
use crate::play::Player::{One, Two};

fn names(tab: &Tab) -> [String; 2] {
    ["name-1", "name-2"].map(|id| tab.text(id))
}

fn named_pair() -> Tab {
    let mut tab = Tab::with("opponent=human");
    tab.rename(One, "Cross").rename(Two, "Nought");
    tab
}

#[test]
fn a_friends_name_never_labels_the_computer_and_is_back_for_two_players() {
    let mut tab = named_pair();
    assert_eq!(names(tab.set("opponent=perfect")), ["Cross", "Perfect"]);
    assert_eq!(names(tab.set("game=ultimate")), ["Cross", "Master"]);
    assert_eq!(names(tab.reloaded().set("opponent=human")), ["Cross", "Nought"]);
}

#[test]
fn the_computer_keeps_a_name_of_its_own_until_that_is_blanked() {
    let mut tab = Tab::with("");
    assert_eq!(names(tab.rename(Two, "Tin").set("opponent=human")), ["Player 1", "Player 2"]);
    assert_eq!(tab.set("opponent=hard").text("name-2"), "Tin");
    assert_eq!([tab.rename(Two, " ").text("name-2"), tab.text("error")], ["Hard", ""]);
    assert_eq!(tab.set("opponent=easy").text("name-2"), "Easy");
}

#[test]
fn a_new_match_keeps_the_names_of_one_that_was_brought_back() {
    let mut tab = named_pair();
    tab.click("5")
        .press("new-match")
        .rename(One, "Plus")
        .rename(Two, "Ring")
        .press("previous-match new-match");
    assert_eq!(names(&tab), ["Cross", "Nought"]);
}

#[test]
fn ones_own_name_comes_along_into_a_friends_match() {
    let link = Tab::with("opponent=human").rename(One, "Cross").click("5").link();
    let mut tab = Tab::with("");
    assert_eq!(names(tab.rename(One, "Nought").follow(&link)), ["Cross", "Nought"]);
    assert_eq!(names(tab.press("new-match")), ["Cross", "Nought"]);
    assert_eq!(names(tab.press("play-together")), ["Nought", "Cross"]);
}

#[test]
fn what_a_friends_link_calls_one_does_not_replace_ones_own_name() {
    let link = named_pair().click("5").link();
    let mut tab = Tab::with("");
    assert_eq!(names(tab.rename(One, "Ring").follow(&link).set("opponent=easy")), ["Ring", "Easy"]);
    assert_eq!(names(tab.follow(&link).rename(Two, "Hoop").set("opponent=easy")), ["Hoop", "Easy"]);
}

#[test]
fn sharing_a_round_from_one_screen_leaves_both_names_in_their_places() {
    let mut tab = named_pair();
    tab.click("5 1").link();
    assert_eq!(names(tab.press("new-match")), ["Cross", "Nought"]);
}

#[test]
fn practice_does_not_hand_one_a_friends_name() {
    let mut tab = Tab::with("");
    tab.rename(One, "Nought").follow(&Tab::with("opponent=human").rename(One, "Cross").click("1").link());
    assert_eq!(names(tab.click("4 2 5 3").press("review retry")), ["Cross", "Nought"]);
    assert_eq!(names(tab.set("opponent=easy")), ["Nought", "Easy"]);
}

#[test]
fn control_and_direction_characters_do_not_leave_a_name() {
    let mut tab = named_pair();
    assert_eq!(names(tab.rename(One, "\u{2069}\u{202e}Cr\u{7}oss"))[0], "Cross");
    assert!(!tab.rename(One, "\u{202e}").text("error").is_empty());

    let mut round = tab.session.present().clone();
    round.names[0] = Some("\u{2069}\u{202e}Old".into());
    let saved = Tab::showing(round);
    assert_eq!(saved.headline(), "Old’s turn");
}
