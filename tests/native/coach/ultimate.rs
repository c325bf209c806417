//! The coach in Ultimate, on reports from an exhaustive search in endgames and from seeded
//! estimates elsewhere.

use crate::board::{Mark, Move, Square, Squares};
use crate::coach::{Consequence, Evaluations, Hint, Mistake, MomentKind, Reason, Report};
use crate::games::{Assessment, Chance, Ending, Game, GameValue, Outcome, Position};
use crate::tests::nested::{Nested, board, boards_in};
use crate::tests::opponents::tactics::holds;
use crate::tests::support::{LINES, Played, after, pass_off, ultimate_games, ultimate_positions};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::collections::HashSet;
use std::mem::discriminant;

/// The value of a move, by trying everything that can follow it.
fn searched(position: &Position, mv: Move) -> GameValue {
    let next = position.after(mv);
    let replies = next.moves().into_iter().map(|reply| searched(&next, reply));
    let ended = || GameValue::now(Outcome::of(next.ending().unwrap(), next.turn()));
    let GameValue { outcome, plies, turns } =
        replies.max_by_key(|value| value.sort_key()).unwrap_or_else(ended);
    match !outcome {
        Outcome::Draw => GameValue::DRAW,
        outcome => GameValue { outcome, plies: plies + 1, turns: turns + u8::from(outcome == Outcome::Win) },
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
            let estimate = Assessment::Estimate(Chance::new(rng.random_range(30..70)));
            (mv, if is_endgame(position) { Assessment::Proven(searched(position, mv)) } else { estimate })
        };
        pass_off(&mut evaluations, position, position.moves().into_iter().map(evaluated).collect());
    }
    evaluations
}

/// A proof for the next position outranks an estimate for the move.
pub fn known_assessment(
    evaluations: &Evaluations,
    position: &Position,
    mv: Move,
    listed: Assessment,
) -> Assessment {
    let proof = evaluations.report(&position.after(mv)).map(|next| next.assessment().before(false));
    proof.filter(|proof| proof.proven().is_some() && listed.proven().is_none()).unwrap_or(listed)
}

/// Whether each line of boards through this one is closed to both sides by the other two.
pub fn is_useless(position: &Position, board: Square) -> bool {
    let is_closed = |line: Squares, side: Mark| (line - board).meets(position.closed() - position.won(side));
    LINES
        .iter()
        .filter(|line| line.contains(board))
        .all(|&it| is_closed(it, Mark::X) && is_closed(it, Mark::O))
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
            assert_eq!(report.assessment_of(hint.mv), Some(hint.assessment));
            assert!(
                report
                    .moves()
                    .iter()
                    .all(|(_, assessment)| assessment.sort_key() <= hint.assessment.sort_key())
            );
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
                Reason::Builds(line) | Reason::Spoils(line) => assert!(line.meets(hint.mv.arrivals())),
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
                let assessment = known_assessment(&evaluations, position, mv, listed);
                let top = evaluated
                    .iter()
                    .filter(|it| it.0 != mv)
                    .map(|(_, assessment)| assessment.sort_key())
                    .max();
                let mistake = Mistake::explain(position, mv, &evaluations);
                assert_eq!(mistake.is_none(), Some(assessment.sort_key()) >= top);
                let Some(mistake) = mistake else { continue };
                assert_eq!((mistake.assessment, Some(mistake.best.sort_key())), (assessment, top));
                let is_best = |&better: &Move| better != mv && evaluated.contains(&(better, mistake.best));
                assert!(!mistake.better.is_empty() && mistake.better.iter().all(is_best));
                let (next, proven) =
                    (position.after(mv), assessment.proven().map(|value| (value.outcome, value.turns)));
                let is_true = match mistake.consequence {
                    Consequence::Line(reply, line) => {
                        let (end, line) = (next.after(reply), boards_in(line));
                        next.check(reply).is_ok() && line.len() == 3 && end.won(next.turn()).includes(line)
                    }
                    Consequence::FreeMove(ref open) => {
                        open.len() > 1 && next.playable() == open.iter().map(|&it| board(it)).collect()
                    }
                    Consequence::GroupLost(ref moves, group, _) => {
                        let end = moves.iter().fold(next, |at, &mv| at.after(mv));
                        (end.won(next.turn()) - next.won(next.turn())).contains(board(group))
                    }
                    Consequence::UselessGroup(group) => is_useless(position, board(group)),
                    Consequence::Builds(reply, line) => {
                        line.contains(reply.target()) && !line.meets(next.held(position.turn()))
                    }
                    Consequence::LossIn(turns) => proven == Some((Outcome::Loss, turns)),
                    Consequence::WinIn(turns) => proven == Some((Outcome::Win, turns)),
                    Consequence::Draw => proven == Some((Outcome::Draw, 0)),
                    Consequence::Estimate(chance) => assessment == Assessment::Estimate(chance),
                    _ => false,
                };
                assert!(is_true, "{mistake:?} in {position:?}");
                consequences.insert(discriminant(&mistake.consequence));
            }
        }
    }
    assert_eq!(consequences.len(), 8);
}

