//! Merging gives the same in any order, and loses nothing of either side.

use super::support::{X_WINS, seeded};
use super::tab::Tab;
use crate::board::Mark;
use crate::games::Game;
use crate::play::{MatchId, MoveHistory, MoveTree, Profile, Round, Seat, Settings, Step, Timestamp};
use crate::puzzle::{Day, DayResult};
use proptest::prelude::*;
use proptest::sample::Index;

/// Checks three copies in every order, and returns what they merge to.
pub fn assert_laws<T: PartialEq + std::fmt::Debug>(copies: [&T; 3], merged: impl Fn(&T, &T) -> T) -> T {
    let all = merged(&merged(copies[0], copies[1]), copies[2]);
    for [a, b, c] in
        [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]].map(|order| order.map(|at| copies[at]))
    {
        assert_eq!(merged(&merged(a, b), c), all);
        assert_eq!(merged(a, &merged(b, c)), all);
        assert_eq!(merged(&all, a), all, "twice");
    }
    all
}

pub fn merged_profiles(a: &Profile, b: &Profile) -> Profile {
    let mut merged = a.clone();
    merged.merge(b);
    merged
}

/// Does one thing in a round of Classic, as a person could.
fn change(round: &mut Round, (kind, index): (u8, Index), instant: u64) {
    let (history, now) = (round.history().clone(), Timestamp { instant, day: Day(1) });
    let turn = history.position().turn();
    match kind {
        0 => round.rewind(index.index(history.all().len() + 1)),
        1 => round.names[index.index(2)] = Some(instant.to_string()),
        2 => round.amend(round.settings.with("length", ["3", "5"][index.index(2)]).unwrap()),
        3 => round.send(),
        _ if history.is_over() => {}
        4 => round.take(turn, *index.get(&[Step::Resign(turn), Step::AgreeDraw])),
        5 => round.moves.offer_draw(turn),
        6 => round.moves.decline_draw(),
        _ => round.take(
            turn,
            Step::Move(*index.get(&history.position().moves()[..2.min(9 - history.move_count())])),
        ),
    }
    round.changed = now;
    round.new_ending().into_iter().for_each(|outcome| round.end(outcome, now));
}

fn changes() -> impl Strategy<Value = Vec<(u8, Index)>> {
    prop::collection::vec((0..20u8, any::<Index>()), 0..9)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn copies_of_a_round_merge_the_same_in_any_order_and_keep_every_line(start in changes(), ways in [changes(), changes(), changes()]) {
        let mut first = Round::first(MatchId(1), Settings::default().against(Seat::Person), Default::default());
        (1..).zip(start).for_each(|(instant, it)| change(&mut first, it, instant));
        let copies = ways.map(|way| {
            let mut copy = first.clone();
            for (instant, it) in (100..).zip(way) {
                let before = copy.clone();
                change(&mut copy, it, instant);
                assert_eq!(before.merged(&copy), copy, "a stale copy undoes nothing");
            }
            copy
        });
        let all = assert_laws(copies.each_ref(), Round::merged);
        for copy in &copies {
            let lines = || all.moves.other_lines().iter().map(Vec::as_slice).chain([all.history().all()]);
            prop_assert!(lines().any(|line| line.starts_with(Step::without_closing(copy.history().all()))));
            prop_assert!(copy.result().is_none_or(|own| all.result().is_some_and(|it| all.linked || it.at <= own.at)));
        }
    }
}

fn tree(moves: &str) -> MoveTree {
    MoveHistory::read(Game::Classic, Mark::X, moves).unwrap().into()
}

#[test]
fn the_board_shows_the_line_that_was_rewound_last_or_else_the_longest() {
    let mut undone = tree("5 1 9");
    undone.rewind(1);
    for (a, b, shown) in [
        (tree("5"), tree("5 1"), "5 1"),
        (tree("5 1 2"), tree("5 9"), "5 1 2"),
        (tree(X_WINS), tree("5 1 2 8 9 3"), X_WINS),
        (undone, tree("5 1 9 2"), "5"),
    ] {
        assert_eq!(a.merged(&b).history().written(usize::MAX), shown);
    }
}

#[test]
fn merged_profiles_keep_what_either_has_learnt() {
    let [mut a, mut b, mut c] = [0; 3].map(|_| Profile::default());
    a.finish_lesson("fork");
    b.finish_lesson("block");
    b.puzzles.count_solved();
    a.dailies.count_solved(Day(9));
    b.dailies.add(DayResult { day: Day(8), solved: 5, ..DayResult::default() });
    c.dailies.change(Day(9), |result| result.wrong_moves = 2);
    c.hard_ones.count_solved(Day(7));
    a.puzzles.practice_mut(Game::Morris).step = 4;
    c.puzzles = a.puzzles.clone();
    c.puzzles.practice_mut(Game::Morris).count_failure();
    let all = assert_laws([&a, &b, &c], merged_profiles);
    assert!(all.has_done("fork") && all.has_done("block") && all.hard_ones.is_solved(Day(7)));
    assert_eq!(
        (all.puzzles.solved, all.dailies.streak_on(Day(9)), all.dailies.all()[1].wrong_moves),
        (1, 6, 0)
    );
    assert_eq!(all.puzzles.practice(Game::Morris).step, 2, "the later change stands");
}

#[test]
fn a_round_that_was_known_only_from_a_score_counts_once_when_its_moves_come() {
    let (mut a, mut b) = (Tab::with("opponent=human"), Tab::with(""));
    b.follow(&a.click("5").link());
    let mut other_device = Tab::with("");
    other_device.import(a.backup().as_bytes());
    for _ in 0..6 {
        other_device.follow(&b.press("resign").link());
        b.press("rematch");
    }
    assert_eq!([a.follow(&b.link()).counted(), other_device.counted()], [6, 6]);
    assert_eq!(a.import(other_device.backup().as_bytes()).counted(), 6);
}
