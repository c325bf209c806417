//! The reasons given in Ultimate, for every move in the positions of seeded games.

use crate::board::{Move, Square, Squares};
use crate::games::tactics::Tactic;
use crate::games::{Ending, Position};
use crate::opponent::{Motive, motive};
use crate::tests::nested::{Nested, board, boards_in, cells_in, split};
use crate::tests::support::{LINES, ultimate_positions};
use std::collections::HashSet;
use std::mem::discriminant;

/// The boards that the side to move wins with one move or another.
fn boards_to_win(position: &Position) -> Squares {
    let me = position.turn();
    position.moves().into_iter().map(|mv| position.after(mv).won(me) - position.won(me)).collect()
}

pub fn holds(tactic: Tactic, position: &Position, mv: Move) -> bool {
    let (me, next, (here, cell)) = (position.turn(), position.after(mv), split(mv));
    let is_line = |line| LINES.contains(&line);
    let safe = next.moves().into_iter().all(|reply| next.after(reply).ending() != Some(Ending::Won(!me)));
    let blocks = |line: Squares| is_line(line) && line - position.held_in(here, !me) == cell.into();
    let confines = |board: Square| board == cell && next.playable() == board.into();
    let mut others = position.moves().into_iter().map(|other| position.after(other));
    match tactic {
        Tactic::WinsGame(line) => {
            let line = boards_in(line);
            next.ending() == Some(Ending::Won(me)) && is_line(line) && next.won(me).includes(line)
        }
        Tactic::BlocksGame(line) => {
            let line = boards_in(line);
            is_line(line)
                && line - position.won(!me) == here.into()
                && LINES.iter().any(|&line| blocks(line))
                && safe
        }
        Tactic::WinsGroup { group, line } => {
            let (board, line) = (board(group), cells_in(here, line));
            next.won(me) - position.won(me) == board.into()
                && is_line(line)
                && next.held_in(board, me).includes(line)
        }
        Tactic::BlocksGroup { group, line } => {
            let (board, line) = (board(group), cells_in(here, line));
            board == here && blocks(line) && !boards_to_win(&next).contains(board)
        }
        Tactic::SendsHarmless(group) => {
            confines(board(group))
                && boards_to_win(&next).is_empty()
                && others.any(|other| !boards_to_win(&other).is_empty())
        }
        Tactic::AvoidsFreeMove(group) => {
            confines(board(group)) && safe && others.any(|other| other.playable().len() > 1)
        }
    }
}

#[test]
fn every_motive_is_true() {
    let (mut motives, mut tactics) = (HashSet::new(), HashSet::new());
    for position in ultimate_positions(90) {
        for mv in position.moves() {
            let (me, next, (here, cell)) = (position.turn(), position.after(mv), split(mv));
            let (mine, theirs) = (next.held_in(here, me), next.held_in(here, !me));
            let enters = |line: Squares| LINES.contains(&line) && line.contains(cell);
            let motive = motive(&position, mv);
            let is_true = match motive {
                Motive::Tactic(tactic) => {
                    tactics.insert(discriminant(&tactic));
                    holds(tactic, &position, mv)
                }
                Motive::Attacks(line, marks) => {
                    let line = cells_in(here, line);
                    enters(line) && !line.meets(theirs) && (line & mine).len() == marks && marks < 3
                }
                Motive::Defends(line, _) => {
                    let line = cells_in(here, line);
                    enters(line) && line.meets(theirs) && (line & mine).len() == 1
                }
                Motive::Waits => next.won(me) == position.won(me),
                _ => false,
            };
            assert!(is_true, "{motive:?} for {mv:?} in {position:?}");
            motives.insert(discriminant(&motive));
        }
    }
    assert_eq!((motives.len(), tactics.len()), (4, 6));
}
