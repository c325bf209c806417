//! What every game has to keep to: in all of its positions if it is solved, and else over seeded games.

use super::support::{Played, children, reachable, seeded_games};
use crate::board::{Mark, Move, MoveKind, Squares, Symmetry};
use crate::games::{Ending, Game, Position};
use crate::opponent::Level;
use crate::{Position as PublicPosition, Solver};
use std::collections::{HashMap, HashSet};

/// Fewer on a large board, where each takes long.
fn games_to_try(game: Game, usual: u64) -> u64 {
    if game.rules().geometry.is_large() { usual / 10 } else { usual }
}

fn positions_of(game: Game) -> Vec<Position> {
    match game.rules().is_solvable {
        true => reachable(game).to_vec(),
        false => seeded_games(game, games_to_try(game, 60)).flat_map(|played| played.positions).collect(),
    }
}

fn positions() -> impl Iterator<Item = Position> {
    Game::all().flat_map(positions_of)
}

/// Of each kind, and also with squares that are not on the board. Those of several squares keep to the first ten.
fn conceivable_moves() -> Vec<Move> {
    let squares = || (0..=u8::MAX).map(crate::board::Square);
    let mut moves: HashSet<_> = squares().map(Move::Place).collect();
    for (a, b) in squares().take(10).flat_map(|a| squares().take(10).map(move |b| (a, b))) {
        moves.insert(Move::Slide { from: a, to: b });
        moves.extend(squares().take(10).filter(|&c| a < b && b < c).map(|c| Move::PlaceThree([a, b, c])));
    }
    moves.into_iter().collect()
}

#[test]
#[ignore = "slow"]
fn exactly_the_listed_moves_are_legal() {
    let candidates = conceivable_moves();
    for position in positions() {
        let moves = position.moves();
        assert_eq!(moves.is_empty(), position.ending().is_some(), "{position:?}");
        assert!(moves.iter().all(|&mv| position.check(mv).is_ok() && mv.kind() == position.move_kind()));
        assert_eq!(candidates.iter().filter(|&&mv| position.check(mv).is_ok()).count(), moves.len());
        let order = |mv: &Move| (mv.slide(), Vec::from_iter(mv.arrivals()));
        assert!(moves.iter().map(order).is_sorted_by(|a, b| a < b), "{position:?}");
    }
}

#[test]
fn the_short_lists_of_moves_are_legal_and_leave_out_no_win() {
    for position in positions() {
        let wins = |&mv: &Move| position.after(mv).ending() == Some(Ending::Won(position.turn()));
        for list in [position.finishing_moves(), position.likely_moves()] {
            assert!(list.iter().all(|&mv| position.check(mv).is_ok()));
            assert!(
                position.moves().iter().filter(|mv| wins(mv)).all(|mv| list.contains(mv)),
                "{position:?}"
            );
        }
        assert_eq!(position.likely_moves().is_empty(), position.ending().is_some());
    }
}

#[test]
fn a_written_move_reads_back() {
    for position in positions() {
        for mv in position.moves() {
            let written = position.geometry().write(mv);
            assert_eq!((position.read(&written), position.parse(&written)), (Ok(mv), Some(mv)));
        }
    }
}

#[test]
fn a_move_changes_only_the_movers_marks_and_passes_the_turn_unless_that_side_is_stuck() {
    for position in positions() {
        let mover = position.turn();
        for (mv, next) in children(&position) {
            let left = position.held(mover) - mv.squares();
            let kept = position.vanished_by(mv).map_or(left, |square| left - square);
            assert_eq!((next.held(mover), next.held(!mover)), (kept | mv.arrivals(), position.held(!mover)));
            assert!(!next.held(mover).meets(next.held(!mover)) && next.game() == position.game());
            assert!(position.vanished_by(mv).is_none_or(|square| position.life(square) == Some(1)));
            assert!(position.game().draws_by_rule() || next.held(mover).len() <= 3);
            let is_stuck = |other: Position| other.move_kind() == MoveKind::Slide && other.moves().is_empty();
            assert!(next.turn() != mover || next.ending().is_none() && next.passed().is_some_and(is_stuck));
        }
    }
}

