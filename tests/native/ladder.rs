//! The nine levels on the page, and accuracy.

use super::tab::{Tab, says};
use crate::games::Game;
use crate::opponent::Level;
use crate::play::{Opening, Seat};
use crate::session::{Event, Screen};
use crate::{Position, Solver};

#[test]
fn a_game_with_four_levels_plays_and_shows_a_new_one_as_the_nearest_below() {
    use Level::*;
    let (mut solver, position) = (Solver::new(), Position::from_moves(Game::Classic, "1").unwrap());
    for (new, old) in [(Beginner, Easy), (Medium, Machine), (Strong, Hard), (Expert, Hard), (Champion, Hard)]
    {
        assert!(
            (0..50).all(|seed| solver.choose(&position, new, seed) == solver.choose(&position, old, seed))
        );
        let mut tab = Tab::with("");
        tab.visit(&format!("game=ultimate&opponent={new}"));
        assert_eq!(tab.session.present().settings.level(), Some(new));
        assert_eq!(tab.reloaded().set("game=morris").session.present().settings.level(), Some(old));
    }
    let options = |settings| Tab::with(settings).children("opponent").join(" ");
    assert_eq!(options(""), "Two players Easy ●○○○ Machine ●●○○ Hard ●●●○ Perfect ●●●●");
    assert_eq!(
        options("game=five").replace(['●', '◐', '○'], "").split_whitespace().collect::<Vec<_>>().join(" "),
        "Two players Easy Beginner Machine Medium Hard Strong Expert Champion Master"
    );
}

#[test]
fn a_card_leads_to_a_ladder_where_a_face_starts_a_match_and_back_leads_to_the_cards() {
    let mut tab = Tab::with("");
    tab.press("tab-games").send(Event::ShowLadder(Game::Five11, Opening::Free));
    let mut tab = tab.reloaded();
    assert_eq!((tab.text("title"), tab.parent("results")), ("Five in a row".into(), "ladder"));
    assert!(tab.children("faces").len() == 9 && tab.children("faces")[0].ends_with("400"));
    assert_eq!(tab.send(Event::Revisit(vec!["games".into()])).session.screen(), Screen::Games);
    tab.send(Event::ShowLadder(Game::Five11, Opening::Free))
        .send(Event::Challenge(Seat::Computer(Level::Expert)));
    assert_eq!((tab.session.screen(), tab.text("name-2")), (Screen::Play, "Expert".into()));
    assert_eq!(tab.session.present().settings.game, Game::Five11);
}

#[test]
#[ignore = "slow"]
fn a_review_gives_the_accuracy_and_the_statistics_keep_it() {
    // X leaves an open three to O, which is one mistake in four moves at least.
    let mut tab = Tab::after("game=five-11 opponent=human", "f6 f7 g6 g7 a1 h7 a3 e7");
    let tally = |tab: &Tab| tab.statistics().rows()[0].unaided.accuracy;
    assert_eq!(tally(tab.press("resign")).moves, 0);
    let reviewed = tally(tab.press("review"));
    assert!(reviewed.moves == 4 && reviewed.mistakes > 0, "{reviewed:?}");
    says(&tab, "accuracy", &format!("Accuracy: X {}%", 100 - 25 * reviewed.mistakes));
    assert_eq!(tally(&tab.press("explore-exit review").reloaded()), reviewed);
}
