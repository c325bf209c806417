//! Finding, ordering and judging puzzles.

use super::support::{SOLUTIONS, solution};
use super::tab::{Tab, says};
use crate::board::{Mark, Symmetry};
use crate::puzzle::{Day, Progress, Puzzle, Supply, Task};
use crate::rules::{Game, Position};
use crate::session::Event;
use crate::solver::Outcome;
use crate::view::sharing;
use std::collections::HashSet;

const NEW_YEAR_2027: u32 = 20_819;

fn position(puzzle: &Puzzle) -> Position {
    let play = |position: Position, &mv| position.check(mv).map(|()| position.after(mv)).unwrap();
    puzzle.moves.iter().fold(Position::new(puzzle.game, Mark::X), play)
}

fn state(tab: &Tab) -> String {
    tab.attribute("board", "data-puzzle").unwrap()
}

#[test]
fn every_puzzle_has_one_right_move_and_a_wrong_one() {
    for game in Game::all() {
        let supply = Supply::new(solution(game), &|_| true);
        assert!(supply.len() > 0, "{game}");
        for puzzle in (0..supply.len()).map(|number| supply.get(number, Symmetry::nth(number)).unwrap()) {
            let position = position(&puzzle);
            let mut values: Vec<_> =
                position.moves().iter().map(|&mv| solution(game).value_of(&position, mv)).collect();
            values.sort_by_key(|value| -value.merit());
            let (best, second) = (values[0], values[1]);
            assert!(match puzzle.task {
                Task::Win(turns) => {
                    (best.outcome, best.turns) == (Outcome::Win, turns)
                        && (second.outcome < Outcome::Win || second.turns > turns)
                }
                Task::Hold(_) => (best.outcome, second.outcome) == (Outcome::Draw, Outcome::Loss),
            });
        }
    }
}

#[test]
fn a_level_repeats_nothing_until_it_is_used_up_and_the_games_take_turns() {
    for solved in [0, 3, 8, 14, 20, 30, 40] {
        let mut progress = Progress { solved, ..Progress::default() };
        let level = progress.level();
        let sizes: Vec<_> = Game::all()
            .map(|game| Supply::new(solution(game), &|task| Progress::level_of(task) == level).len())
            .collect();
        println!("level {level}: {sizes:?}");
        let mut twins = HashSet::new();
        let mut is_new = |puzzle: &Puzzle| {
            let listed = puzzle.game.variant_of().unwrap_or(puzzle.game);
            twins.insert((
                listed,
                Symmetry::all().map(|symmetry| position(puzzle).turned(symmetry).index()).min(),
            ))
        };
        // Far enough to use up every game but Vanishing.
        let turns = (0..60).flat_map(|turn| Game::all().zip(&sizes).filter(move |(_, size)| turn < **size));
        for (game, _) in turns {
            let puzzle = progress.next(&SOLUTIONS).unwrap();
            assert!(puzzle.game == game && is_new(&puzzle) && Progress::level_of(puzzle.task) == level);
            assert_eq!(puzzle.task == Task::Win(1), level == 1);
        }
        progress.served = sizes.try_into().unwrap();
        assert!(!is_new(&progress.next(&SOLUTIONS).unwrap()), "a level that is used up starts over");
    }
}

#[test]
fn a_year_of_daily_puzzles_is_pinned() {
    let line = |day: Day| {
        let puzzle = day.puzzle(&SOLUTIONS).unwrap();
        puzzle.moves.iter().fold(format!("{} {}", day.iso(), puzzle.game), |line, mv| format!("{line} {mv}"))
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
    let before = tab.click("5").session.profile.clone();
    for _ in 0..50 {
        assert_eq!(
            (state(tab.press("puzzle-next")), tab.cells("data-outcome")),
            ("open".into(), String::new())
        );
        assert_eq!(state(tab.press("undo resign rematch hint").play_out(true)), "solved");
    }
    let profile = &tab.reloaded().session.profile;
    assert_eq!((profile.puzzles.solved, profile.puzzles.level()), (50, 7));
    assert_eq!((&profile.shelf, &profile.statistics), (&before.shelf, &before.statistics));
    assert_eq!(tab.press("puzzle-exit").wait().moves().len(), 3);
}

#[test]
fn a_wrong_move_is_explained_and_can_be_tried_again() {
    let mut tab = Tab::with("");
    let position = *tab.press("puzzle-daily").session.table().position();
    let right = solution(position.game()).best_moves(&position)[0];
    let wrong = position.moves().into_iter().find(|&mv| mv != right).unwrap();
    assert_eq!(
        (state(tab.click(&wrong.to_string())), tab.session.table().position()),
        ("failed".into(), &position)
    );
    says(&tab, "advice", &format!("{} on {wrong}", position.turn()));
    assert_eq!(state(tab.play_out(true)), "solved");
    assert_eq!(
        sharing::daily_result(&tab.session),
        "Tic-Tac-Toe daily puzzle 2026-12-25: solved with 1 wrong move and 0 hints. Streak: 1 day."
    );
}

#[test]
fn the_daily_streak_counts_days_in_a_row() {
    let mut tab = Tab::with("");
    for (day, streak) in [(0, 1), (0, 1), (1, 2), (2, 3), (4, 1)] {
        tab.today = Day(NEW_YEAR_2027 + day);
        assert_eq!(tab.press("puzzle-daily").play_out(true).session.profile.daily.streak, streak);
    }
}

#[test]
fn the_daily_puzzle_changes_at_midnight() {
    let mut tab = Tab::with("");
    tab.press("puzzle-daily").today.0 += 1;
    says(tab.send(Event::Refresh), "status", "2026-12-26");
}
