//! The nine levels on the page, the rating, and accuracy.

use super::tab::{Memory, Tab, says};
use crate::games::{Game, Outcome};
use crate::opponent::Level;
use crate::play::{Rating, RoundId, Seat, level_rating};
use crate::record::{Slot, Store, backup};
use crate::session::{Event, Screen};
use crate::{Position, Solver};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

fn rated_games() -> impl Iterator<Item = Game> {
    Game::all().filter(|game| game.rules().is_rated)
}

fn rounds_rated(tab: &Tab) -> u32 {
    tab.profile().statistics.ratings.iter().map(|rating| rating.rounds).sum()
}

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
    assert_eq!(Tab::with("").children("opponent").join(" "), "Two players Easy Machine Hard Perfect");
    assert_eq!(
        Tab::with("game=five").children("opponent").join(" "),
        "Two players Easy Beginner Machine Medium Hard Strong Expert Champion Master"
    );
}

#[test]
fn a_card_leads_to_a_ladder_where_a_face_starts_a_match_and_back_leads_to_the_cards() {
    let mut tab = Tab::with("");
    tab.press("tab-games").send(Event::ShowLadder(Game::Five11));
    let mut tab = tab.reloaded();
    assert_eq!((tab.text("title"), tab.parent("results")), ("Five in a row".into(), "ladder"));
    assert!(tab.children("faces").len() == 9 && tab.children("faces")[0].ends_with("400"));
    assert_eq!(tab.send(Event::Revisit(vec!["games".into()])).session.screen(), Screen::Games);
    tab.send(Event::ShowLadder(Game::Five11)).send(Event::Challenge(Seat::Computer(Level::Expert)));
    assert_eq!((tab.session.screen(), tab.text("name-2")), (Screen::Play, "Expert".into()));
    assert_eq!(tab.session.present().settings.game, Game::Five11);
}

#[test]
fn the_levels_ratings_rise_from_400() {
    for game in rated_games() {
        let ratings: Vec<_> = Level::all().map(|level| level_rating(game, level).unwrap()).collect();
        assert!(ratings[0] == 400 && ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
    }
}

/// The player starts against the Machine, takes each opponent that is offered, and scores as the ratings say.
#[test]
fn a_player_who_is_one_of_the_levels_comes_within_150_points_in_20_rounds() {
    let rng = &mut SmallRng::seed_from_u64(2026);
    for (game, level) in rated_games().flat_map(|game| Level::all().map(move |level| (game, level))) {
        let (truth, mut error) = (level_rating(game, level).unwrap(), 0);
        for _ in 0..100 {
            let mut rating = Rating::new(game);
            for round in 0..20 {
                let opponent = level_rating(game, rating.fitting_level().unwrap_or(Level::Machine)).unwrap();
                let wins = rng
                    .random_bool(1.0 / (1.0 + 10f64.powf((f64::from(opponent) - f64::from(truth)) / 400.0)));
                rating.add(RoundId(round), opponent, if wins { Outcome::Win } else { Outcome::Loss });
                assert!(rating.change().is_none_or(|change| change == 0 || (change > 0) == wins));
            }
            error += rating.value().unwrap().abs_diff(truth);
        }
        assert!(error / 100 <= 150, "{level} at {game}: {}", error / 100);
    }
}

#[test]
fn a_round_moves_the_rating_once_says_so_and_offers_the_opponent_that_fits() {
    let mut tab = Tab::with("game=ultimate opponent=beginner");
    assert_eq!(tab.text("rating"), "");
    let first = level_rating(Game::Ultimate, Level::Beginner).unwrap() - 400;
    says(tab.click("55").wait().press("resign"), "status", &format!("Your first rating: {first}."));
    let mut other = Tab::open(&tab.store);
    other.press("undo resign undo redo");
    assert_eq!((tab.reloaded().text("rating"), rounds_rated(&other)), (first.to_string(), 1));
    let fitting = tab.send(Event::Refresh).profile().statistics.ratings[0].fitting_level();
    assert_eq!(fitting, Some(Level::Easy));
    assert_eq!(tab.press("change-level").session.present().settings.level(), fitting);
    says(tab.press("resign"), "status", ", down ");
    assert_eq!(tab.set("game=five").text("rating"), "");
}

#[test]
fn beating_easy_again_and_again_stops_paying() {
    let mut rating = Rating::new(Game::Ultimate);
    (0..1000).for_each(|round| rating.add(RoundId(round), 400, Outcome::Win));
    assert!(rating.change() == Some(0) && rating.value() < Some(1400), "{rating:?}");
}

#[test]
fn help_a_friend_and_the_other_games_leave_the_rating_alone() {
    for (settings, presses) in [
        ("game=ultimate", "hint resign"),
        ("game=ultimate opponent=human", "resign"),
        ("game=four", "resign"),
        ("game=classic", "resign"),
    ] {
        let mut tab = Tab::with(settings);
        assert_eq!(
            (tab.press(presses).profile().statistics.rounds(), rounds_rated(&tab)),
            (1, 0),
            "{settings}"
        );
    }
}

#[test]
fn a_save_needs_version_3_only_for_a_new_level_or_a_rating() {
    let version = |tab: &Tab| tab.store.get(Slot::Save).unwrap()[12..13].to_owned();
    let mut tab = Tab::with("game=ultimate");
    assert_eq!(
        [version(&tab), version(tab.set("opponent=medium")), version(tab.set("opponent=hard"))],
        ["2", "3", "2"]
    );
    assert_eq!(version(tab.press("resign")), "3");
    assert_eq!(backup::read(backup::write(tab.profile()).as_bytes()).as_ref(), Ok(tab.profile()));
    assert_eq!(
        Tab::open(&Memory::default()).import(backup::write(tab.profile()).as_bytes()).text("rating"),
        tab.text("rating")
    );
}

#[test]
#[ignore = "slow"]
fn a_review_gives_the_accuracy_and_the_statistics_keep_it() {
    // X leaves an open three to O, which is one mistake in four moves at least.
    let mut tab = Tab::after("game=five-11 opponent=human", "f6 f7 g6 g7 a1 h7 a3 e7");
    let tally = |tab: &Tab| tab.profile().statistics.rows[0].unaided;
    assert_eq!(tally(tab.press("resign")).moves, 0);
    let reviewed = tally(tab.press("review"));
    assert!(reviewed.moves == 4 && reviewed.mistakes > 0, "{reviewed:?}");
    says(&tab, "status", &format!("Accuracy: X {}%", 100 - 25 * reviewed.mistakes));
    assert_eq!(tally(&tab.press("return review").reloaded()), reviewed);
}
