//! Mistakes in the small games.

use super::definitions::{can_fork, cannot_stop, faces, is_won_by, must_block, winning_cells};
use crate::coach::{Consequence, Mistake};
use crate::games::{Assessment, Game, GameValue, Outcome, Position};
use crate::tests::support::{EVALUATIONS, after, children, everywhere};
use std::collections::HashSet;
use std::mem::discriminant;

fn is_true(position: &Position, mistake: &Mistake, value: GameValue) -> bool {
    let (me, next) = (position.turn(), position.after(mistake.mv));
    let replied = |&reply| {
        assert!(next.turn() != me && next.moves().contains(&reply));
        next.after(reply)
    };
    match &mistake.consequence {
        &Consequence::OwnLine(line) => is_won_by(&next, !me) && next.held(me).includes(line),
        Consequence::Line(reply, line) => {
            is_won_by(&replied(reply), !me) && replied(reply).held(!me).includes(*line)
        }
        Consequence::Threats(reply, threats) => {
            cannot_stop(&replied(reply), threats.squares) && faces(&replied(reply), threats)
        }
        Consequence::ForcedFork(reply, threats) => {
            let threatened = replied(reply);
            faces(&threatened, threats)
                && must_block(&threatened, threats.squares)
                && children(&threatened).all(|(_, then)| {
                    then.turn() != me && (can_fork(&then) || !winning_cells(&then, !me).is_empty())
                })
        }
        &Consequence::LossIn(turns) => (value.outcome, value.turns) == (Outcome::Loss, turns) && turns > 0,
        Consequence::Draw => value.outcome == Outcome::Draw,
        &Consequence::WinIn(turns) => {
            (value.outcome, value.turns) == (Outcome::Win, turns)
                && mistake.best.proven().is_some_and(|best| best.plies < value.plies)
        }
        _ => false,
    }
}

#[test]
fn every_move_that_is_not_best_is_explained_truly() {
    let mut consequences = HashSet::new();
    for (position, solution) in everywhere() {
        let best = solution.value(position);
        let mut better = position.moves();
        better.retain(|&mv| solution.value_of(position, mv) == best);
        for mv in position.moves() {
            let mistake = Mistake::explain(position, mv, &EVALUATIONS);
            assert_eq!(mistake.is_none(), better.contains(&mv));
            let Some(mistake) = mistake else { continue };
            let value = solution.value_of(position, mv);
            assert!(is_true(position, &mistake, value), "{mistake:?} in {position:?}");
            assert_eq!(
                (mistake.assessment, mistake.best),
                (Assessment::Proven(value), Assessment::Proven(best))
            );
            assert!(mistake.better == better);
            consequences.insert(discriminant(&mistake.consequence));
        }
    }
    assert_eq!(consequences.len(), 7, "each proven consequence comes up");
}

#[test]
fn a_win_in_one_is_advised_before_a_win_in_two() {
    let position = after(Game::Morris, "1 2 3 4 9 8");
    let mistake = Mistake::explain(&position, position.read("3-6").unwrap(), &EVALUATIONS).unwrap();
    assert_eq!(mistake.better, [position.read("3-5").unwrap()]);
    assert_eq!(mistake.best.proven().map(|best| (best.outcome, best.turns)), Some((Outcome::Win, 1)));
}