#[test]
fn a_review_begins_at_the_losers_last_move_with_a_fair_chance() {
    let mut losses = 0;
    for played in ultimate_games(150) {
        let (Played { positions, moves }, ending) = (&played, played.last().ending().unwrap());
        let (Some(winner), evaluations) = (ending.winner(), evaluations_of(positions)) else { continue };
        let chance = |index: usize| {
            let (at, report) = (&positions[index], evaluations.report(&positions[index]).unwrap());
            let known = |&(mv, it): &(Move, Assessment)| {
                if mv == moves[index] { known_assessment(&evaluations, at, mv, it) } else { it }.percent()
            };
            report.moves().iter().map(known).max().unwrap()
        };
        let expected = (0..moves.len()).rfind(|&it| positions[it].turn() != winner && chance(it) >= 20);
        let review = played.review(ending, None);
        let first = review.first(&evaluations).unwrap().unwrap();
        assert_eq!((Some(first.index), first.kind), (expected, MomentKind::Decided));
        assert!(review.rest(expected, &evaluations).unwrap().0.len() <= 3);
        assert!(review.rest(expected, &evaluations_of(&positions[1..])).is_err());
        losses += 1;
    }
    assert!(losses > 100);
}

#[test]
fn a_resignation_is_never_called_early_against_a_proven_loss() {
    let mut early = 0;
    for mut played in ultimate_games(60) {
        played.positions.pop();
        played.moves.pop();
        let (last, evaluations) = (played.last(), evaluations_of(&played.positions));
        let first = played.review(Ending::Won(!last.turn()), None).first(&evaluations).unwrap().unwrap();
        if let (MomentKind::EndedEarly(left), true) = (first.kind, is_endgame(&last)) {
            let best = last.moves().into_iter().map(|mv| searched(&last, mv).outcome).max();
            assert!(best > Some(Outcome::Loss) && best == left.proven().map(|it| it.outcome));
            early += 1;
        }
    }
    assert!(early > 0);
}

#[test]
fn best_moves_make_no_moment_however_the_estimates_jump() {
    let mut evaluations = Evaluations::default();
    let played = Played::by(after(Game::Ultimate, ""), |position, ply| {
        let even = position.moves().into_iter().map(|mv| (mv, Assessment::Estimate(Chance::new(90))));
        pass_off(&mut evaluations, position, even.collect());
        position.moves().first().copied().filter(|_| ply < 10)
    });
    let review = played.review(Ending::Drawn, None);
    assert_eq!(
        (review.first(&evaluations), review.rest(None, &evaluations)),
        (Ok(None), Ok((vec![], vec![])))
    );
}

#[test]
fn the_later_moments_are_the_readers_own() {
    for played in ultimate_games(10) {
        let evaluations = evaluations_of(&played.positions);
        for reader in [Mark::X, Mark::O] {
            let (rest, _) = played.review(Ending::Drawn, Some(reader)).rest(None, &evaluations).unwrap();
            assert!(rest.len() == 4 && rest.iter().all(|it| played.positions[it.index].turn() == reader));
        }
    }
}

#[test]
fn a_report_that_evaluates_no_move_proves_nothing() {
    assert_eq!(Report::new(&after(Game::Ultimate, ""), Vec::new()).assessment().proven(), None);
}

#[test]
fn a_position_is_proven_only_if_no_unproven_move_could_turn_out_better() {
    let start = after(Game::Ultimate, "55");
    let [win, draw, loss] =
        [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|it| Assessment::Proven(GameValue::now(it)));
    let poor = Assessment::Estimate(Chance::new(20));
    for (first, others, proven) in
        [(win, poor, true), (draw, poor, false), (loss, poor, false), (draw, loss, true), (loss, loss, true)]
    {
        let assessments = std::iter::once(first).chain(std::iter::repeat(others));
        let report = Report::new(&start, start.moves().into_iter().zip(assessments).collect());
        assert_eq!(report.assessment().proven().is_some(), proven, "{first:?} beside {others:?}");
        assert_eq!(report.is_mistake(start.moves()[0]).is_some(), proven, "{first:?} beside {others:?}");
    }
}

#[test]
fn reports_of_only_the_best_move_prove_no_draw_and_still_give_a_review() {
    for played in ultimate_games(20) {
        let (full, mut brief) = (evaluations_of(&played.positions), Evaluations::default());
        for position in &played.positions {
            let best =
                full.report(position).unwrap().best().map(|(assessment, moves)| (moves[0], assessment));
            let report = Report::new(position, Vec::from_iter(best));
            let is_proven = report.assessment().proven().is_some_and(|value| value.outcome == Outcome::Draw);
            assert!(!is_proven || position.moves().len() <= 1);
            pass_off(&mut brief, position, Vec::from_iter(best));
        }
        let review = played.review(played.last().ending().unwrap(), None);
        assert!(review.first(&brief).unwrap().is_some() && review.rest(None, &brief).is_ok());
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
