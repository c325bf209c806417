//! Hints in the small games.

use super::definitions::{cannot_stop, faces, is_forked, is_won_by, must_block, winning_cells};
use crate::board::Move;
use crate::coach::{Evaluations, FalseLine, Hint, Reason};
use crate::games::{Assessment, Game, Outcome, Position, Solution};
use crate::tests::support::{EVALUATIONS, after, cell, cells, children, everywhere, lines, passed};
use std::collections::HashSet;
use std::mem::discriminant;

fn is_true(position: &Position, mv: Move, reason: &Reason, solution: &Solution) -> bool {
    let (me, next) = (position.turn(), position.after(mv));
    let outcome = |mv| solution.value_of(position, mv).outcome;
    match reason {
        Reason::WinsNow(line) => is_won_by(&next, me) && next.held(me).includes(*line),
        Reason::Forks(threats) => {
            is_forked(&next) && faces(&next, threats) && solution.value(position).turns == 2
        }
        Reason::Unstoppable(threats) => {
            cannot_stop(&next, threats.squares) && faces(&next, threats) && threats.squares.len() == 1
        }
        &Reason::Blocks(line) => {
            (line & position.held(!me)).len() == 2
                && (line & winning_cells(position, !me)).meets(mv.arrivals())
                && winning_cells(&next, !me).is_empty()
        }
        Reason::Traps => next.turn() == me,
        Reason::StopsFork(fork, threats) => {
            let feared = passed(position).after(*fork);
            is_forked(&feared)
                && faces(&feared, threats)
                && children(&next).all(|(_, then)| winning_cells(&then, !me).len() < 2)
        }
        Reason::OnlyMove => {
            outcome(mv) == Outcome::Draw
                && position.moves().into_iter().all(|other| other == mv || outcome(other) == Outcome::Loss)
        }
        Reason::Forces(threats) => faces(&next, threats) && must_block(&next, threats.squares),
        Reason::TooLate(threats) => {
            faces(position, threats) && threats.squares.len() > 1 && threats.squares.meets(mv.arrivals())
        }
        &Reason::Builds(line) => line.meets(mv.arrivals()) && !line.meets(position.held(!me)),
        &Reason::Spoils(line) => line.meets(mv.arrivals()) && line.meets(position.held(!me)),
        Reason::Tactic(_) | Reason::Harmless(_) | Reason::PreparesFork(..) | Reason::Attacks(_) => false,
        Reason::ForksLines(_) | Reason::OpensLine(_) | Reason::ClosesLine(_) | Reason::TakesFork(_) => false,
        Reason::Outlook => solution.value_of(position, mv) == solution.value(position),
    }
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let mut reasons = HashSet::new();
    for (position, solution) in everywhere() {
        let hint = Hint::find(position, &EVALUATIONS);
        assert_eq!(hint.is_none(), position.ending().is_some());
        let Some(hint) = hint else { continue };
        let (mv, me, value) = (hint.mv, position.turn(), solution.value(position));
        assert_eq!((solution.value_of(position, mv), hint.assessment), (value, Assessment::Proven(value)));
        assert!(is_true(position, mv, &hint.reason, solution), "{hint:?} in {position:?}");
        reasons.insert(discriminant(&hint.reason));

        let (seeming, held) = (position.held(me) | mv.arrivals(), position.after(mv).held(me));
        let mut lines = lines(position.game()).iter();
        let line = lines.find(|&&line| seeming.includes(line) && !held.includes(line));
        let expected = line.filter(|_| position.game() == Game::Vanishing).map(|&line| (line, line - held));
        assert_eq!(hint.false_line.map(|false_line| (false_line.line, false_line.vanishes.into())), expected);
    }
    assert_eq!(reasons.len(), 11, "each reason but a trap comes up");
}

/// In today's games a trap always wins, but never soonest, so no hint picks one.
#[test]
fn a_move_that_traps_is_explained_as_a_trap() {
    let position = after(Game::KitKatToe, "1 3 2 5 4");
    assert_eq!(Reason::immediate(&position, Move::Place(cell(7))), Some(Reason::Traps));
}

#[test]
fn a_threat_that_only_delays_a_fork_is_said_to_force_a_block() {
    let hint = Hint::find(&after(Game::Classic, "1 5 6 9"), &EVALUATIONS).unwrap();
    assert!(matches!(hint.reason, Reason::Forces(_)), "{hint:?}");
}

#[test]
fn a_line_that_loses_its_oldest_mark_is_a_false_line() {
    let false_line = FalseLine::of(&after(Game::Vanishing, "1 4 2 5 9 7"), Move::Place(cell(3)));
    assert_eq!(false_line, Some(FalseLine { line: cells("123"), vanishes: cell(1) }));
}

#[test]
fn there_is_no_hint_before_the_position_is_evaluated() {
    for game in [Game::Classic, Game::Ultimate] {
        assert_eq!(Hint::find(&after(game, ""), &Evaluations::default()), None);
    }
}
