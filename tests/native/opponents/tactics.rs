//! The reasons given in Ultimate, for every move in the positions of seeded games.

use crate::board::{Cell, Cells, LINES};
use crate::games::ultimate::{Move, Position};
use crate::games::{self, Ending};
use crate::opponent::{Motive, Tactic, motive};
use crate::tests::support::ultimate_positions;
use std::collections::HashSet;
use std::mem::discriminant;

/// The boards that the side to move wins with one move or another.
fn boards_to_win(position: &Position) -> Cells {
    let me = position.turn();
    position.moves().into_iter().map(|mv| position.after(mv).won(me) - position.won(me)).collect()
}

fn boards_to_play(position: &Position) -> Cells {
    position.moves().into_iter().map(|mv| mv.board).collect()
}

pub fn holds(tactic: Tactic, position: &Position, mv: Move) -> bool {
    let (me, next) = (position.turn(), position.after(mv));
    let is_line = |line| LINES.contains(&line);
    let safe = next.moves().into_iter().all(|reply| next.after(reply).ending() != Some(Ending::Won(!me)));
    let blocks = |line: Cells| is_line(line) && line - position.held(mv.board, !me) == mv.cell.into();
    let confines = |board: Cell| board == mv.cell && boards_to_play(&next) == board.into();
    let mut others = position.moves().into_iter().map(|other| position.after(other));
    match tactic {
        Tactic::WinsGame(line) => {
            next.ending() == Some(Ending::Won(me)) && is_line(line) && next.won(me).includes(line)
        }
        Tactic::BlocksGame(line) => {
            is_line(line)
                && line - position.won(!me) == mv.board.into()
                && LINES.iter().any(|&line| blocks(line))
                && safe
        }
        Tactic::WinsBoard { board, line } => {
            next.won(me) - position.won(me) == board.into()
                && is_line(line)
                && next.held(board, me).includes(line)
        }
        Tactic::BlocksBoard { board, line } => {
            board == mv.board && blocks(line) && !boards_to_win(&next).contains(board)
        }
        Tactic::SendsHarmless(board) => {
            confines(board)
                && boards_to_win(&next).is_empty()
                && others.any(|other| !boards_to_win(&other).is_empty())
        }
        Tactic::AvoidsFreeMove(board) => {
            confines(board) && safe && others.any(|other| boards_to_play(&other).len() > 1)
        }
    }
}

#[test]
fn every_motive_is_true() {
    let (mut motives, mut tactics) = (HashSet::new(), HashSet::new());
    for position in ultimate_positions(90) {
        for mv in position.moves() {
            let (me, next) = (position.turn(), position.after(mv));
            let (mine, theirs) = (next.held(mv.board, me), next.held(mv.board, !me));
            let enters = |line: Cells| LINES.contains(&line) && line.contains(mv.cell);
            let motive = motive(&games::Position::Ultimate(position), games::Move::Ultimate(mv));
            let is_true = match motive {
                Motive::Tactic(tactic) => {
                    tactics.insert(discriminant(&tactic));
                    holds(tactic, &position, mv)
                }
                Motive::Attacks(line, marks) => {
                    enters(line) && !line.meets(theirs) && (line & mine).len() == marks && marks < 3
                }
                Motive::Defends(line) => enters(line) && line.meets(theirs) && (line & mine).len() == 1,
                Motive::Waits => next.won(me) == position.won(me),
                _ => false,
            };
            assert!(is_true, "{motive:?} for {mv:?} in {position:?}");
            motives.insert(discriminant(&motive));
        }
    }
    assert_eq!((motives.len(), tactics.len()), (4, 6));
}
