//! The coach in Ultimate, on reports from an exhaustive search in endgames and from seeded
//! estimates elsewhere.

use super::reviews::check_missed;
use crate::board::{Mark, Move, Squares};
use crate::coach::{Conclusion, Consequence, Evaluations, Hint, Mistake, Reason, Report, Review};
use crate::games::{Chance, Ending, Game, Outcome, Position, Value, Worth};
use crate::tests::nested::{Nested, board, boards_in};
use crate::tests::opponents::tactics::holds;
use crate::tests::support::{Played, after, ultimate_games, ultimate_positions};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::collections::HashSet;
use std::mem::discriminant;

/// The value of a move, by trying everything that can follow it.
fn searched(position: &Position, mv: Move) -> Value {
    let next = position.after(mv);
    let replies = next.moves().into_iter().map(|reply| searched(&next, reply));
    let ended = || Value::now(Outcome::of(next.ending().unwrap(), next.turn()));
    let Value { outcome, plies, turns } = replies.max_by_key(|value| value.merit()).unwrap_or_else(ended);
    match !outcome {
        Outcome::Draw => Value::DRAW,
        outcome => Value { outcome, plies: plies + 1, turns: turns + u8::from(outcome == Outcome::Win) },
    }
}

fn is_endgame(position: &Position) -> bool {
    position.room() <= 8
}

pub fn evaluations_of(positions: &[Position]) -> Evaluations {
    let (mut evaluations, mut rng) =
        (Evaluations::default(), SmallRng::seed_from_u64(positions.len() as u64));
    for position in positions {
        let evaluated = |mv| {
            let estimate = Worth::Estimate(Chance::new(rng.random_range(30..70)));
            (mv, if is_endgame(position) { Worth::Exact(searched(position, mv)) } else { estimate })
        };
        evaluations.add_report(
            *position,
            Report::new(position, position.moves().into_iter().map(evaluated).collect()),
        );
    }
    evaluations
}

/// A proof for the next position outranks an estimate for the move.
pub fn known_worth(evaluations: &Evaluations, position: &Position, mv: Move, listed: Worth) -> Worth {
    let proof = evaluations.report(&position.after(mv)).map(|next| next.worth().before(false));
    proof.filter(|proof| proof.exact().is_some() && listed.exact().is_none()).unwrap_or(listed)
}

#[test]
fn a_hint_is_a_best_move_with_a_true_reason() {
    let mut tactics = HashSet::new();
    for Played { positions, moves } in ultimate_games(150) {
        let evaluations = evaluations_of(&positions);
        assert_eq!(Hint::find(&positions[moves.len()], &evaluations), None);
        for position in &positions[..moves.len()] {
            let (hint, report) =
                (Hint::find(position, &evaluations).unwrap(), evaluations.report(position).unwrap());
            assert_eq!(report.worth_of(hint.mv), Some(hint.worth));
            assert!(report.moves().iter().all(|(_, worth)| worth.merit() <= hint.worth.merit()));
            match hint.reason {
                Reason::Tactic(tactic) => {
                    assert!(holds(tactic, position, hint.mv), "{hint:?} in {position:?}");
                    tactics.insert(discriminant(&tactic));
                }
                Reason::Harmless(group) => {
                    let (board, next) = (board(group), position.after(hint.mv));
                    let takes_board = |reply| next.after(reply).won(next.turn()).contains(board);
                    assert!(next.playable() == board.into() && !next.moves().into_iter().any(takes_board));
                }
                _ => assert_eq!(hint.reason, Reason::Outlook),
            }
        }
    }
    assert_eq!(tactics.len(), 6, "each tactic comes up");
}

