//! What a move in Ultimate does at once. The Machine and the coach both give these as reasons.

use crate::board::{Cell, Cells, LINES};
use crate::games::ultimate::{Move, Position, lines_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// It wins the game with this line of boards.
    WinsGame(Cells),
    /// It takes a cell on which the other side would have won the game with this line of boards,
    /// and that side cannot win the game with its next move.
    BlocksGame(Cells),
    /// It wins `board` with this line of cells. The game may go on, or be drawn by it.
    WinsBoard { board: Cell, line: Cells },
    /// It takes the last cell of the other side's `line` in `board`, and that side cannot win
    /// `board` with its next move.
    BlocksBoard { board: Cell, line: Cells },
    /// It sends the other side to this board, which that side cannot win with its next move.
    /// Another move would have let it win a board.
    SendsHarmless(Cell),
    /// It confines the other side to this board, where that side cannot win the game with its
    /// next move. Another move would have given it a free move.
    AvoidsFreeMove(Cell),
}

impl Tactic {
    /// The first of them that is true of a legal move.
    pub fn of(position: &Position, mv: Move) -> Option<Self> {
        let (me, board, next) = (position.turn(), mv.board, position.after(mv));
        let exposed = winnable(&next);
        let game_line = |board: Cell| lines_in(position.won(!me) | board).next();
        let safe = exposed.into_iter().all(|board| game_line(board).is_none());
        let blocked = lines_in(position.held(board, !me) | mv.cell).next();
        let another = |allows: &dyn Fn(&Position) -> bool| {
            position.moves().into_iter().any(|other| allows(&position.after(other)))
        };
        if let Some(line) = next.lines().next() {
            Some(Self::WinsGame(line))
        } else if let Some(line) = blocked.and(game_line(board)).filter(|_| safe) {
            Some(Self::BlocksGame(line))
        } else if let Some(line) = lines_in(next.held(board, me)).next() {
            Some(Self::WinsBoard { board, line })
        } else if let Some(line) = blocked.filter(|_| !exposed.contains(board)) {
            Some(Self::BlocksBoard { board, line })
        } else if exposed.is_empty() && another(&|next| !winnable(next).is_empty()) {
            next.forced().map(Self::SendsHarmless)
        } else {
            next.forced().filter(|_| safe && another(&is_free)).map(Self::AvoidsFreeMove)
        }
    }
}

/// The boards that the side to move can win with this move.
pub(super) fn winnable(position: &Position) -> Cells {
    let is_winnable = |&board: &Cell| {
        let (held, empty) = (position.held(board, position.turn()), position.empty(board));
        LINES.iter().any(|&line| (line - held).len() == 1 && line.meets(empty))
    };
    position.playable().into_iter().filter(is_winnable).collect()
}

/// Whether the side to move has a choice of boards.
pub(super) fn is_free(position: &Position) -> bool {
    position.playable().len() > 1
}
