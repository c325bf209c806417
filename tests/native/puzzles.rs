//! Finding and ordering puzzles, and checking their answers.

use super::catalog::English;
use super::support::{EVALUATIONS, small_games, solution};
use super::tab::{Tab, noon, says};
use crate::board::{Mark, MoveKind, Symmetry};
use crate::games::{Outcome, Position};
use crate::puzzle::{Day, Objective, Progress, Puzzle, PuzzlePool};
use crate::session::Event;
use crate::words::{Namer, say};
use std::collections::HashSet;

const NEW_YEAR_2027: u32 = 20_819;

fn turned(puzzle: &Puzzle, symmetry: Symmetry) -> Position {
    let play = |position: Position, mv| position.check(mv).map(|()| position.after(mv)).unwrap();
    let moves = puzzle.moves.iter().map(|&mv| symmetry.turn(mv, puzzle.game.rules().geometry));
    moves.fold(Position::new(puzzle.game, Mark::X), play)
}

fn state(tab: &Tab) -> String {
    tab.attribute("board", "data-puzzle").unwrap()
}

#[test]
fn every_puzzle_has_one_right_move_and_a_wrong_one() {
    for game in small_games() {
        let pool = PuzzlePool::new(solution(game), &|_| true);
        assert!(pool.len() > 0, "{game}");
        for puzzle in (0..pool.len()).map(|number| pool.get(number, Symmetry::nth(number)).unwrap()) {
            let position = turned(&puzzle, Symmetry::nth(0));
            let mut values: Vec<_> =
                position.moves().iter().map(|&mv| solution(game).value_of(&position, mv)).collect();
            values.sort_by_key(|value| -value.sort_key());
            let (best, second) = (values[0], values[1]);
            assert!(match puzzle.objective {
                Objective::Win(turns) => {
                    (best.outcome, best.turns) == (Outcome::Win, turns)
                        && (second.outcome < Outcome::Win || second.turns > turns)
                }
                Objective::Hold(_) => (best.outcome, second.outcome) == (Outcome::Draw, Outcome::Loss),
                Objective::Improve => false,
            });
        }
    }
}

#[test]
fn a_level_repeats_nothing_until_it_is_used_up_and_the_games_take_turns_of_three() {
    for solved in [0, 3, 8, 14, 20, 30, 40] {
        let mut progress = Progress { solved, ..Progress::default() };
        let level = progress.level();
        let sizes: Vec<_> = small_games()
            .map(|game| {
                PuzzlePool::new(solution(game), &|objective| Progress::level_of(objective) == level).len()
            })
            .collect();
        let mut twins = HashSet::new();
        let mut is_new = |puzzle: &Puzzle| {
            let listed = puzzle.game.without_variant();
            twins.insert((listed, Symmetry::all().map(|symmetry| turned(puzzle, symmetry).index()).min()))
        };
        // Far enough to use up every game but Vanishing.
        let run = |first: u32| {
            let games = small_games().zip(sizes.clone());
            games.flat_map(move |(game, size)| (first..size.min(first + 3)).map(move |_| game))
        };
        for game in (0..60).step_by(3).flat_map(run) {
            let puzzle = progress.next(&EVALUATIONS).unwrap();
            assert!(puzzle.game == game && is_new(&puzzle) && Progress::level_of(puzzle.objective) == level);
            assert_eq!(puzzle.objective == Objective::Win(1), level == 1);
        }
        progress.served[..sizes.len()].copy_from_slice(&sizes);
        assert!(!is_new(&progress.next(&EVALUATIONS).unwrap()), "a level that is used up starts over");
    }
}

#[test]
fn a_year_of_daily_puzzles_is_pinned() {
    let line = |day: Day| {
        let puzzle = day.puzzle(&EVALUATIONS).unwrap();
        puzzle.moves.iter().fold(format!("{} {}", day.iso(), puzzle.game), |line, mv| {
            format!("{line} {}", puzzle.game.rules().geometry.write(*mv))
        })
    };
    let year: Vec<_> = (NEW_YEAR_2027..NEW_YEAR_2027 + 365).map(|day| line(Day(day))).collect();
    assert_eq!(year, include_str!("../fixtures/daily-2027.txt").lines().collect::<Vec<_>>());
}

