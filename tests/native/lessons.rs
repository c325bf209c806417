//! Every step of the course against a search of its own, and the lesson offered after a loss.

use super::grid::{fours, loses_to_fours};
use super::nested::Nested;
use super::support::{EVALUATIONS, Played, after, cell, cells, forces, passed, small_games, written};
use crate::board::{Mark, Move, Squares};
use crate::coach::Evaluations;
use crate::games::{Ending, Game, Outcome, Position};
use crate::lesson::{COURSE, Goal, LessonStep, first_of, fitting};
use crate::named::Named;
use crate::opponent::Level;
use std::collections::HashSet;

/// What the goal's words say, worked out without the tactics or the solver.
fn meets(goal: Goal, position: &Position, mv: Move) -> bool {
    let (me, next) = (position.turn(), position.after(mv));
    let boards = |at: &Position, mark| at.won(mark).len();
    let open = || next.playable();
    match goal {
        Goal::Win => forces(me, &next, 0),
        Goal::WinNext => forces(me, &next, 2),
        Goal::Defend => !forces(!me, &next, 1),
        Goal::AvoidLine => !forces(!me, &next, 0),
        Goal::Fork => {
            let again = passed(&next);
            again.moves().into_iter().filter(|&mv| meets(Goal::Win, &again, mv)).count() > 1
        }
        Goal::StopFork => !forces(!me, &next, 3),
        Goal::ForceWin => forces(me, &next, 8),
        Goal::Hold | Goal::HoldToEnd => !forces(!me, &next, 8),
        Goal::SendToCentre => open() == cells("5"),
        Goal::WinBoard => boards(&next, me) > boards(position, me),
        Goal::GuardBoards => {
            next.moves().into_iter().all(|reply| boards(&next.after(reply), !me) == boards(&next, !me))
        }
        Goal::Confine => open().len() == 1,
        Goal::WinBoardAndConfine => meets(Goal::WinBoard, position, mv) && meets(Goal::Confine, position, mv),
        Goal::OpenThree => !fours(position).contains(&mv) && can_win_next(&passed(&next)),
        Goal::StopThree => !can_win_next(&next),
        Goal::ForkLines => loses_to_fours(&next, 1),
        Goal::WinByFours => fours(position).contains(&mv) && loses_to_fours(&next, 4),
    }
}

fn can_win_next(position: &Position) -> bool {
    fours(position).into_iter().any(|mv| loses_to_fours(&position.after(mv), 0))
}

/// The moves that the goal accepts, once the search has agreed.
fn proven(goal: Goal, position: &Position) -> Vec<Move> {
    let right = goal.right_moves(position, &EVALUATIONS).unwrap();
    let expected: Vec<_> = position.moves().into_iter().filter(|&mv| meets(goal, position, mv)).collect();
    assert_eq!(right, expected, "{goal:?} in {position:?}");
    assert!(!right.is_empty(), "{goal:?} in {position:?}");
    right
}

fn steps() -> impl Iterator<Item = (&'static LessonStep, Position)> {
    COURSE.iter().flat_map(|lesson| lesson.steps.iter().map(|step| (step, after(lesson.game, step.moves))))
}

fn step(id: &str, number: usize) -> (&'static LessonStep, Position) {
    let lesson = COURSE.iter().find(|lesson| lesson.id == id).unwrap();
    let step = &lesson.steps[number - 1];
    (step, after(lesson.game, step.moves))
}

#[test]
fn lessons_are_short_and_distinct_and_keep_the_learners_mark() {
    assert_eq!(COURSE.iter().map(|lesson| lesson.id).collect::<HashSet<_>>().len(), COURSE.len());
    for lesson in COURSE {
        assert!((3..=5).contains(&lesson.steps.len()), "{}", lesson.id);
        let marks: HashSet<_> =
            lesson.steps.iter().map(|step| after(lesson.game, step.moves).turn()).collect();
        assert_eq!(marks.len(), 1, "{}", lesson.id);
    }
    assert!(Goal::ALL.iter().all(|&goal| steps().any(|(step, _)| step.goal == goal)));
    assert!(small_games().all(|game| first_of(game).is_some()));
}

#[test]
fn each_step_accepts_every_right_move_and_no_other() {
    for (LessonStep { moves, goal }, position) in steps() {
        let right = proven(*goal, &position);
        assert!(right.len() < position.moves().len(), "no move is wrong after {moves}");
        let Some(solution) = EVALUATIONS.solution(position.game()) else { continue };
        for mv in position.moves() {
            let outcome = solution.value_of(&position, mv).outcome;
            let best = solution.value(&position).outcome;
            if right.contains(&mv) {
                assert!(outcome == best && outcome != Outcome::Loss, "{mv:?} is bad after {moves}");
            } else if *goal != Goal::Win {
                assert!(outcome < best, "{mv:?} is as good after {moves}");
            }
        }
    }
}

#[test]
fn only_goals_that_ask_the_solver_wait_for_it() {
    let unsolved = Evaluations::default();
    assert_eq!(Goal::Hold.right_moves(&after(Game::Classic, "5"), &unsolved), None);
    for (step, position) in steps().filter(|(_, position)| position.game() == Game::Ultimate) {
        assert_eq!(step.goal.right_moves(&position, &unsolved), Some(proven(step.goal, &position)));
    }
}

