//! Which moments a review picks in the small games.

use crate::board::Mark;
use crate::coach::{Evaluations, KeyMoment, MomentKind};
use crate::games::{Ending, Game, Outcome, Position};
use crate::opponent::Level;
use crate::tests::support::{EVALUATIONS, Played, small_games, solution};
use std::collections::HashSet;
use std::mem::discriminant;

fn outcome(position: &Position) -> Outcome {
    solution(position.game()).value(position).outcome
}

/// Each moment is checked against how best play would end before and after its move.
fn checked(played: &Played, ending: Ending) -> Vec<KeyMoment> {
    let (Played { positions, moves }, review) = (played, played.review(ending, None));
    let left = |index: usize| solution(positions[0].game()).value_of(&positions[index], moves[index]);
    let first = review.first(&EVALUATIONS).unwrap();
    let (rest, mistakes) = review.rest(first.as_ref().map(|it| it.index), &EVALUATIONS).unwrap();
    let lowered: Vec<_> = (0..moves.len()).filter(|&it| left(it).outcome < outcome(&positions[it])).collect();
    assert!(mistakes.iter().map(|it| it.index).eq(lowered.iter().copied()), "{played:?}");
    match ending.winner() {
        Some(winner) => {
            let has_draw =
                |&it: &usize| positions[it].turn() != winner && outcome(&positions[it]) > Outcome::Loss;
            let expected = (0..moves.len()).rfind(has_draw);
            assert!(expected.is_none() || expected == first.as_ref().map(|it| it.index), "{played:?}");
            assert!(first.iter().all(|it| positions[it.index].turn() != winner));
        }
        None => assert_eq!(first.is_none(), lowered.is_empty()),
    }
    let moments: Vec<_> = first.into_iter().chain(rest).collect();
    assert!(
        moments.len() <= 4
            && HashSet::<_>::from_iter(moments.iter().map(|it| it.index)).len() == moments.len()
    );
    for KeyMoment { index, kind, mistake } in &moments {
        let (best, left) = (solution(positions[0].game()).value(&positions[*index]), left(*index));
        let is_true = match kind {
            MomentKind::Decided => left.outcome == Outcome::Loss,
            MomentKind::EndedEarly(_) => played.last().ending().is_none(),
            MomentKind::Mistake => left.outcome < best.outcome,
            MomentKind::MissedWin => best.outcome == Outcome::Win && left != best,
            MomentKind::Hastened => left.outcome == Outcome::Loss && left.plies < best.plies,
            MomentKind::BestMove => left.outcome == best.outcome,
        };
        assert!(is_true && mistake.mv == moves[*index], "{kind:?} at {index} of {played:?}");
    }
    moments
}

#[test]
fn whole_rounds_are_reviewed_truly() {
    let mut themes = HashSet::new();
    for game in small_games() {
        for (seed, level) in (0..60).zip([Level::Easy, Level::Hard, Level::Perfect].into_iter().cycle()) {
            let mut played = Played::between(game, [level; 2], seed);
            let mut moments = checked(&played, played.last().ending().unwrap_or(Ending::Drawn));
            played.positions.pop();
            played.moves.pop();
            moments.extend(checked(&played, Ending::Won(!played.last().turn())));
            themes.extend(moments.iter().map(|it| discriminant(&it.kind)));
        }
    }
    assert_eq!(themes.len(), 6, "each theme comes up");
}

fn walkthrough(game: Game, moves: &str, winner: Mark) -> Vec<(usize, MomentKind)> {
    let moments = checked(&Played::written(game, moves), Ending::Won(winner));
    moments.iter().map(|it| (it.index + 1, it.kind)).collect()
}

#[test]
fn a_round_lost_from_the_start_begins_at_the_costliest_move_and_then_asks_for_the_block() {
    assert_eq!(
        walkthrough(Game::Vanishing, "4 8 5 9 6", Mark::X)[..2],
        [(2, MomentKind::Decided), (4, MomentKind::Hastened)]
    );
}

#[test]
fn a_row_made_in_misere_while_safe_cells_remained_has_a_moment() {
    let moments = walkthrough(Game::Misere, "1 5 2 9 3", Mark::O);
    assert!(moments.iter().any(|&(number, _)| number == 5), "{moments:?}");
}

#[test]
fn the_longest_round_is_reviewed() {
    let moves = format!("1 3 5 4 9 8 {}", "1-2 8-7 2-1 7-8 ".repeat(2498));
    checked(&Played::written(Game::KitKatToe, &moves), Ending::Drawn);
}

#[test]
fn there_is_no_review_without_a_solution() {
    let review = Played::written(Game::Classic, "1 5").review(Ending::Drawn, None);
    assert!(review.first(&Evaluations::default()).is_err());
}