#[test]
fn dates_follow_the_calendar() {
    let dates = [0, 11_016, 21_243, 21_244, 47_541].map(|day| Day(day).iso());
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2028-02-29", "2028-03-01", "2100-03-01"]);
}

#[test]
fn puzzles_are_solved_one_after_another_without_disturbing_the_match() {
    let mut tab = Tab::with("coach=on");
    let before = tab.click("5").profile().clone();
    for _ in 0..50 {
        assert_eq!(
            (state(tab.press("puzzle-next")), tab.cells("data-outcome")),
            ("open".into(), String::new())
        );
        assert_eq!(state(tab.press("undo resign rematch hint").play_out(true)), "solved");
    }
    let reloaded = tab.reloaded();
    let profile = reloaded.profile();
    assert_eq!((profile.puzzles.solved, profile.puzzles.level()), (50, 7));
    assert_eq!(profile.rounds, before.rounds);
    assert_eq!(tab.press("puzzle-exit").wait().moves().len(), 3);
}

/// Tries a move that the puzzle does not take, and returns it in the page's words.
fn go_wrong(tab: &mut Tab) -> String {
    let report = EVALUATIONS.report(tab.session.shown_round().position()).unwrap();
    let (wrong, _) = *report.moves().iter().min_by_key(|(_, assessment)| assessment.sort_key()).unwrap();
    let names = Namer(tab.play(wrong).session.shown_round().position().geometry());
    names.mv(wrong).in_language(&English)
}

fn on_day(tab: &mut Tab, day: u32) -> &mut Tab {
    tab.now = noon(Day(NEW_YEAR_2027 + day));
    tab.send(Event::Refresh)
}

#[test]
fn a_wrong_move_is_explained_and_can_be_tried_again() {
    let mut tab = Tab::with("");
    let position = *tab.press("puzzle-daily").session.shown_round().position();
    let wrong = go_wrong(&mut tab);
    assert_eq!((state(&tab), tab.session.shown_round().position()), ("failed".into(), &position));
    says(&tab, "advice", &format!("Playing {wrong} "));
    assert!(!tab.cells("data-ghost").is_empty());
    assert_eq!(state(tab.play_out(true)), "solved");
    assert_eq!(
        tab.press("puzzle-share").text("share-link"),
        "Tic-Tac-Toe, 2026-12-25, Misère: 🟥🟩 🔥1 https://example.com/ttt/daily.html?puzzle=2026-12-25"
    );
}

#[test]
fn the_daily_counts_survive_a_reload_and_one_hint_counts_once() {
    let mut tab = Tab::with("");
    go_wrong(tab.press("puzzle-daily"));
    go_wrong(&mut tab);
    let mut tab = tab.press("hint hint").reloaded();
    assert_eq!(
        tab.press("hint").play_out(true).aside(),
        "You got there! You made 2 wrong moves. You took 1 hint."
    );
    let mut later = tab.press("puzzle-exit").reloaded();
    assert_eq!(state(later.press("puzzle-daily")), "solved");
    says(&later, "daily-next", "12 h 0 min");
    says(later.press("puzzle-share"), "share-link", "🟥🟥💡🟩");
}

#[test]
fn the_daily_streak_counts_days_in_a_row_and_each_day_has_its_own_result() {
    let mut tab = Tab::with("");
    for (day, streak) in [(0, "1"), (0, "1"), (1, "2"), (2, "3"), (5, "1"), (4, "1"), (2, "3")] {
        assert_eq!(on_day(&mut tab, day).press("puzzle-daily").play_out(true).text("streak"), streak);
        says(&tab, "daily-state", "today’s is solved");
    }
    assert_eq!(on_day(&mut tab, 6).text("daily-state"), "2 days in a row, today’s is open");
    assert_eq!(on_day(&mut tab, 7).text("streak"), "");
}

#[test]
fn the_daily_puzzle_changes_at_midnight_unless_it_has_been_begun() {
    let mut tab = Tab::with("");
    on_day(&mut tab, 0).press("puzzle-daily");
    says(on_day(&mut tab, 1), "puzzle-banner", "2027-01-02");
    go_wrong(&mut tab);
    says(on_day(&mut tab, 2), "puzzle-banner", "2027-01-02");
    assert_eq!(tab.play_out(true).text("daily-state"), "1 day in a row, today’s is open");
    says(tab.press("puzzle-daily"), "puzzle-banner", "2027-01-03");
    assert_eq!(tab.play_out(true).text("streak"), "2");
}

