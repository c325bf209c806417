//! A new visitor: the moves made before the game ran, the first offers, faces and seating.

use super::tab::{Memory, Tab, says};
use crate::games::Game;
use crate::session::Event;
use crate::site::Page;

fn after_early(page: Page, moves: &str) -> Tab {
    let mut tab = Tab::unopened(&Memory::default());
    tab.send(Event::EarlyMoves(page, moves.to_owned()));
    tab
}

#[test]
fn early_moves_are_taken_over_unaided_and_saved() {
    let mut tab = after_early(Page::Index, "1 5 9 2");
    assert_eq!([tab.moves(), tab.turn(), tab.text("opponent")], ["1 5 9 2", "x", "machine"]);
    assert!(!tab.session.present().is_helped());
    assert_eq!([tab.reloaded().moves(), tab.press("undo").moves()], ["1 5 9 2", "1 5"]);
}

#[test]
fn the_game_makes_a_reply_that_the_page_still_owed() {
    let mut tab = after_early(Page::named("ultimate"), "55");
    assert_eq!(tab.wait().session.present().history().game(), Game::Ultimate);
    assert_eq!((tab.moves().len(), tab.turn()), ("55 5x".len(), "x".into()));
}

#[test]
fn early_moves_end_at_the_first_illegal_one() {
    assert_eq!(after_early(Page::Index, "1 5 5 2").moves(), "1 5");
}

#[test]
fn only_the_first_win_or_draw_offers_ultimate() {
    let mut tab = Tab::with("opponent=perfect");
    says(tab.play_out(true), "change-label", "Ultimate");
    assert!(!tab.press("rematch").play_out(true).shows("change-level"));

    let mut tab = Tab::with("opponent=perfect");
    tab.play_out(true).press("change-level");
    assert_eq!([tab.text("game"), tab.text("opponent")], ["ultimate", "machine"]);
}

#[test]
fn two_people_never_wear_one_face_and_keep_theirs() {
    let face = |tab: &Tab, card| tab.attribute(card, "data-level");
    let mut tab = Tab::with("opponent=human");
    assert_eq!(face(tab.press("face-1"), "card-1").unwrap(), "easy");
    assert_eq!(face(tab.press("face-2"), "card-2").unwrap(), "beginner");
    assert_eq!(face(&tab.press("face-1").reloaded(), "card-1").unwrap(), "medium");
    assert!(!tab.set("opponent=hard").shows("face-2"));
    assert_eq!(face(&tab, "card-2").unwrap(), "hard");
}

#[test]
fn facing_turns_the_words_to_whoever_is_on_turn_and_only_between_two_people() {
    let facing = |tab: &Tab| tab.attribute("play", "data-facing");
    let mut tab = Tab::with("opponent=human seating=facing");
    assert_eq!([facing(&tab).unwrap(), facing(tab.click("5")).unwrap()], ["near", "far"]);
    assert_eq!((facing(tab.set("opponent=easy")), tab.shows("seating-box")), (None, false));
}
