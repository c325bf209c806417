//! Rounds, starters, scores, names and the computer's turn.

use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::play::Player;
use crate::session::{Cue, Event};

const DRAWN: &str = "1 5 9 2 8 7 3 6 4";
pub const SLIDING: &str = "opponent=human game=kit-kat-toe start=one";
pub const PLACED: &str = "1 2 5 4 9 7";

#[test]
fn a_round_ends_with_its_winner_and_line_and_takes_no_more_moves() {
    let mut tab = Tab::with("opponent=human");
    tab.rename(Player::One, "  Cross ").click(X_WINS).click("123456789");
    says(&tab, "status", "Cross wins!");
    says(&tab, "error", "round is over");
    assert_eq!(
        (tab.moves(), tab.score(), tab.cells("data-winning")),
        (X_WINS.into(), "1 0 0".into(), "123".into())
    );
}

#[test]
fn a_refusal_keeps_the_turn_and_lasts_until_the_next_accepted_action() {
    let mut tab = Tab::with("opponent=human");
    tab.click("5 5");
    says(&tab, "error", "Cell 5 is taken");
    assert_eq!(tab.turn(), "o");
    assert_eq!(tab.click("1").text("error"), "");
}

#[test]
fn later_rounds_are_started_by_the_rule() {
    for (settings, round, starter) in [
        ("", X_WINS, "o"),
        ("", "4 1 5 2 9 3", "x"),
        ("", DRAWN, "o"),
        ("start=two", DRAWN, "x"),
        ("next=same", X_WINS, "x"),
        ("next=same mark=o start=one", X_WINS, "o"),
        ("game=misere", X_WINS, "o"),
        ("game=misere", "4 1 5 2 9 3", "x"),
    ] {
        let mut tab = Tab::with(&format!("opponent=human {settings}"));
        assert_eq!(tab.click(round).press("rematch").turn(), starter, "{settings} {round}");
    }
}

#[test]
fn kit_kat_toe_tosses_a_fair_coin_and_says_who_won_it() {
    let mut tab = Tab::with("opponent=human game=kit-kat-toe");
    let mut crosses = 0;
    for _ in 0..200 {
        let cross = tab.press("new-match").turn() == "x";
        says(&tab, "status", if cross { "Player 1 won the toss" } else { "Player 2 won the toss" });
        crosses += u32::from(cross);
    }
    assert!((70..130).contains(&crosses));
}

#[test]
fn a_restart_keeps_the_starter_scores_nothing_and_can_be_taken_back() {
    let mut tab = Tab::with("opponent=human");
    tab.click(X_WINS).press("rematch").click("5").press("rematch");
    assert_eq!((tab.turn(), tab.score(), tab.moves()), ("o".into(), "1 0 0".into(), String::new()));
    assert!(tab.reloaded().shows("previous-match"));
    assert_eq!([tab.parent("undo"), tab.parent("previous-match")], ["undo-place", "match-actions"]);
    assert_eq!(tab.press("previous-match").moves(), "5");
}

#[test]
fn only_the_terms_of_a_match_reset_it() {
    for (setting, resets) in [
        ("game=morris", true),
        ("placement=three length=2", false),
        ("opponent=easy", true),
        ("mark=o", true),
        ("start=toss", true),
        ("next=same pace=instant theme=dark coach=on sound=on game=classic game=chess", false),
    ] {
        let mut tab = Tab::with("opponent=human");
        tab.rename(Player::Two, "Nought").click(X_WINS).set(setting);
        assert_eq!((tab.score() == "0 0 0", tab.moves().is_empty()), (resets, resets), "{setting}");
        assert_eq!(tab.set("opponent=human").text("name-2"), "Nought");
    }
}

#[test]
fn all_replaced_matches_are_kept_and_untouched_ones_are_not() {
    let mut tab = Tab::with("opponent=human");
    tab.click("5").set("game=morris opponent=easy mark=o").wait().set("game=misere");
    assert_eq!(tab.kept(), 1);
    let mut tab = tab.reloaded();
    assert_eq!((tab.press("previous-match").moves(), tab.text("game")), ("5".into(), "classic".into()));
    (0..15).for_each(|_| _ = tab.click("1").press("new-match"));
    assert_eq!(tab.kept(), 15);
}

