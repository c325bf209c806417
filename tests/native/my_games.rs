//! The list of all that has been played.

use super::support::X_WINS;
use super::tab::{Tab, attribute_of, says};
use crate::games::Game;
use crate::play::{Opening, Player};
use crate::puzzle::Day;
use crate::session::{Event, Screen};
use crate::view::RoundList;

fn next_day(tab: &mut Tab) -> &mut Tab {
    tab.now.instant += Day::MS;
    tab
}

/// Three days of play.
fn played() -> Tab {
    let mut tab = Tab::with("opponent=human next=same");
    tab.rename(Player::Two, "Kim").click(X_WINS).press("rematch").click("5").press("rematch");
    next_day(&mut tab)
        .click("1 5 9 2 8 7 3 6 4")
        .press("rematch")
        .set("game=morris opponent=easy")
        .press("hint resign");
    next_day(&mut tab).press("play-by-message").click("5").link();
    tab.set("opponent=hard game=misere").click("5").wait();
    tab
}

#[test]
fn it_has_the_matches_to_go_on_with_and_then_every_round_by_its_day() {
    let mut tab = played();
    let expected = [
        "Go on",
        "Misère, Hard Your move",
        "Morris, Player 2 Player 2’s move, By message",
        "Classic, Player 1 against Kim Player 1’s move, 1 to 0",
        "Yesterday",
        "Lost to Easy Morris, With help",
        "Player 1 drew with Kim Classic, 9 moves",
        "2026-12-25",
        "Unfinished: Player 1 against Kim Classic, 1 move",
        "Player 1 beat Kim Classic, 5 moves",
    ];
    assert_eq!(tab.rows(), expected);
    assert_eq!(tab.reloaded().rows(), expected);
    let rounds = tab.list().into_iter().filter(|row| attribute_of(row, "data-round").is_some());
    let named = rounds
        .map(|row| ["data-game", "data-outcome"].map(|name| attribute_of(&row, name).unwrap()).join(" "));
    assert_eq!(
        named.collect::<Vec<_>>(),
        ["misere ", "morris ", "morris loss", "classic draw", "classic ", "classic win"]
    );
    assert_eq!(tab.attribute("rounds", "data-count").unwrap(), "3");
}

#[test]
fn a_press_goes_on_with_a_round_that_has_not_ended_and_opens_any_other_to_explore() {
    let mut tab = played();
    assert_eq!([tab.press_row("1 to 0").score(), tab.moves()], ["1 1 0", ""]);
    assert_eq!([tab.press_row("Unfinished").click("1").moves(), tab.score()], ["5 1", "1 1 0"]);
    assert_eq!(tab.press_row("beat").moves(), X_WINS);
    assert!(tab.reloaded().attribute("board", "data-explore").is_some() && !tab.session.present().helped);
    assert_eq!(tab.press("explore-exit").session.screen(), Screen::MyGames(None));
    assert_eq!(tab.press("back").session.screen(), Screen::Games);
    assert_eq!(tab.press("tab-play").moves(), "5 1");
}

#[test]
fn a_round_opens_as_it_first_ended_and_its_later_line_is_there_too() {
    let mut tab = Tab::with("opponent=human");
    tab.click(X_WINS).press("undo").click("9").set("game=morris");
    assert_eq!([tab.press_row("beat").moves(), tab.cells("data-winning")], ["1 4 2 5 3 9", "123"]);
    assert_eq!(tab.press_row("’s move").click("6").score(), "0 0 1");
}

#[test]
fn it_can_be_narrowed_to_a_game_and_a_ladder_shows_its_latest() {
    let mut tab = played();
    assert_eq!(tab.press("my-games").children("round-filters"), ["All", "Classic", "Misère", "Morris"]);
    let of_morris = tab.send(Event::ShowRounds(Some(Game::Morris))).reloaded().rows();
    assert!(of_morris.len() == 4 && of_morris[3].contains("Lost to Easy"), "{of_morris:?}");
    assert_eq!(tab.send(Event::ShowLadder(Game::Classic, Opening::Free)).children("latest-rounds").len(), 2);
    tab.send(Event::ShowRounds(Some(Game::Classic)));
    assert_eq!(tab.press("back").session.screen(), Screen::Ladder(Game::Classic, Opening::Free));
    assert!(!tab.send(Event::ShowLadder(Game::Five15, Opening::Free)).shows("latest"));
}

#[test]
fn a_friends_match_outlasts_any_count_of_others() {
    let (mut tab, mut friend) = (Tab::with("game=ultimate"), Tab::with(""));
    friend.follow(&tab.press("play-by-message").click("55").link());
    tab.set("opponent=easy");
    (0..200).for_each(|_| _ = tab.click("11").press("new-match"));
    let mut tab = tab.reloaded();
    assert_eq!(tab.press_row("Player 2’s move").moves(), "55");
    assert_eq!(tab.follow(&friend.click("51").link()).moves(), "55 51");
}

#[test]
fn the_day_of_a_round_is_the_local_one_and_their_order_does_not_depend_on_the_clock() {
    let mut tab = Tab::with("opponent=human");
    tab.press("resign rematch").now.instant -= 3_600_000;
    tab.click("5").press("resign rematch").now.zone = 14 * 3_600_000;
    let rows = tab.press("offer-draw accept-draw").rows().join("|");
    let expected = "Today|Player 1 drew with Player 2 Classic|Yesterday|Player 1 beat Player 2 Classic, 1 move|Player 2 beat";
    assert!(rows.starts_with(expected), "{rows}");
}

#[test]
fn help_between_two_people_is_on_the_round_and_not_on_one_card() {
    let mut tab = Tab::with("opponent=human");
    assert_eq!((tab.click("5").press("hint").shows("helped"), tab.parent("helped")), (true, "draws"));
    assert_eq!(tab.set("opponent=easy").press("hint").parent("helped"), "card-1");
}

#[test]
fn it_is_drawn_again_only_when_its_rows_change() {
    let mut tab = played();
    let edition = |tab: &Tab| RoundList::of(&tab.session).unwrap().edition();
    let before = edition(tab.press("my-games"));
    assert_eq!(edition(tab.send(Event::Refresh)), before);
    tab.reloaded().press("tab-play resign");
    assert_ne!(edition(tab.send(Event::Refresh)), before);
}

#[test]
fn a_restarted_round_goes_on_at_the_score_that_its_match_has_reached() {
    let mut tab = Tab::with("opponent=human next=same");
    tab.click("9").press("rematch").click(X_WINS).press("rematch").click(X_WINS);
    assert_eq!([tab.press_row("Unfinished").moves(), tab.score()], ["9", "2 0 0"]);
}

#[test]
fn an_undecided_match_does_not_hide_an_unfinished_round() {
    let mut tab = Tab::with("opponent=human");
    tab.click("9").press("new-match").set("length=3").click(X_WINS).set("game=morris");
    assert_eq!(tab.set("game=classic").moves(), "9");
}

#[test]
fn two_people_at_one_screen_cannot_change_a_first_ending_by_sharing_it() {
    let mut tab = Tab::with("opponent=human");
    tab.click(X_WINS).link();
    tab.press("undo").click("9 6");
    assert_eq!(tab.statistics().rows()[0].unaided.score.wins, 1);
}

#[test]
fn an_opened_round_says_who_resigned_and_offers_the_undone_moves_also_after_a_reload() {
    let mut tab = Tab::with("opponent=human");
    says(tab.click("5 1 9").press("undo undo resign").press_row("beat"), "status", "O resigned");
    let tab = tab.reloaded();
    assert_eq!([tab.cells("data-last"), tab.moves()], ["5", "5 1 9"]);
}
