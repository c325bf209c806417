//! The solver, against searches that share none of its code.

use super::support::{children, everywhere, reachable, small_games, solution, walk, written};
use crate::board::Mark;
use crate::games::{Ending, Game, Outcome, Position, Retrograde};
use std::collections::HashMap;

/// Who wins each position and in how many plies, by the definition: in `n` plies the side to move
/// wins if some move wins in fewer, and loses if every move loses in fewer.
fn by_definition(game: Game) -> HashMap<Position, (Mark, u8)> {
    let mut known = HashMap::new();
    for plies in 0.. {
        let winner = |position: &Position| match position.ending() {
            Some(Ending::Won(mark)) => Some(mark),
            Some(Ending::Drawn) => None,
            None => {
                let winners: Vec<_> =
                    children(position).map(|(_, next)| known.get(&next).map(|&(mark, _)| mark)).collect();
                let mover = position.turn();
                let wins = winners.contains(&Some(mover)).then_some(mover);
                wins.or(winners.iter().all(|&winner| winner == Some(!mover)).then_some(!mover))
            }
        };
        let open = reachable(game).iter().filter(|position| !known.contains_key(*position));
        let found: Vec<_> =
            open.filter_map(|position| Some((*position, (winner(position)?, plies)))).collect();
        if found.is_empty() {
            break;
        }
        known.extend(found);
    }
    known
}

#[test]
fn every_value_agrees_with_a_plain_search() {
    for game in small_games() {
        let expected = by_definition(game);
        for position in reachable(game) {
            let value = solution(game).value(position);
            let winner = match value.outcome {
                Outcome::Win => Some((position.turn(), value.plies)),
                Outcome::Loss => Some((!position.turn(), value.plies)),
                Outcome::Draw => None,
            };
            assert_eq!(winner, expected.get(position).copied(), "{position:?}");
        }
    }
}

#[test]
fn win_in_n_is_kept_against_any_defence_and_cannot_be_bettered() {
    for (position, solution) in everywhere().filter(|(position, _)| position.ending().is_none()) {
        let value = solution.value(position);
        let values = position.moves().into_iter().map(|mv| solution.value_of(position, mv));
        let turns = values.filter(|of_move| of_move.outcome == value.outcome).map(|of_move| of_move.turns);
        let expected = if value.outcome == Outcome::Win { turns.min() } else { turns.max() };
        assert_eq!(Some(value.turns), expected, "{position:?}");
        assert_eq!(solution.best_value(position, &position.moves()), Some(value), "{position:?}");
    }
}

#[test]
fn solving_in_slices_gives_the_same_solution() {
    let mut search = Retrograde::new(Game::Morris);
    let slices = std::iter::repeat_with(|| search.advance(7)).take_while(|done| !done).count();
    let (sliced, whole) = (search.finish(), solution(Game::Morris));
    assert!(slices > 100);
    assert!(reachable(Game::Morris).iter().all(|position| sliced.value(position) == whole.value(position)));
}

#[test]
fn positions_are_ordered_by_their_paths() {
    for game in small_games() {
        let solution = solution(game);
        let key = |position: Position| {
            let path = solution.path(&position);
            assert_eq!(path.iter().fold(Position::new(game, Mark::X), |at, &mv| at.after(mv)), position);
            (path.len(), path.iter().map(|&mv| written(&position, mv)).collect::<Vec<_>>())
        };
        assert!(solution.positions().map(key).is_sorted_by(|a, b| a < b));
    }
}

/// A position that the solver had not listed would have no path, and would read as a draw.
#[test]
fn every_position_is_listed_whoever_starts() {
    for game in small_games() {
        for starter in [Mark::X, Mark::O] {
            assert!(
                walk(game, starter)[1..].iter().all(|position| !solution(game).path(position).is_empty())
            );
        }
    }
}