#[test]
fn names_follow_the_opponent_until_edited_and_cannot_be_blank_or_long() {
    let mut tab = Tab::with("opponent=hard");
    assert_eq!(tab.text("name-2"), "Hard");
    tab.set("opponent=human").rename(Player::Two, &"😀".repeat(40));
    for (name, cause) in [(" \t", "blank"), ("\u{200b}", "blank"), (&"a".repeat(41), "too long")] {
        says(tab.rename(Player::Two, name), "error", cause);
        assert_eq!(tab.text("name-2"), "😀".repeat(40));
    }
}

#[test]
fn three_at_once_is_chosen_cell_by_cell() {
    let mut tab = Tab::with("game=kit-kat-toe start=one");
    says(&tab, "status", "1 5 9");
    says(tab.click("1 2 3"), "error", "already a line");
    says(&tab, "status", "2 of 3");
    assert_eq!(tab.click("2").cells("data-chosen"), "1");
    says(tab.click("9 5"), "status", "diagonal does not count");
    assert_eq!((tab.moves(), tab.cells("data-chosen")), ("159".into(), String::new()));
}

#[test]
fn a_slide_is_a_piece_and_then_a_target() {
    let mut tab = Tab::with(SLIDING);
    says(tab.click(PLACED).click("2"), "error", "not your piece");
    says(tab.click("1"), "status", "boxed in");
    assert_eq!((tab.click("5").cells("data-chosen"), tab.cells("data-target")), ("5".into(), "68".into()));
    says(tab.click("3"), "error", "not next to");
    assert!(tab.click("6").moves().ends_with("5-6"));
}

#[test]
fn a_side_that_cannot_slide_is_skipped() {
    let mut tab = Tab::with(SLIDING);
    says(tab.click("1 3 2 5 4 7"), "status", "Player 1 cannot slide and is skipped");
    assert_eq!(tab.turn(), "o");
    assert_eq!(tab.click("5-6").turn(), "x");
}

#[test]
fn nobody_moves_for_the_computer_and_it_gives_its_reason() {
    let mut tab = Tab::with("");
    says(tab.click("1 2"), "error", "Not your turn");
    assert_eq!((tab.wait().moves().len(), tab.text("error")), (3, String::new()));
    let mut reasons = String::new();
    for _ in 0..20 {
        reasons += &tab.press("rematch").play_out(false).text("status");
    }
    assert!(reasons.contains("Power Move! I complete"));
}

#[test]
fn a_pending_reply_dies_with_its_round() {
    for ends_it in [|tab: &mut Tab| _ = tab.press("rematch"), |tab: &mut Tab| _ = tab.set("opponent=easy")] {
        let mut tab = Tab::with("");
        let stale = tab.click("5").pause.unwrap();
        ends_it(&mut tab);
        assert_eq!(tab.click("5").send(Event::PauseOver(stale)).moves(), "5");
    }
}

#[test]
fn sounds_are_off_until_switched_on() {
    let mut tab = Tab::with("opponent=human");
    assert_eq!(tab.click("1 4 2").cues(), []);
    assert_eq!(tab.set("sound=on").click("5 5 3").cues(), [Cue::Move, Cue::Refusal, Cue::Win]);
}

#[test]
fn a_move_from_an_earlier_point_keeps_the_old_line() {
    for (game, line, cell, branch) in
        [("classic", X_WINS, "9", "1 4 9"), ("ultimate", "55 51 15", "19", "55 51 19")]
    {
        let mut tab = Tab::with(&format!("opponent=human game={game}"));
        let score = tab.click(line).score();
        assert_eq!(tab.send(Event::Show(2)).click(cell).moves(), branch);
        assert_eq!((tab.press("previous-match").moves(), tab.score()), (line.into(), score));
    }
}

#[test]
fn placing_starts_a_new_match_only_in_kit_kat_toe() {
    let mut tab = Tab::with(SLIDING);
    assert_eq!((tab.click("5").set("placement=three").moves(), tab.kept()), (String::new(), 1));
}

#[test]
fn the_news_of_a_skip_stays_until_the_person_moves() {
    for _ in 0..10 {
        let mut tab = Tab::after("game=kit-kat-toe opponent=easy start=one", "124 357");
        says(&tab, "status", "skipped");
        says(tab.wait(), "status", "skipped");
    }
}

#[test]
fn the_computers_reply_leaves_a_look_at_an_earlier_point_alone() {
    let mut tab = Tab::with("");
    tab.click("5").send(Event::Show(0)).wait();
    assert_eq!((tab.moves().len(), tab.cells("data-last")), (3, String::new()));
}
