//! What a move in Ultimate does at once.

use super::UltimatePosition;
use super::position::{group, in_board, lines_in, split, whole_boards};
use crate::board::Move;
use crate::games::Family;
use crate::games::cells::{Cell, Cells, LINES};
use crate::games::tactics::Tactic;

/// The first tactic that is true of a legal move.
pub fn tactic(position: &UltimatePosition, mv: Move) -> Option<Tactic> {
    let (me, (board, cell), next) = (position.turn(), split(mv.target()), position.next(mv));
    let exposed = winnable(&next);
    let game_line = |board: Cell| lines_in(position.won(!me) | board).next();
    let safe = exposed.into_iter().all(|board| game_line(board).is_none());
    let blocked = lines_in(position.cells(board, !me) | cell).next();
    let another = |allows: &dyn Fn(&UltimatePosition) -> bool| {
        position.moves().into_iter().any(|other| allows(&position.next(other)))
    };
    if let Some(line) = lines_in(next.won(me)).next() {
        Some(Tactic::WinsGame(whole_boards(line)))
    } else if let Some(line) = blocked.and(game_line(board)).filter(|_| safe) {
        Some(Tactic::BlocksGame(whole_boards(line)))
    } else if let Some(line) = lines_in(next.cells(board, me)).next() {
        Some(Tactic::WinsGroup { group: group(board), line: in_board(board, line) })
    } else if let Some(line) = blocked.filter(|_| !exposed.contains(board)) {
        Some(Tactic::BlocksGroup { group: group(board), line: in_board(board, line) })
    } else if exposed.is_empty() && another(&|next| !winnable(next).is_empty()) {
        next.sent_to().map(Tactic::SendsHarmless)
    } else {
        next.sent_to().filter(|_| safe && another(&is_free)).map(Tactic::AvoidsFreeMove)
    }
}

/// What a move gains, less what it offers the other side.
pub fn gain(position: &UltimatePosition, mv: Move) -> i32 {
    let (me, (board, cell), next) = (position.turn(), split(mv.target()), position.next(mv));
    let wins_board = next.won(me) != position.won(me);
    let blocks_board = lines_in(position.cells(board, !me) | cell).next().is_some();
    let offers_board = !winnable(&next).is_empty();
    4 * i32::from(wins_board) + i32::from(blocks_board)
        - 3 * i32::from(offers_board)
        - i32::from(is_free(&next))
}

/// The boards that the side to move can win with this move.
fn winnable(position: &UltimatePosition) -> Cells {
    let is_winnable = |&board: &Cell| {
        let (held, empty) = (position.cells(board, position.turn()), position.empty(board));
        LINES.iter().any(|&line| (line - held).len() == 1 && line.meets(empty))
    };
    position.playable().into_iter().filter(is_winnable).collect()
}

/// Whether the side to move has a choice of boards.
fn is_free(position: &UltimatePosition) -> bool {
    position.playable().len() > 1
}
