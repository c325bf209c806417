//! A board of its own, where nothing counts.

use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::session::Event;

#[test]
fn exploring_opens_the_position_shown_and_leaves_the_match_alone() {
    let mut tab = Tab::with("opponent=human");
    let before = tab.click(X_WINS).profile().clone();
    says(tab.send(Event::Show(2)).press("explore"), "status", "Nothing here counts.");
    assert_eq!((tab.moves(), tab.cells("data-outcome")), ("1 4".into(), "2356789".into()));
    assert_eq!(tab.click("2 5 9 6").attribute("board", "data-result").unwrap(), "o");
    assert_eq!(tab.press("undo undo redo").moves(), "1 4 2 5 9");
    assert_eq!((tab.press("explore-exit").moves(), tab.profile()), (X_WINS.into(), &before));
}

#[test]
fn exploring_marks_an_unfinished_round_as_helped() {
    let mut tab = Tab::with("opponent=human");
    let is_helped = |tab: &Tab| tab.session.present().helped;
    assert!(!is_helped(tab.click("1")) && is_helped(tab.press("explore explore-exit")));
    assert!(!is_helped(Tab::with("opponent=human").click("1").visit("moves=1 5 9 3")));
}

#[test]
fn the_computer_moves_once_or_plays_on_until_the_end_or_a_limit() {
    let mut tab = Tab::with("");
    assert_eq!(tab.visit("moves=1 5 2").press("explore-step").wait().moves(), "1 5 2 3");
    assert_eq!(tab.press("explore-auto explore-auto").wait().moves(), "1 5 2 3");
    assert_eq!(tab.press("explore-auto").wait().attribute("board", "data-result").unwrap(), "draw");
    says(tab.visit("game=kit-kat-toe&moves=").press("explore-auto").wait(), "status", "for ever");
    assert!(tab.moves().split(' ').count() <= 100);
}

#[test]
fn a_position_can_be_linked_to() {
    for (game, moves) in [("morris", "1 2 3 4 9 8 3-6"), ("kit-kat-toe-three", "159"), ("ultimate", "53 35")]
    {
        let query = Tab::with("").visit(&format!("game={game}&moves={moves}")).query_from("explore-link");
        let mut friend = Tab::with("");
        assert_eq!(friend.visit(&query).moves(), moves);
        assert!(friend.attribute("board", "data-explore").is_some());
    }
}

#[test]
fn playing_it_out_starts_a_helped_match_on_the_side_to_move() {
    let mut tab = Tab::with("opponent=human");
    tab.click("9").visit("game=misere&moves=5").press("explore-play").wait();
    assert_eq!([tab.text("game"), tab.text("opponent"), tab.moves()], ["misere", "machine", "5"]);
    assert!(tab.session.present().helped && tab.session.check_turn().is_ok());
    assert_eq!(tab.reloaded().press("previous-match").moves(), "9");
}

#[test]
fn a_link_to_a_position_that_o_began_keeps_the_marks() {
    let query = Tab::with("opponent=human start=two").click("5").press("explore").query_from("explore-link");
    let mut friend = Tab::with("");
    assert_eq!((friend.visit(&query).moves(), friend.turn()), ("5".into(), "x".into()));
}

#[test]
fn the_board_to_embed_is_the_one_on_show() {
    let mut tab = Tab::with("");
    assert_eq!(
        tab.visit("game=morris&moves=5 1 3").query_from("copy-embed"),
        "game=morris&moves=5+1+3&embed"
    );
    assert_eq!(tab.press("puzzle-daily").query_from("copy-embed"), "puzzle=daily&embed");
}
