//! How two copies of a match, the kept matches or a save come together, by table.

use crate::board::Mark;
use crate::games::{Game, Outcome};
use crate::play::merge::{self, Standing::*};
use crate::play::{
    MAX_KEPT, Match, Matches, MoveHistory, Player, Profile, Round, RoundId, Score, Seat, Settings,
};
use crate::puzzle::Day;
use crate::record::{Lineage, Reconciliation::*};

/// A classic match of two people, from `id wins-draws-losses round-id: moves`.
fn copy(text: &str) -> Match {
    let (head, moves) = text.split_once(':').unwrap();
    let numbers: Vec<u32> = head.split([' ', '-']).map(|number| number.parse().unwrap()).collect();
    let &[id, wins, draws, losses, round] = &numbers[..] else { panic!("{text}") };
    Match {
        earlier: Score { wins, draws, losses },
        round: Round::new(RoundId(round), MoveHistory::read(Game::Classic, Mark::X, moves).unwrap(), false),
        ..Match::new(id, Settings::default().against(Seat::Person), Default::default())
    }
}

fn linked(text: &str) -> Match {
    Match { linked: true, ..copy(text) }
}

/// The present match comes first.
fn matches_of(text: &str) -> Matches {
    let mut kept: Vec<_> = text.split(", ").map(copy).collect();
    Matches { present: kept.remove(0), kept: kept.into_iter().map(Into::into).collect() }
}

#[test]
fn a_visitor_stands_by_its_score_its_round_and_its_moves() {
    for (visitor, own, standing) in [
        ("2 0-0-0 1: 5", "1 0-0-0 1: 5", Unrelated),
        ("1 0-0-0 1: 5", "1 0-0-0 1: 5", Level),
        ("1 0-0-0 1: 5 1", "1 0-0-0 1: 5", Ahead),
        ("1 0-0-0 1: 5", "1 0-0-0 1: 5 1", Behind),
        ("1 0-0-0 1: 5 2", "1 0-0-0 1: 5 1", Diverged),
        ("1 0-0-0 2: 5 1", "1 0-0-0 1: 5", Diverged),
        ("1 0-0-0 2: 5", "1 0-0-0 1:", Ahead),
        ("1 0-0-0 2:", "1 0-0-0 1: 5", Behind),
        ("1 1-0-0 2: 5", "1 0-0-1 2: 5", Diverged),
        ("1 1-0-0 2:", "1 0-0-0 1: 1 4 2 5 3", Ahead),
        ("1 0-0-1 2:", "1 0-0-0 1: 1 4 2 5 3", Diverged),
        ("1 1-0-0 2:", "1 0-0-0 1: 5", Diverged),
        ("1 0-0-0 1: 1 4 2 5 3", "1 1-1-0 3:", RoundsBehind),
        ("1 0-0-0 1: 1 4 2 5 3", "1 0-1-1 3:", Diverged),
        ("1 0-1-0 2:", "1 2-0-0 3:", Diverged),
        ("1 0-0-1 2:", "1 2-0-0 3:", Diverged),
    ] {
        assert_eq!(merge::standing(&copy(visitor), &copy(own)), standing, "{visitor} to {own}");
    }
}

#[test]
fn other_terms_or_another_starter_make_no_copy() {
    let own = copy("1 0-0-0 1: 5");
    for (key, value) in [("mark", "o"), ("opponent", "easy")] {
        let visitor = Match { settings: own.settings.with(key, value).unwrap(), ..own.clone() };
        assert_eq!(merge::standing(&visitor, &own), Unrelated);
    }
    let by_o = MoveHistory::of(Game::Classic, Mark::O, own.history().moves().map(|(_, mv)| mv));
    let visitor = Match { round: Round::new(RoundId(1), by_o, false), ..own.clone() };
    assert_eq!(merge::standing(&visitor, &own), Diverged);
}

#[test]
fn an_ending_is_missed_only_if_a_friend_went_on_by_one_round() {
    for (own, visitor, missed) in [
        ("1 0-0-0 1: 5", "1 0-0-1 2:", vec![Outcome::Loss]),
        ("1 1-0-0 2: 5", "1 1-1-0 3: 1", vec![Outcome::Draw]),
        ("1 0-0-0 1: 5", "1 1-0-1 3:", vec![Outcome::Win, Outcome::Loss]),
        ("1 0-0-0 1: 1 4 2 5 3", "1 1-0-0 2:", vec![]),
        ("1 0-0-0 1: 5", "2 1-0-0 2:", vec![]),
    ] {
        let found: Vec<_> =
            merge::missed_endings(&linked(own), &linked(visitor)).iter().map(|it| it.1).collect();
        assert_eq!(found, missed, "{visitor} to {own}");
    }
}

#[test]
fn the_present_copy_is_found_first_and_else_the_one_that_knows_most() {
    for (matches, found) in [
        ("1 0-0-0 1: 5, 1 0-0-0 1: 5 1 2", Some((0, Ahead))),
        ("2 0-0-0 9: 5, 1 0-0-0 1: 5, 1 0-0-0 1: 5 1 2", Some((2, Behind))),
        ("2 0-0-0 9: 5, 1 0-0-0 1: 5 1, 1 1-0-0 2:", Some((2, RoundsBehind))),
        ("1 0-0-0 1: 9, 2 0-0-0 9: 5 1", None),
    ] {
        assert_eq!(merge::find(&copy("1 0-0-0 1: 5 1"), matches_of(matches).all()), found, "{matches}");
    }
}

