//! Matches to so many wins, and the stars.

use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::games::Game;
use crate::opponent::Level;
use crate::play::Seat;
use crate::session::Cue;

fn champion(tab: &Tab) -> Option<String> {
    tab.attribute("board", "data-match").filter(|mark| !mark.is_empty())
}

/// Each card's lit pips and all its pips.
fn pips(tab: &Tab) -> [String; 2] {
    let number = |card, name| tab.attribute(card, name).unwrap_or_default();
    ["card-1", "card-2"].map(|card| format!("{}/{}", number(card, "data-wins"), number(card, "data-goal")))
}

fn has_star(tab: &Tab, game: Game, level: Level) -> bool {
    tab.statistics().row(game, Seat::Computer(level)).is_some_and(|row| row.star)
}

#[test]
fn a_match_is_won_at_its_length_and_draws_count_for_nobody() {
    for (length, game) in [(2, "classic"), (3, "morris"), (5, "ultimate")] {
        let mut tab = Tab::with(&format!("opponent=human game={game} next=same length={length} sound=on"));
        for wins in 1..length {
            tab.press("offer-draw accept-draw rematch resign");
            assert_eq!(pips(&tab), [format!("0/{length}"), format!("{wins}/{length}")]);
            assert_eq!((champion(&tab), tab.cues().last()), (None, Some(&Cue::Win)));
            tab.press("rematch");
        }
        says(tab.press("resign"), "status", "Player 2 wins the match!");
        assert_eq!((champion(&tab.reloaded()), tab.cues().last()), (Some("o".into()), Some(&Cue::MatchWon)));
        assert_eq!((tab.press("rematch").score(), champion(&tab)), ("0 0 0".into(), None));
        assert_eq!((tab.text("length"), tab.kept()), (length.to_string(), 1));
    }
}

#[test]
fn an_open_match_has_no_pips_and_no_winner() {
    let mut tab = Tab::with("");
    (0..6).for_each(|_| _ = tab.press("rematch resign"));
    assert_eq!((pips(&tab), champion(&tab)), (["/".into(), "/".into()], None));
}

#[test]
fn losing_to_the_computer_sounds_like_a_loss_to_the_last() {
    let mut tab = Tab::with("length=2 sound=on");
    assert_eq!(tab.press("resign rematch resign").cues(), [Cue::Loss; 2]);
    assert_eq!(champion(&tab), Some("o".into()));
}

#[test]
fn undoing_the_last_move_takes_the_match_back() {
    let mut tab = Tab::with("opponent=human next=same length=2");
    assert_eq!(champion(tab.click(X_WINS).press("rematch").click(X_WINS)), Some("x".into()));
    assert_eq!((champion(tab.press("undo")), tab.score()), (None, "1 0 0".into()));
}

#[test]
fn only_a_length_that_is_already_reached_starts_a_new_match() {
    let mut tab = Tab::with("next=same");
    tab.press("resign rematch resign rematch resign");
    assert_eq!(tab.set("length=5 length=open length=5").score(), "0 0 3");
    assert_eq!((tab.set("length=3").score(), tab.text("length")), ("0 0 0".into(), "3".into()));
    assert_eq!(tab.press("resign rematch resign rematch resign").set("next=loser length=5").score(), "0 0 3");
}

#[test]
fn the_length_and_the_winner_travel_by_link() {
    let (mut a, mut b) = (Tab::with("opponent=human next=same length=2"), Tab::with(""));
    assert_eq!(pips(b.follow(&a.click(X_WINS).press("rematch").click("1").link())), ["1/2", "0/2"]);
    assert_eq!(champion(a.follow(&b.press("resign").link())), Some("x".into()));
}

#[test]
fn an_unaided_win_earns_its_levels_star_for_good() {
    let mut tab = Tab::with("game=morris opponent=easy");
    assert!(has_star(tab.play_out(true), Game::Morris, Level::Easy));
    assert!(has_star(&tab.press("undo resign").reloaded(), Game::Morris, Level::Easy));
    assert!(!has_star(&tab, Game::Morris, Level::Machine) && !has_star(&tab, Game::Classic, Level::Easy));
}

#[test]
fn help_a_loss_or_a_person_earns_no_star() {
    let mut tab = Tab::with("game=morris opponent=easy next=same");
    tab.press("hint").play_out(true).press("rematch resign").set("opponent=human").click(X_WINS);
    assert_eq!(tab.counted(), 3);
    assert!(tab.statistics().rows().iter().all(|row| !row.star));
}

#[test]
fn a_draw_earns_a_star_only_against_perfect_where_best_play_draws() {
    for game in [Game::Classic, Game::Misere] {
        let mut tab = Tab::with(&format!("game={game} opponent=perfect"));
        assert_eq!(tab.play_out(true).score(), "0 1 0");
        assert!(has_star(&tab, game, Level::Perfect));
    }
    let drawn = Tab::after("opponent=hard", "1 5 9 2 8 7 3 6 4");
    assert_eq!((drawn.score(), has_star(&drawn, Game::Classic, Level::Hard)), ("0 1 0".into(), false));
    let mut agreed = Tab::after("game=morris opponent=perfect", "5 1 8 2 3 7 5-6 1-4 6-5 4-1");
    assert_eq!(agreed.press("offer-draw").score(), "0 1 0");
    assert!(!has_star(&agreed, Game::Morris, Level::Perfect));
}

#[test]
fn the_match_after_one_by_message_is_by_message_too() {
    let mut tab = Tab::with("opponent=human next=same length=2");
    tab.click("5").press("share resign rematch resign rematch").click("5");
    assert_eq!((tab.score(), tab.parent("share")), ("0 0 0".into(), "actions"));
}