#[test]
fn a_reload_finds_a_puzzle_as_it_stood_and_back_finds_the_match() {
    for day in 0..5 {
        let mut tab = Tab::with("opponent=human");
        let seen = |tab: &Tab| {
            (state(tab), *tab.session.shown_round().position(), tab.headline(), tab.text("puzzle-banner"))
        };
        for button in ["puzzle-daily", "puzzle-next"] {
            on_day(&mut tab, day).press(button);
            assert_eq!(seen(&tab.reloaded()), seen(&tab));
            go_wrong(&mut tab);
            assert_eq!(seen(&tab.reloaded()), seen(&tab));
            assert_eq!(seen(&tab.play_out(true).reloaded()), seen(&tab));
        }
        assert_eq!(tab.reloaded().profile().puzzles.solved, 1);
        assert_eq!(tab.send(Event::Revisit(Vec::new())).attribute("board", "data-puzzle"), None);
    }
}

#[test]
fn a_puzzle_speaks_of_the_game_on_the_board() {
    let mut tab = Tab::with("");
    let mut games = HashSet::new();
    for _ in 0..18 {
        let game = tab.press("puzzle-next").session.shown_round().history.game();
        let name = say::game(game).in_language(&English);
        says(&tab, "puzzle-banner", &name);
        says(&tab, "status", &name);
        assert_eq!(
            tab.aside().contains("three"),
            tab.session.shown_round().position().move_kind() == MoveKind::PlaceThree
        );
        assert_eq!(tab.aside().contains("in a row loses"), game.rules().line_loses);
        games.insert(game);
    }
    assert!(games.len() > 4);
}

#[test]
fn exploring_the_daily_puzzle_counts_as_a_hint() {
    let mut tab = Tab::with("");
    tab.press("puzzle-daily explore explore-exit");
    assert_eq!(tab.play_out(true).aside(), "You got there! You took 1 hint.");
}

#[test]
fn an_address_opens_the_puzzle_of_its_date_which_counts_only_within_a_day() {
    for (today, streak) in [(1, ""), (2, ""), (3, "1"), (4, "1"), (5, "")] {
        let mut tab = Tab::with("");
        on_day(&mut tab, today).visit("puzzle=2027-01-04");
        let mut tab = tab.reloaded();
        says(&tab, "puzzle-banner", "2027-01-04");
        assert_eq!((state(tab.play_out(true)), tab.text("streak")), ("solved".into(), streak.into()));
        assert_eq!(tab.profile().dailies.is_solved(Day(NEW_YEAR_2027 + 3)), (2..=4).contains(&today));
        assert_eq!((tab.profile().puzzles.solved, tab.parent("puzzle-next")), (0, "actions"));
    }
}

#[test]
fn tomorrows_puzzle_says_when_it_counts() {
    let mut tab = Tab::with("");
    on_day(&mut tab, 2).visit("puzzle=2027-01-04").play_out(true);
    says(&tab, "daily-streak", "counts on");
    assert_eq!(on_day(&mut tab, 3).text("streak"), "1");
}

#[test]
fn dates_are_read_as_they_are_written() {
    for day in (0..40_000).step_by(13).map(Day) {
        assert_eq!(Day::read(&day.iso()), Some(day));
    }
    assert_eq!(Day::read("2027/1/1"), Some(Day(NEW_YEAR_2027)));
    for date in ["2027-02-29", "2027-13-01", "1969-12-31", "02-03-2027", "2027-03", "2027-03-02-1"] {
        says(Tab::with("").visit(&format!("puzzle={date}")), "error", date);
    }
}

#[test]
fn the_daily_tab_leaves_todays_puzzle_as_it_stands_and_a_reload_moves_on_from_a_solved_one() {
    let mut tab = Tab::with("");
    go_wrong(on_day(&mut tab, 0).press("puzzle-daily"));
    assert_eq!(state(tab.press("puzzle-daily")), "failed");
    let next_day = on_day(tab.play_out(true), 1).reloaded();
    says(&next_day, "puzzle-banner", "2027-01-02");
    assert_eq!(state(&next_day), "open");
}