#[test]
fn help_that_either_copy_of_a_round_has_seen_stays() {
    for (helped, other) in [(" 5", " 5"), (" 5", " 5 1"), (" 5 1", " 5")] {
        let [mut helped, other] = [helped, other].map(|moves| copy(&format!("1 0-0-0 1:{moves}")));
        helped.round.note_help(true);
        assert!(
            merge::merged(&helped, &other).round.helped() && merge::merged(&other, &helped).round.helped()
        );
    }
    let mut last_round = copy("1 0-0-0 1: 1 4 2 5 3");
    last_round.round.note_help(true);
    assert!(!merge::merged(&last_round, &copy("1 1-0-0 2: 5")).round.helped());
}

#[test]
fn a_copy_that_is_behind_brings_neither_names_nor_terms() {
    let (mut own, mut visitor) = (copy("1 0-0-0 1: 5 1"), linked("1 0-0-0 1: 5"));
    own.take_seat(Player::One);
    visitor.names = [Some("Old".into()), Some("Older".into())];
    visitor.settings = visitor.settings.with("length", "2").unwrap();
    assert_eq!(merge::merged(&own, &visitor), Match { linked: true, ..own });
}

#[test]
fn the_kept_matches_take_in_all_play_that_only_the_other_holds() {
    let (a, b, c) = ("1 0-0-0 1: 5", "2 0-0-0 2: 5", "3 0-0-0 3: 5");
    let (a_on, b_on, a_else, restarted) = ("1 0-0-0 1: 5 1", "2 0-0-0 2: 5 1", "1 0-0-0 1: 9", "1 0-0-0 7:");
    type Written<'a> = &'a [&'a str];
    let table: [(&str, Written, Written, Written); 9] = [
        ("the present moves on", &[a], &[a_on], &[a_on]),
        ("but never back", &[a_on], &[a], &[a_on]),
        ("a kept match moves on", &[a, c, b], &[b_on], &[a, c, b_on]),
        ("but never back", &[a, b_on], &[b], &[a, b_on]),
        ("another line is kept", &[a, b], &[a_else], &[a, a_else, b]),
        ("an untouched match is not", &[a], &["2 0-0-0 2:"], &[a]),
        ("a kept match keeps its place", &[a, b], &[a, b, c], &[a, b, c]),
        ("a restart stands", &[restarted, a], &[restarted, a], &[restarted, a]),
        ("a kept line is not doubled", &[a_on, a_else], &[a_on, a_else], &[a_on, a_else]),
    ];
    for (rule, ours, theirs, merged) in table {
        let [ours, theirs, merged] = [ours, theirs, merged].map(|matches| matches_of(&matches.join(", ")));
        assert_eq!(ours.merged(theirs), merged, "{rule}");
    }
}

#[test]
fn merged_shelves_keep_to_the_limit() {
    let full = |ids: std::ops::Range<u32>| {
        matches_of(&ids.map(|id| format!("{id} 0-0-0 {id}: 5")).collect::<Vec<_>>().join(", "))
    };
    assert_eq!(full(0..11).merged(full(20..31)).kept.len(), MAX_KEPT);
}

#[test]
fn merged_profiles_keep_what_either_has_learnt() {
    let (mut ours, mut theirs) = (Profile::new(1), Profile::new(1));
    ours.finish_lesson("fork");
    theirs.finish_lesson("block");
    theirs.puzzles.count_solved();
    theirs.dailies.count_solved(Day(9));
    for merged in [ours.clone().merged(theirs.clone()), theirs.merged(ours)] {
        assert!(merged.has_done("fork") && merged.has_done("block") && !merged.has_done("morris"));
        assert_eq!((merged.puzzles.solved, merged.dailies.streak_on(Day(9))), (1, 1));
    }
}

#[test]
fn a_save_is_adopted_overwritten_or_merged_by_its_lineage() {
    let ours = Lineage { epoch: 5, revision: 20, ..Lineage::default() };
    // This tab's last save had the checksum 7.
    for (epoch, revision, ancestor, unsaved, expected) in [
        (5, 21, 7, false, Adopt),
        (5, 21, 7, true, MergeIntoTheirs),
        (5, 20, 8, false, MergeIntoTheirs),
        (5, 19, 8, false, MergeIntoOurs),
        (5, 19, 7, true, MergeIntoOurs),
        (5, 28, 8, false, MergeIntoTheirs),
        (5, 29, 8, false, Adopt),
        (5, 29, 8, true, MergeIntoTheirs),
        (6, 1, 8, true, Adopt),
        (4, 99, 7, false, Overwrite),
    ] {
        let theirs = Lineage { epoch, revision, ancestors: vec![ancestor], imported: false };
        assert_eq!(ours.reconciliation(&theirs, Some(7), unsaved), expected, "{theirs:?}, {unsaved}");
    }
    assert_eq!(Lineage::default().reconciliation(&Lineage::default(), None, false), Adopt);
}