#[test]
fn only_a_proven_mistake_is_said_to_win_draw_or_lose() {
    let mut consequences = HashSet::new();
    for Played { positions, .. } in ultimate_games(150) {
        let evaluations = evaluations_of(&positions);
        for position in &positions {
            let evaluated = evaluations.report(position).unwrap().moves().to_vec();
            for &(mv, listed) in &evaluated {
                let worth = known_worth(&evaluations, position, mv, listed);
                let top = evaluated.iter().filter(|it| it.0 != mv).map(|(_, worth)| worth.merit()).max();
                let mistake = Mistake::explain(position, mv, &evaluations);
                assert_eq!(mistake.is_none(), Some(worth.merit()) >= top);
                let Some(mistake) = mistake else { continue };
                assert_eq!((mistake.worth, Some(mistake.best.merit())), (worth, top));
                let is_best = |&better: &Move| better != mv && evaluated.contains(&(better, mistake.best));
                assert!(!mistake.better.is_empty() && mistake.better.iter().all(is_best));
                let (next, proven) =
                    (position.after(mv), worth.exact().map(|value| (value.outcome, value.turns)));
                let is_true = match mistake.consequence {
                    Consequence::Line(reply, line) => {
                        let (end, line) = (next.after(reply), boards_in(line));
                        next.check(reply).is_ok() && line.len() == 3 && end.won(next.turn()).includes(line)
                    }
                    Consequence::LossIn(turns) => proven == Some((Outcome::Loss, turns)),
                    Consequence::WinIn(turns) => proven == Some((Outcome::Win, turns)),
                    Consequence::Draw => proven == Some((Outcome::Draw, 0)),
                    Consequence::Estimate(chance) => worth == Worth::Estimate(chance),
                    _ => false,
                };
                assert!(is_true, "{mistake:?} in {position:?}");
                consequences.insert(discriminant(&mistake.consequence));
            }
        }
    }
    assert_eq!(consequences.len(), 5);
}

#[test]
fn a_review_names_the_move_that_lost_or_else_the_largest_swing() {
    let (mut missed_wins, mut missed_blocks) = (0, 0);
    for played in ultimate_games(150) {
        let (Played { positions, moves }, ending) = (&played, played.last().ending().unwrap());
        let evaluations = evaluations_of(positions);
        let review = Review::of(positions, moves, ending, None, &evaluations).unwrap();
        let report = |index: usize| evaluations.report(&positions[index]).unwrap();
        let left = |index: usize| {
            let listed = report(index).worth_of(moves[index]).unwrap();
            known_worth(&evaluations, &positions[index], moves[index], listed).percent()
        };
        let cost = |index: usize| {
            let others = report(index).moves().to_vec().into_iter().filter(|it| it.0 != moves[index]);
            others.map(|(_, worth)| worth.percent()).max().unwrap_or(0).saturating_sub(left(index))
        };
        let Conclusion::Swing { index, mistake } = &review.conclusion else { panic!("{review:?}") };
        assert_eq!(
            Some(*index),
            (0..moves.len()).max_by_key(|&index| (left(index) == 0 && cost(index) >= 10, cost(index)))
        );
        assert_eq!((mistake.mv, review.index()), (moves[*index], Some(*index)));
        assert_eq!(mistake.best.percent() - mistake.worth.percent(), cost(*index));
        check_missed(&played, &review);
        missed_wins += usize::from(review.missed_win.is_some());
        missed_blocks += usize::from(review.missed_block.is_some());
        assert_eq!(Review::of(positions, moves, ending, None, &evaluations_of(&positions[1..])), None);
    }
    assert!(missed_wins > 0 && missed_blocks > 0);
}

#[test]
fn a_resignation_is_called_early_only_against_a_proven_result() {
    let mut early = 0;
    for Played { mut positions, mut moves } in ultimate_games(60) {
        positions.pop();
        moves.pop();
        let (last, evaluations) = (positions[moves.len()], evaluations_of(&positions));
        let conclusion =
            Review::of(&positions, &moves, Ending::Won(!last.turn()), None, &evaluations).unwrap().conclusion;
        let outcome = || last.moves().into_iter().map(|mv| searched(&last, mv).outcome).max().unwrap();
        match is_endgame(&last).then(outcome) {
            None | Some(Outcome::Loss) => assert!(matches!(conclusion, Conclusion::Swing { .. })),
            Some(outcome) => {
                let best = if outcome == Outcome::Win { Ending::Won(last.turn()) } else { Ending::Drawn };
                assert_eq!(conclusion, Conclusion::EndedEarly { moves: moves.len(), best });
                early += 1;
            }
        }
    }
    assert!(early > 0);
}

