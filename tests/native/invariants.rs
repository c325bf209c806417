//! What must hold in every position of every small game, and over seeded games of Ultimate.

use super::support::{children, everywhere, reachable, small_games, ultimate_games, ultimate_positions};
use crate::board::{Cells, Mark, Symmetry};
use crate::games::small::{Move, Position};
use crate::games::{self, Pieces, ultimate};
use std::collections::{HashMap, HashSet};

fn every_conceivable_move() -> Vec<games::Move> {
    let mut moves = HashSet::new();
    for a in Cells::ALL {
        moves.insert(Move::Place(a));
        for b in Cells::ALL - a {
            moves.insert(Move::Slide { from: a, to: b });
            moves.extend((Cells::ALL - a - b).into_iter().map(|c| Move::PlaceThree(Cells::from(a) | b | c)));
        }
    }
    let in_board = |board| Cells::ALL.into_iter().map(move |cell| ultimate::Move { board, cell });
    let nested = Cells::ALL.into_iter().flat_map(in_board).map(games::Move::Ultimate);
    moves.into_iter().map(games::Move::Small).chain(nested).collect()
}

#[test]
fn exactly_the_listed_moves_are_legal() {
    let candidates = every_conceivable_move();
    let small = everywhere().map(|(&position, _)| games::Position::Small(position));
    for position in small.chain(ultimate_positions(100).map(games::Position::Ultimate)) {
        let moves = position.moves();
        assert_eq!(moves.is_empty(), position.ending().is_some(), "{position:?}");
        assert_eq!(candidates.iter().filter(|&&mv| position.check(mv).is_ok()).count(), moves.len());
        assert!(moves.iter().map(games::Move::to_string).is_sorted_by(|a, b| a < b));
        assert!(moves.iter().all(|&mv| position.read(&mv.to_string()) == Ok(mv)));
    }
}

#[test]
fn a_move_changes_only_the_movers_marks_and_passes_the_turn_unless_it_traps() {
    for (position, _) in everywhere() {
        let (mover, rules) = (position.turn(), position.game().rules());
        for (mv, next) in children(position) {
            assert_eq!(next.held(!mover), position.held(!mover));
            assert!(next.held(mover).includes(mv.arrivals()) && !next.held(mover).meets(next.held(!mover)));
            assert!(rules.pieces == Pieces::Stay || next.held(mover).len() <= 3);
            let boxed_in = |from| next.targets(from).is_empty();
            let trapped = position.game().slides()
                && next.held(!mover).len() == 3
                && next.held(!mover).into_iter().all(boxed_in);
            assert_eq!(next.turn() == mover, trapped && next.ending().is_none());
        }
    }
}

#[test]
fn the_rules_are_the_same_turned_or_mirrored() {
    for (position, _) in everywhere() {
        for symmetry in [1, 4].map(Symmetry::nth) {
            let turned = position.turned(symmetry);
            assert_eq!((turned.ending(), turned.moves().len()), (position.ending(), position.moves().len()));
            for (mv, next) in children(position) {
                assert_eq!(turned.check(mv.turned(symmetry)), Ok(()));
                assert_eq!(turned.after(mv.turned(symmetry)), next.turned(symmetry));
            }
        }
    }
}

#[test]
fn an_index_stands_for_one_position_as_the_side_to_move_sees_it() {
    for game in small_games() {
        let mut seen = HashMap::new();
        for position in reachable(game) {
            let side = |mark: Mark| {
                position.held(mark).into_iter().map(|cell| (cell, position.life(cell))).collect()
            };
            let view: [Vec<_>; 2] = [side(position.turn()), side(!position.turn())];
            assert!(position.index() < Position::indexes(game));
            assert_eq!(*seen.entry(position.index()).or_insert(view.clone()), view);
        }
    }
}

#[test]
fn a_move_in_ultimate_adds_one_mark_and_passes_the_turn() {
    for position in ultimate_positions(30) {
        for mv in position.moves() {
            let (mover, next) = (position.turn(), position.after(mv));
            assert_eq!(next.turn(), !mover);
            for board in Cells::ALL {
                let added = if board == mv.board { mv.cell.into() } else { Cells::NONE };
                assert_eq!(next.held(board, mover), position.held(board, mover) | added);
                assert_eq!(next.held(board, !mover), position.held(board, !mover));
            }
        }
    }
}

#[test]
fn ultimate_is_the_same_turned_or_mirrored() {
    for played in ultimate_games(30) {
        for symmetry in Symmetry::all() {
            let turn = |mv| {
                let games::Move::Ultimate(ultimate::Move { board, cell }) = mv else { unreachable!() };
                games::Move::Ultimate(ultimate::Move {
                    board: symmetry.cell(board),
                    cell: symmetry.cell(cell),
                })
            };
            let mut turned = played.positions[0];
            for (&mv, next) in played.moves.iter().zip(&played.positions[1..]) {
                turned = turned.after(turn(mv));
                let expected: HashSet<_> = next.moves().into_iter().map(turn).collect();
                assert_eq!((turned.ending(), HashSet::from_iter(turned.moves())), (next.ending(), expected));
            }
        }
    }
}
