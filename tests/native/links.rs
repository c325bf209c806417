//! Playing by message.

use super::tab::{Tab, says};
use crate::play::Player;
use crate::session::Effect;

fn friends(settings: &str) -> (Tab, Tab) {
    (Tab::with(&format!("opponent=human {settings}")), Tab::with(""))
}

#[test]
fn two_ends_agree_over_several_rounds() {
    let (mut a, mut b) = friends("game=kit-kat-toe mark=o next=same");
    a.rename(Player::One, "Crème 😀");
    for _ in 0..4 {
        for cell in ["1", "4", "2", "5", "3"] {
            b.follow(&a.click(cell).link());
            assert_eq!((a.moves(), a.score()), (b.moves(), b.score()));
            std::mem::swap(&mut a, &mut b);
        }
        assert_eq!(a.press("rematch").turn(), b.press("rematch").turn(), "the coin falls the same way");
    }
    assert_eq!((a.text("name-1"), b.text("name-1")), ("Crème 😀".into(), "Crème 😀".into()));
    assert_eq!((a.kept(), b.kept()), (0, 0));
}

#[test]
fn a_link_says_whose_move_it_is_and_what_the_last_one_was() {
    let (mut a, mut b) = friends("");
    says(a.click("5"), "share", "Send your move");
    says(b.follow(&a.link()), "status", "Player 1 played 5.");
    says(&b, "status", "Player 2’s turn");
    says(&a, "advice", "Last move: X played 5. It is Player 2’s move.");
}

#[test]
fn games_with_two_friends_run_side_by_side() {
    let (mut me, mut first) = friends("");
    let mut second = Tab::with("");
    first.follow(&me.click("5").link());
    second.follow(&me.set("game=morris").click("1").link());
    assert_eq!(me.follow(&first.click("9").link()).moves(), "5 9");
    assert_eq!((me.follow(&second.click("2").link()).moves(), me.kept()), ("1 2".into(), 1));
}

#[test]
fn an_older_link_only_shows_that_point() {
    let (mut a, _) = friends("");
    let old = a.click("1").link();
    a.click("4 2").follow(&old);
    assert_eq!((a.cells("data-last"), a.moves(), a.kept()), ("1".into(), "1 4 2".into(), 0));

    a.press("return").click("5 3").press("rematch").click("9 9");
    let present = a.profile().clone();
    assert!(a.follow(&old).session.scene().analysis().is_some() && a.cells("data-last") == "1");
    assert_eq!(a.click("7").profile(), &present);
    assert_eq!(a.press("explore-exit").moves(), "9");
}

#[test]
fn a_link_that_diverges_is_opened_and_the_match_is_kept() {
    let (mut a, mut b) = friends("");
    b.follow(&a.click("5").link());
    assert_eq!(a.click("1").follow(&b.click("9").link()).moves(), "5 9");
    assert_eq!(a.press("previous-match").moves(), "5 1");
}

#[test]
fn the_link_leaves_the_address_with_the_next_move() {
    let (mut a, mut b) = friends("");
    assert!(!b.follow(&a.click("5").link()).effects.contains(&Effect::ForgetLink));
    assert!(b.click("1").effects.contains(&Effect::ForgetLink));
}

#[test]
fn endings_and_variants_travel() {
    for ending in ["resign", "offer-draw accept-draw"] {
        let (mut a, mut b) = friends("game=kit-kat-toe placement=three start=two");
        b.follow(&a.click("159").press(ending).link());
        assert_eq!((b.moves(), b.score(), b.turn()), ("159".into(), a.score(), String::new()));
    }
}

#[test]
fn a_refused_link_leaves_the_match_alone() {
    let (mut a, mut b) = friends("");
    let link = a.click("5").link();
    let before = b.click("1").wait().profile().clone();
    says(b.follow(&link[..link.len() - 3]), "error", "cut short");
    says(b.follow(&link.replace(".x-5.", ".x-6.")), "error", "altered");
    assert_eq!(b.profile(), &before);
}

#[test]
fn a_link_into_the_redo_line_keeps_the_rest_of_it() {
    let (mut a, _) = friends("");
    let old = a.click("1 4").link();
    a.click("2 5").press("undo undo undo").follow(&old);
    assert_eq!(a.press("redo redo").moves(), "1 4 2 5");
}

#[test]
fn an_ending_that_was_never_sent_is_told_and_counted() {
    let (mut a, mut b) = friends("");
    let next_round = b.follow(&a.click("5").link()).press("resign rematch").click("1").link();
    says(a.follow(&next_round), "status", "Player 1 won the last round");
    assert_eq!(a.follow(&next_round).statistics().rows()[0].unaided.score.wins, 1);
}

#[test]
fn a_draw_is_offered_and_answered_by_link() {
    let (mut a, mut b) = friends("game=morris");
    says(b.follow(&a.press("offer-draw").link()), "status", "Player 1 offers a draw");
    assert!(!a.follow(&b.press("decline-draw").link()).shows("accept-draw"));
    b.follow(&a.press("offer-draw").link()).press("accept-draw");
    assert_eq!(a.follow(&b.link()).score(), "0 1 0");
}

#[test]
fn each_end_keeps_its_own_name() {
    let (mut a, mut b) = friends("");
    b.follow(&a.rename(Player::One, "Cross").click("5").link()).rename(Player::Two, "Nought").click("1");
    a.rename(Player::One, "Crosser").follow(&b.link());
    assert_eq!([a.text("name-1"), a.text("name-2")], ["Crosser", "Nought"]);
    b.set("game=morris opponent=hard");
    assert_eq!([b.text("name-1"), b.text("name-2")], ["Nought", "Hard"]);
}

#[test]
fn old_lines_of_one_match_do_not_push_out_another_friends() {
    let (mut me, _) = friends("game=morris");
    me.click("5").link();
    me.set("game=classic").link();
    (0..15).for_each(|_| _ = me.click("1").press("rematch"));
    assert_eq!(me.press_row("Morris").moves(), "5");
}

#[test]
fn names_also_travel_with_an_offer_or_a_resignation() {
    let (mut a, mut b) = friends("");
    b.follow(&a.rename(Player::One, "Cross").click("5").link()).rename(Player::Two, "Nought");
    says(a.follow(&b.press("offer-draw").link()), "status", "Nought offers a draw");
    says(a.rename(Player::One, "Crosser").follow(&b.press("resign").link()), "status", "Crosser wins!");
}