#[test]
fn right_moves_draw_every_game_against_perfect() {
    let mut open: Vec<_> = steps().filter(|(step, _)| step.goal.plays_on()).map(|(_, at)| at).collect();
    assert_eq!(open.len(), 3);
    while let Some(position) = open.pop() {
        match (position.ending(), position.turn()) {
            (Some(ending), _) => assert_eq!(ending, Ending::Drawn),
            (None, Mark::O) => {
                open.extend(proven(Goal::HoldToEnd, &position).iter().map(|&mv| position.after(mv)))
            }
            (None, Mark::X) => {
                let (_, best) = EVALUATIONS.report(&position).unwrap().best().unwrap();
                open.extend(best.iter().map(|&mv| position.after(mv)));
            }
        }
    }
}

#[test]
fn the_clues_describe_exactly_the_right_moves() {
    for (id, number, described) in [
        ("stop_fork", 3, "2 4 6 8"),
        ("stop_fork", 4, "3 7"),
        ("openings", 1, "1 3 7 9"),
        ("openings", 2, "5"),
        ("openings", 3, "1 3 5 8"),
        ("kit_kat_toe", 2, "1-4"),
        ("kit_kat_toe", 4, "1-2 8-7"),
        ("misere", 3, "5"),
        ("misere", 4, "9"),
        ("misere", 5, "4"),
        ("vanishing", 3, "4"),
        ("morris", 1, "5"),
        ("morris", 2, "5-3"),
        ("morris", 3, "7-8"),
        ("ultimate_send", 3, "61 62 63 64 66 67 68 69"),
        ("ultimate_send", 4, "32 33 34 36 37 38 39"),
        ("ultimate_free_move", 3, "91"),
        ("ultimate_sacrifice", 2, "27"),
    ] {
        let (step, position) = step(id, number);
        let right: Vec<_> = proven(step.goal, &position).iter().map(|&mv| written(&position, mv)).collect();
        assert_eq!(right.join(" "), described, "{id} {number}");
    }
}

#[test]
fn the_threats_that_the_steps_speak_of_are_there() {
    let is_threatened = |id, number, plies| {
        let (_, position) = step(id, number);
        forces(!position.turn(), &passed(&position), plies)
    };
    for (id, number) in [("make_three", 4), ("block", 4), ("fork", 4), ("kit_kat_toe", 3), ("vanishing", 2)] {
        assert!(is_threatened(id, number, 1), "{id} {number}");
    }
    for number in 1..=3 {
        assert!(is_threatened("stop_fork", number, 3) && !is_threatened("stop_fork", number, 1));
    }
    assert_eq!(step("ultimate_free_move", 1).1.sent_to(), None);
}

#[test]
fn every_reply_to_the_sacrifice_wins_a_board_and_loses_the_game() {
    let (step, position) = step("ultimate_sacrifice", 2);
    assert!(!forces(Mark::X, &position, 1));
    let given = position.after(proven(step.goal, &position)[0]);
    assert_eq!(given.moves().len(), 3);
    for next in given.moves().into_iter().map(|reply| given.after(reply)) {
        assert_eq!(next.won(Mark::O), Squares::from(cell(7)));
        assert!(forces(Mark::X, &next, 1));
    }
}

fn offered(played: &Played, loser: Mark) -> Option<&'static str> {
    fitting(&played.review(Ending::Won(!loser), None), &EVALUATIONS).map(|lesson| lesson.id)
}

#[test]
fn a_loss_is_offered_the_lesson_for_its_mistake() {
    for (game, moves, loser, lesson) in [
        (Game::Classic, "1 4 2 5 9 6", Mark::X, Some("make_three")),
        (Game::Classic, "1 5 2 9 3", Mark::O, Some("block")),
        (Game::Classic, "1 5 9 3 7 4 8", Mark::O, Some("stop_fork")),
        (Game::Classic, "5 2 1 9 7 4 3", Mark::O, Some("openings")),
        (Game::Classic, "5 1", Mark::X, None),
        (Game::Misere, "1 5 2 6 3", Mark::X, Some("misere")),
        (Game::KitKatToeThree, "158", Mark::X, Some("kit_kat_toe")),
    ] {
        assert_eq!(offered(&Played::written(game, moves), loser), lesson, "{moves}");
    }
    assert_eq!(first_of(Game::Ultimate).unwrap().id, "ultimate_send");
}

#[test]
fn every_classic_round_that_is_lost_on_the_board_gets_a_lesson() {
    let pairings =
        [[Level::Easy, Level::Easy], [Level::Easy, Level::Perfect], [Level::Machine, Level::Perfect]];
    let mut lessons = HashSet::new();
    for (seed, levels) in (0..900).zip(pairings.into_iter().cycle()) {
        let played = Played::between(Game::Classic, levels, seed);
        if let Some(Ending::Won(winner)) = played.last().ending() {
            lessons.insert(offered(&played, !winner).unwrap());
        }
    }
    assert_eq!(lessons, HashSet::from(["make_three", "block", "stop_fork", "openings"]));
}