#[test]
fn best_moves_make_no_swing_however_the_estimates_jump() {
    let start = after(Game::Ultimate, "");
    let mut evaluations = Evaluations::default();
    let played = Played::by(start, |position, ply| {
        let even = position.moves().into_iter().map(|mv| (mv, Worth::Estimate(Chance::new(90))));
        evaluations.add_report(*position, Report::new(position, even.collect()));
        position.moves().first().copied().filter(|_| ply < 10)
    });
    let review =
        Review::of(&played.positions, &played.moves, Ending::Won(Mark::X), None, &evaluations).unwrap();
    assert_eq!((review.index(), review.conclusion), (None, Conclusion::Steady));
}

#[test]
fn a_review_leads_with_the_readers_own_largest_slip() {
    let mut differing = 0;
    for Played { positions, moves } in ultimate_games(10) {
        let (evaluations, ending) = (evaluations_of(&positions), positions[moves.len()].ending().unwrap());
        let index =
            |reader| Review::of(&positions, &moves, ending, reader, &evaluations).unwrap().index().unwrap();
        for reader in [Mark::X, Mark::O] {
            assert_eq!(positions[index(Some(reader))].turn(), reader);
            differing += usize::from(index(Some(reader)) != index(None));
        }
    }
    assert_eq!(differing, 10, "for one of the two readers it is the largest of the game");
}

#[test]
fn a_report_that_evaluates_no_move_proves_nothing() {
    assert_eq!(Report::new(&after(Game::Ultimate, ""), Vec::new()).worth().exact(), None);
}

#[test]
fn a_position_is_proven_only_if_no_unproven_move_could_turn_out_better() {
    let start = after(Game::Ultimate, "55");
    let [win, draw, loss] =
        [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|it| Worth::Exact(Value::now(it)));
    let poor = Worth::Estimate(Chance::new(20));
    for (first, others, proven) in
        [(win, poor, true), (draw, poor, false), (loss, poor, false), (draw, loss, true), (loss, loss, true)]
    {
        let worths = std::iter::once(first).chain(std::iter::repeat(others));
        let report = Report::new(&start, start.moves().into_iter().zip(worths).collect());
        assert_eq!(report.worth().exact().is_some(), proven, "{first:?} beside {others:?}");
        assert_eq!(report.is_mistake(start.moves()[0]).is_some(), proven, "{first:?} beside {others:?}");
    }
}

#[test]
fn reports_of_only_the_best_move_prove_no_draw_and_still_give_a_review() {
    for Played { positions, moves } in ultimate_games(20) {
        let (full, mut brief) = (evaluations_of(&positions), Evaluations::default());
        for position in &positions {
            let best = full.report(position).unwrap().best().map(|(worth, moves)| (moves[0], worth));
            let report = Report::new(position, Vec::from_iter(best));
            let is_proven = report.worth().exact().is_some_and(|value| value.outcome == Outcome::Draw);
            assert!(!is_proven || position.moves().len() <= 1);
            brief.add_report(*position, report);
        }
        let review =
            Review::of(&positions, &moves, positions[moves.len()].ending().unwrap(), None, &brief).unwrap();
        let Conclusion::Swing { index, mistake } = review.conclusion else { panic!("{review:?}") };
        let listed = brief.report(&positions[index]).unwrap().worth_of(mistake.mv);
        assert!(listed.is_none() || mistake.worth.exact().is_some());
        assert_eq!(
            mistake.worth.percent(),
            100 - brief.report(&positions[index + 1]).unwrap().worth().percent()
        );
    }
}

#[test]
fn the_reports_on_a_round_that_fills_the_largest_board_are_all_kept() {
    let positions: HashSet<_> = ultimate_positions(10).collect();
    let positions: Vec<_> = positions.into_iter().take(Squares::CAPACITY + 1).collect();
    let evaluations = evaluations_of(&positions);
    assert!(
        positions.len() > Squares::CAPACITY && positions.iter().all(|it| evaluations.report(it).is_some())
    );
}