#[test]
fn a_game_is_won_exactly_when_the_last_mover_holds_a_deciding_line() {
    for position in positions() {
        let (lines, last_mover, geometry) =
            (position.deciding_lines(), !position.turn(), position.geometry());
        let winner = if position.game().rules().line_loses { !last_mover } else { last_mover };
        assert_eq!(position.ending().and_then(Ending::winner), (!lines.is_empty()).then_some(winner));
        for line in lines {
            let groups = geometry.groups_in(line);
            let is_won = |&group| position.group_ending(group) == Some(Ending::Won(last_mover));
            let (length, is_held) = match groups.len() {
                0 => (line.len(), position.held(last_mover).includes(line)),
                count => (count, groups.iter().all(is_won)),
            };
            assert!(is_held && length >= position.game().rules().line_length, "{position:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_rules_are_the_same_turned_or_mirrored_and_whoever_starts() {
    for game in Game::all() {
        for (Played { positions, moves }, number) in seeded_games(game, games_to_try(game, 240)).zip(0..) {
            let turn = |mv| Symmetry::nth(number / 3).turn(mv, game.rules().geometry);
            let swapped = |ending| if let Ending::Won(mark) = ending { Ending::Won(!mark) } else { ending };
            let mut twin = Position::new(game, !positions[0].turn());
            for (&mv, next) in moves.iter().zip(&positions[1..]) {
                twin = twin.after(turn(mv));
                let expected: HashSet<_> = next.moves().into_iter().map(turn).collect();
                assert_eq!((twin.ending(), twin.turn()), (next.ending().map(swapped), !next.turn()));
                assert_eq!(HashSet::from_iter(twin.moves()), expected);
            }
        }
    }
}

#[test]
fn each_square_has_one_name_one_place_and_at_most_one_group() {
    for geometry in Game::all().map(|game| game.rules().geometry) {
        let all: Squares = geometry.squares().collect();
        assert_eq!(all.len(), (geometry.columns * geometry.rows) as usize);
        for (square, index) in geometry.squares().zip(0..) {
            let group = geometry.group_of(square);
            assert_eq!(geometry.place(square), (index % geometry.columns, index / geometry.columns));
            assert_eq!(geometry.named(&geometry.name(square)), Some(square));
            assert_eq!(geometry.member(group, geometry.number_in_group(square)), Some(square));
            assert!(geometry.members(group).contains(square));
        }
    }
}

#[test]
fn every_line_is_straight_and_never_wraps_round_an_edge() {
    for game in Game::all() {
        let (start, geometry) = (Position::new(game, Mark::X), game.rules().geometry);
        for square in geometry.squares() {
            for line in start.lines_through(square.into()) {
                let places: Vec<_> = line.into_iter().map(|square| geometry.place(square)).collect();
                let steps: HashSet<_> =
                    places.windows(2).map(|it| (it[1].0 - it[0].0, it[1].1 - it[0].1)).collect();
                assert!(line.contains(square) && line.len() == game.rules().line_length);
                assert!(steps.len() == 1 && steps.iter().all(|step| step.0.abs().max(step.1.abs()) == 1));
            }
        }
    }
}

#[test]
fn an_index_stands_for_one_position_as_the_side_to_move_sees_it() {
    for game in Game::all() {
        let mut seen = HashMap::new();
        for position in positions_of(game) {
            assert_eq!(position.index().is_some(), game.rules().is_solvable);
            let Some(index) = position.index() else { continue };
            let side = |mark| position.held(mark).into_iter().map(|it| (it, position.life(it))).collect();
            let view: [Vec<_>; 2] = [side(position.turn()), side(!position.turn())];
            assert_eq!(*seen.entry(index).or_insert(view.clone()), view);
        }
    }
}

#[test]
fn every_level_plays_a_legal_move_and_the_same_one_for_the_same_seed() {
    let mut solver = Solver::new();
    for game in Game::all() {
        let played = seeded_games(game, 1).next().unwrap();
        let position = PublicPosition(played.positions[played.moves.len() * 3 / 4]);
        assert_eq!(position.0.new_engine().is_none(), game.rules().is_solvable);
        for level in Level::all() {
            let mv = solver.choose(&position, level, 5).unwrap();
            assert!(position.moves().contains(&mv), "{level} at {game}");
            assert_eq!(Solver::new().choose(&position, level, 5), Ok(mv));
        }
    }
}
