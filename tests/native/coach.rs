//! The coach tells the truth, in every position of every game.

use super::support::{after, children, everywhere};
use crate::board::{Cells, Mark};
use crate::coach::{Consequence, Hint, Mistake, Reason};
use crate::rules::{Ending, Game, Move, Position};
use crate::solver::{Outcome, Solution};
use std::collections::HashSet;
use std::mem::discriminant;

fn is_won_by(position: &Position, mark: Mark) -> bool {
    position.ending() == Some(Ending::Won(mark))
}

/// The cells on which `mark` can win with one move, if the turn were its own.
fn winning_cells(position: &Position, mark: Mark) -> Cells {
    let own_turn = if position.turn() == mark { *position } else { position.passed() };
    children(&own_turn).filter(|(_, next)| is_won_by(next, mark)).map(|(mv, _)| mv.arrivals()).collect()
}

/// Whether the side to move has to face two threats, and loses whatever it does.
fn is_forked(position: &Position) -> bool {
    let attacker = !position.turn();
    let falls =
        |(_, next): (Move, Position)| next.turn() == attacker && !winning_cells(&next, attacker).is_empty();
    position.ending().is_none()
        && winning_cells(position, attacker).len() > 1
        && children(position).all(falls)
}

fn cannot_stop(position: &Position, cells: Cells) -> bool {
    let attacker = !position.turn();
    winning_cells(position, attacker) == cells
        && children(position)
            .all(|(_, next)| next.turn() == attacker && winning_cells(&next, attacker).meets(cells))
}

fn can_fork(position: &Position) -> bool {
    children(position).any(|(_, next)| next.turn() != position.turn() && is_forked(&next))
}

fn is_true(position: &Position, hint: Hint, solution: &Solution) -> bool {
    let (me, mv, next) = (position.turn(), hint.mv, position.after(hint.mv));
    let outcome = |mv| solution.value_of(position, mv).outcome;
    match hint.reason {
        Reason::WinsNow(line) => is_won_by(&next, me) && next.held(me).includes(line),
        Reason::Forks(cells) => {
            is_forked(&next) && winning_cells(&next, me) == cells && hint.value.turns == 2
        }
        Reason::Unstoppable(cell) => cannot_stop(&next, cell) && cell.len() == 1,
        Reason::Blocks(line) => {
            (line & position.held(!me)).len() == 2
                && (line & winning_cells(position, !me)).meets(mv.arrivals())
                && winning_cells(&next, !me).is_empty()
        }
        Reason::Traps => next.turn() == me,
        Reason::StopsFork(fork) => is_forked(&position.passed().after(fork)) && !can_fork(&next),
        Reason::OnlyMove => {
            position.moves().into_iter().all(|other| (outcome(other) == Outcome::Loss) == (other != mv))
        }
        Reason::Forces(cell) => {
            let answered = |(reply, then): (Move, Position)| {
                reply.arrivals().meets(cell) || !winning_cells(&then, me).is_empty()
            };
            winning_cells(&next, me) == cell && children(&next).all(answered)
        }
        Reason::Outlook => solution.value_of(position, mv) == hint.value,
    }
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let mut reasons = HashSet::new();
    for (position, solution) in everywhere() {
        let hint = Hint::find(position, solution);
        assert_eq!(hint.is_none(), position.ending().is_some());
        let Some(hint) = hint else { continue };
        assert_eq!(solution.value_of(position, hint.mv), solution.value(position));
        assert!(is_true(position, hint, solution), "{hint:?} in {position:?}");
        reasons.insert(discriminant(&hint.reason));
    }
    assert_eq!(reasons.len(), 8, "each reason but a trap comes up");
}

/// In today's games a trap always wins, but never soonest, so no hint picks one.
#[test]
fn a_move_that_traps_is_explained_as_a_trap() {
    let position = after(Game::KitKatToe, "1 3 2 5 4");
    assert_eq!(Reason::at_a_glance(&position, position.read("7").unwrap()), Some(Reason::Traps));
}

#[test]
fn every_mistake_is_explained_truly() {
    let mut consequences = HashSet::new();
    for (position, solution) in everywhere() {
        let me = position.turn();
        for (mv, next) in children(position).filter(|&(mv, _)| solution.is_mistake(position, mv)) {
            let (mistake, value) =
                (Mistake::explain(position, mv, solution), solution.value_of(position, mv));
            let is_true = match mistake.consequence {
                Consequence::OwnLine(line) => is_won_by(&next, !me) && next.held(me).includes(line),
                Consequence::Line(reply, line) => {
                    is_won_by(&next.after(reply), !me) && next.after(reply).held(!me).includes(line)
                }
                Consequence::Threats(reply, cells) => cannot_stop(&next.after(reply), cells),
                Consequence::ForcedFork(reply) => children(&next.after(reply)).all(|(_, then)| {
                    then.turn() != me && (can_fork(&then) || !winning_cells(&then, !me).is_empty())
                }),
                Consequence::LossIn(turns) => (value.outcome, value.turns) == (Outcome::Loss, turns),
                Consequence::Draw => value.outcome == Outcome::Draw,
                Consequence::WinIn(_) => false,
            };
            assert!(is_true, "{mistake:?} in {position:?}");
            assert!(!mistake.better.is_empty() && mistake.missed > value.outcome);
            assert!(
                mistake.better.iter().all(|&mv| solution.value_of(position, mv).outcome == mistake.missed)
            );
            consequences.insert(discriminant(&mistake.consequence));
        }
    }
    assert_eq!(consequences.len(), 6, "each consequence of a mistake comes up");
}
