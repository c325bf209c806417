//! The puzzles of Ultimate and five in a row: the prover, a sample of each collection, and their play on the page.

use super::support::{collection, forces, seeded_games};
use super::tab::{Tab, says};
use crate::board::{Mark, Move};
use crate::games::proving::{best_move, wins_within};
use crate::games::{Budget, Engine, Game, Position};
use crate::play::MoveHistory;
use crate::puzzle::{Collection, Day, Objective, Puzzle};
use crate::session::{Action, Answer, Effect, Event};
use std::collections::HashSet;

const GAMES: [Game; 2] = [Game::Ultimate, Game::Five15];

fn wins(engine: &mut dyn Engine, position: &Position, winner: Mark, turns: u8) -> bool {
    wins_within(engine, position, (winner, turns), &mut Budget::of(u64::MAX)).unwrap()
}

fn puzzles(game: Game) -> Collection {
    Collection::read(game, collection(game).to_owned()).unwrap()
}

fn start(Puzzle { game, moves, .. }: Puzzle) -> Position {
    *MoveHistory::of(game, Mark::X, moves).position()
}

#[test]
fn the_prover_agrees_with_trying_every_move() {
    let mut counts = [0; 2];
    // The last number is the most legal moves, which bounds the search that tries them all.
    for (game, games, most_turns, most_moves) in
        [(Game::Ultimate, 9, 3, 9), (Game::Four5, 18, 3, 14), (Game::Four4, 30, 4, 8)]
    {
        let mut engine = Position::new(game, Mark::X).new_engine().unwrap();
        for played in seeded_games(game, games) {
            for position in played.positions.iter().rev().take(12).filter(|it| it.moves().len() <= most_moves)
            {
                for (winner, turns) in
                    [Mark::X, Mark::O].into_iter().flat_map(|mark| (0u8..=most_turns).map(move |n| (mark, n)))
                {
                    let plies = (2 * turns).saturating_sub(u8::from(position.turn() == winner));
                    let truth = forces(winner, position, plies);
                    assert_eq!(
                        wins(&mut *engine, position, winner, turns),
                        truth,
                        "{winner:?} in {turns}: {position:?}"
                    );
                    counts[usize::from(truth)] += 1;
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn each_collection_has_500_different_puzzles_and_in_a_sample_just_one_move_wins_in_time() {
    for game in GAMES {
        assert!(collection(game).lines().collect::<HashSet<_>>().len() >= 500);
        let mut engine = Position::new(game, Mark::X).new_engine().unwrap();
        for (turns, number) in (1..=7).flat_map(|turns| [2026, 77].map(|number| (turns, number))) {
            let position = start(puzzles(game).get(turns, number).unwrap());
            let winner = position.turn();
            let in_time = |&mv: &Move| wins(&mut *engine, &position.after(mv), winner, turns - 1);
            assert_eq!(position.moves().into_iter().filter(in_time).count(), 1, "{position:?}");
            assert!(!wins(&mut *engine, &position, winner, turns - 1));
        }
    }
}

fn state(tab: &Tab) -> String {
    tab.attribute("board", "data-puzzle").unwrap()
}

fn length(tab: &Tab) -> u8 {
    tab.session.scene().puzzle().unwrap().objective().depth()
}

/// Plays the quickest win, and returns the moves that it took.
fn solve(tab: &mut Tab) -> u8 {
    let (turns, mut used) = (length(tab), 0);
    while state(tab) != "solved" {
        let position = *tab.session.shown_round().position();
        let (mv, _) =
            best_move(&mut *position.new_engine().unwrap(), &position, position.turn(), turns - used)
                .unwrap();
        *tab = tab.play(mv).reloaded();
        tab.wait();
        used += 1;
    }
    used
}

#[test]
fn puzzles_get_harder_as_they_are_solved_and_the_computer_holds_out_to_the_last_move() {
    for game in GAMES {
        let mut tab = Tab::with("");
        tab.send(Event::Practise(game));
        assert_eq!(tab.attribute("board", "data-puzzle-game").unwrap(), game.to_string());
        for expected in [1, 2, 2, 3, 3] {
            assert_eq!([length(&tab), solve(&mut tab)], [expected; 2]);
            tab.press("puzzle-next");
        }
        assert_eq!(length(&tab), 4);
        assert_eq!(tab.counted(), 0);
    }
}

/// As after a reload.
fn opened(game: Game, turns: u8, moves: &str) -> Tab {
    let mut tab = Tab::with("");
    let count = moves.split(' ').count();
    tab.send(Event::Revisit(vec![format!("puzzle {game} {game} open {count}/{turns}/clean {moves}")]));
    tab
}

#[test]
fn a_slower_win_leaves_the_puzzle_open_and_a_wrong_move_is_shown_failing() {
    // X has an open three with a gap, and a blocked three. O has an open three.
    let setup = "f8 k2 g8 a15 i8 l2 c3 b3 d3 o15 e3 m2";
    let mut tab = opened(Game::Five15, 2, setup);
    says(tab.click("f3"), "advice", "Playing f3 wins too, but more slowly.");
    assert_eq!([state(&tab), tab.cells("data-mistake"), tab.cells("data-chosen")], ["open", "f3", ""]);
    says(tab.click("a8"), "advice", "Playing a8 does not win in time. O answers with");
    assert_eq!(state(&tab), "failed");
    assert!(["j2", "n2"].contains(&tab.cells("data-threat").as_str()));
    assert_eq!(tab.press("hint").cells("data-hint"), "h8");
    assert_eq!(solve(&mut tab), 2);
    says(&tab, "status", "You got there!");
}

#[test]
fn a_failure_makes_the_next_one_easier_once() {
    let mut tab = Tab::with("practice-game=five");
    for _ in 0..3 {
        solve(tab.press("puzzle-next"));
    }
    assert_eq!(length(tab.press("puzzle-next")), 3);
    tab.press("hint");
    for mv in tab.session.shown_round().position().moves().into_iter().take(4) {
        tab.play(mv);
    }
    assert_eq!(state(&tab), "failed");
    says(&tab, "puzzle-banner", "Level 3");
    assert_eq!(length(tab.press("puzzle-next")), 2);
    says(&tab, "puzzle-banner", "Level 2");
}

#[test]
fn a_puzzle_that_is_solved_with_a_hint_leaves_the_level_as_it_is() {
    for game in GAMES {
        let mut tab = Tab::with("");
        solve(tab.send(Event::Practise(game)).press("hint"));
        assert_eq!(length(tab.press("puzzle-next")), 1);
        solve(&mut tab);
        assert_eq!(length(tab.press("puzzle-next")), 2);
    }
}

#[test]
fn a_move_waits_for_its_judgement_and_a_missing_file_can_be_tried_again() {
    let mut tab = Tab::with("");
    tab.holds_answers = true;
    tab.visit("puzzle=ultimate");
    let Some(Effect::Think { ticket, .. }) = tab.unanswered.take() else { panic!("nothing is fetched") };
    says(
        tab.send(Event::Thought { ticket, answer: Some(Answer::Text("Not found".into())) }),
        "trouble",
        "The puzzles did not load",
    );
    tab.press("retry-engine").answer();
    let position = *tab.session.shown_round().position();
    let wrong = position.moves().into_iter().find(|&mv| position.after(mv).ending().is_none()).unwrap();
    says(tab.play(wrong).play(wrong), "error", "One moment");
    assert!(!tab.session.allows(Action::Cancel) && !tab.session.allows(Action::Explore));
    assert_eq!(
        (tab.answer().text("error"), tab.session.shown_round().position()),
        (String::new(), &position)
    );
}

#[test]
fn each_small_game_can_be_practised_by_itself_up_to_its_hardest() {
    for id in ["classic", "kit-kat-toe", "misere", "vanishing", "morris"] {
        let mut tab = Tab::with(&format!("practice-game={id}")).reloaded();
        let mut level = 1;
        let lengths = [(); 14].map(|()| {
            assert_eq!(tab.press("puzzle-next").attribute("board", "data-puzzle-game").unwrap(), id);
            let game = id.parse().unwrap();
            assert_eq!(tab.profile().puzzles.practice(game).level(), level, "{id}: a level was promised");
            while state(&tab) != "solved" {
                let (_, best) = tab
                    .session
                    .evaluations()
                    .report(tab.session.shown_round().position())
                    .unwrap()
                    .best()
                    .unwrap();
                tab.play(best[0]).wait();
            }
            level = tab.profile().puzzles.practice(game).level();
            length(&tab)
        });
        assert!(lengths[13] > lengths[0], "{id}: {lengths:?}");
    }
    says(Tab::with("").visit("puzzle=four"), "error", "there are none");
}

fn after_the_daily() -> Tab {
    let mut tab = Tab::with("");
    assert!(!tab.press("puzzle-daily").shows("puzzle-hard"));
    while state(&tab) != "solved" {
        let mv = tab.press("hint").session.messages().hinted().unwrap();
        tab.play(mv).wait();
    }
    tab
}

#[test]
fn the_hard_one_remembers_a_hint_and_that_it_was_solved() {
    let mut tab = after_the_daily();
    tab.press("puzzle-hard hint tab-play puzzle-daily puzzle-hard");
    solve(&mut tab);
    says(&tab, "status", "1 hint");
    assert_eq!(state(tab.press("tab-play").reloaded().press("puzzle-daily puzzle-hard")), "solved");
}

#[test]
fn the_days_hard_one_follows_the_daily_and_is_the_same_for_everyone() {
    let setups = [(); 2].map(|()| {
        let mut tab = after_the_daily();
        let dailies = tab.profile().dailies.clone();
        assert!(length(tab.press("puzzle-hard")) >= 4);
        solve(&mut tab);
        assert_eq!(tab.profile().dailies, dailies);
        let setup = tab.attribute("board", "data-puzzle-moves");
        assert!(tab.reloaded().press("puzzle-daily").attribute("puzzle-hard", "data-solved").is_some());
        setup
    });
    assert_eq!(setups[0], setups[1]);
    for day in (20_000..20_012).map(Day) {
        let puzzle = puzzles(Collection::game_of(day)).hard_one(day).unwrap();
        assert!(matches!(puzzle.objective, Objective::Win(4..)));
    }
}

#[test]
fn the_hard_one_changes_from_day_to_day() {
    let hard_one = |day| start(puzzles(Collection::game_of(day)).hard_one(day).unwrap());
    let different: HashSet<_> = (20_800..20_860).map(Day).map(hard_one).collect();
    // Each day draws its own, so one may come up twice.
    assert!(different.len() >= 55, "{} in 60 days", different.len());
}
