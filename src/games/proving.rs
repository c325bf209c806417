//! Best play in a puzzle of a game that is not solved, where one side has to win within so many moves.

use super::alpha_beta::budget::Budget;
use super::{Assessment, Effort, Ending, Engine, GameValue, Outcome, Position};
use crate::board::{Mark, Move};
use crate::prelude::*;

/// Whether `winner` has won, or can within so many moves. `None` if the budget runs out.
pub fn wins_within(
    engine: &mut dyn Engine,
    position: &Position,
    (winner, turns): (Mark, u8),
    budget: &mut Budget,
) -> Option<bool> {
    match position.ending() {
        Some(ending) => Some(ending == Ending::Won(winner)),
        None => engine.forces_win(position, winner, turns, budget),
    }
}

/// The best move and its worth, where `winner` has so many moves left. That is the quickest win or the longest
/// defence, whose length is then exact. If there is no win in time, it is a reply that shows as much.
pub fn best_move(
    engine: &mut dyn Engine,
    position: &Position,
    winner: Mark,
    turns: u8,
) -> Option<(Move, Assessment)> {
    let (by_mover, mut listed) = (position.turn() == winner, engine.evaluate(position, Effort::USUAL).moves);
    listed.sort_by_key(|(_, assessment)| core::cmp::Reverse(assessment.sort_key()));
    let moves: Vec<_> = listed.iter().map(|&(mv, _)| mv).chain(position.moves()).collect();
    let mut wins_after = |mv, turns: u8| {
        let left = turns - u8::from(by_mover);
        wins_within(engine, &position.after(mv), (winner, left), &mut Budget::of(u64::MAX)) == Some(true)
    };
    let exact = |outcome, turns: u8| {
        Assessment::Proven(GameValue { outcome, plies: 2 * turns - u8::from(by_mover), turns })
    };
    if by_mover {
        let quickest =
            |turns| Some((*moves.iter().find(|&&mv| wins_after(mv, turns))?, exact(Outcome::Win, turns)));
        return (1..=turns).find_map(quickest);
    }
    let mut longest = (*moves.first()?, 1);
    for &mv in &moves {
        while longest.1 <= turns && !wins_after(mv, longest.1) {
            longest = (mv, longest.1 + 1);
        }
    }
    // If the reply lasts too long, only the engine's own search can tell whether it loses in the end.
    Some((longest.0, if longest.1 <= turns { exact(Outcome::Loss, longest.1) } else { listed.first()?.1 }))
}
