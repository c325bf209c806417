//! The Machine's ranking of attack and defence.

use super::lookahead::{Safety, safety};
use super::tactic::{Tactic, is_free, winnable};
use crate::board::{Cell, Cells, LINES};
use crate::games::small::{self, tactics};
use crate::games::{Move, Position, ultimate};

/// What speaks for a move. It is true of any legal move, not only of those that the Machine picks.
/// In Ultimate, the lines of `Attacks` and `Defends` lie in the board of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    /// A Power Move: it wins with this line.
    Wins(Cells),
    /// A Power Move: it takes the cell on which the other side would have completed this line.
    /// That side may have another threat.
    Blocks(Cells),
    /// It brings a mark into this line, and now has so many there, 1 or 2. The rest of the line is
    /// empty, and none of these marks would vanish before it is complete.
    Attacks(Cells, usize),
    /// It enters this line, in which only the other side had marks. One of them, at least, would
    /// not have vanished before the line was complete.
    Defends(Cells),
    /// Where a line loses: it makes none, and no move had fewer of its marks in an open line
    /// through the cell taken.
    KeepsShort,
    /// Where a line loses: it makes one, as every move would have.
    Cornered,
    /// In Ultimate only.
    Tactic(Tactic),
    /// Nothing is claimed.
    Waits,
}

pub fn motive(position: &Position, mv: Move) -> Motive {
    match (position, mv) {
        (Position::Small(position), Move::Small(mv)) if position.game().rules().line_loses => {
            avoiding_lines(position, mv)
        }
        (Position::Small(position), Move::Small(mv)) => tactics::winning_line(position, mv)
            .map(Motive::Wins)
            .or_else(|| tactics::blocked_line(position, mv).map(Motive::Blocks))
            .unwrap_or_else(|| Advance::small(position, mv).motive()),
        (Position::Ultimate(position), Move::Ultimate(mv)) => {
            Tactic::of(position, mv).map_or_else(|| Advance::ultimate(position, mv).motive(), Motive::Tactic)
        }
        _ => Motive::Waits,
    }
}

fn avoiding_lines(position: &small::Position, mv: small::Move) -> Motive {
    let length = |mv| Advance::small(position, mv).attack().map_or(0, |(_, marks)| marks);
    match length(mv) {
        marks if position.moves().into_iter().any(|other| length(other) < marks) => Motive::Waits,
        3 => Motive::Cornered,
        _ => Motive::KeepsShort,
    }
}

/// What a move means for the lines of one board of three by three.
struct Advance {
    lines: &'static [Cells],
    arrivals: Cells,
    /// The mover's marks before the move, and after it.
    before: Cells,
    after: Cells,
    /// No line through one of these is built by the move.
    obstacles: Cells,
    /// The other side's marks on which it can still build a line.
    rivals: Cells,
}

impl Advance {
    fn small(position: &small::Position, mv: small::Move) -> Self {
        let (me, next) = (position.turn(), position.after(mv));
        let (before, after, theirs) = (position.held(me), next.held(me), next.held(!me));
        let vanishes_within = |moves, cell: Cell| next.life(cell).is_some_and(|life| life <= moves);
        let fading: Cells = after.into_iter().filter(|&cell| vanishes_within(1, cell)).collect();
        let slid_from = mv.cells() - mv.arrivals();
        Self {
            lines: position.game().rules().lines,
            arrivals: mv.arrivals(),
            before,
            after,
            obstacles: theirs | fading | slid_from,
            rivals: theirs.into_iter().filter(|&cell| !vanishes_within(2, cell)).collect(),
        }
    }

    fn ultimate(position: &ultimate::Position, mv: ultimate::Move) -> Self {
        let (before, theirs) =
            (position.held(mv.board, position.turn()), position.held(mv.board, !position.turn()));
        let (arrivals, after) = (mv.cell.into(), before | mv.cell);
        Self { lines: LINES, arrivals, before, after, obstacles: theirs, rivals: theirs }
    }

    fn entered(&self) -> impl Iterator<Item = Cells> {
        self.lines.iter().copied().filter(|line| line.meets(self.arrivals))
    }

    /// The line that the move builds furthest, and the mover's marks in it.
    fn attack(&self) -> Option<(Cells, usize)> {
        let open = self.entered().filter(|line| !line.meets(self.obstacles));
        open.map(|line| (line, (line & self.after).len())).max_by_key(|&(_, marks)| marks)
    }

    fn motive(&self) -> Motive {
        let broken = self.entered().find(|line| line.meets(self.rivals) && !line.meets(self.before));
        match (self.attack(), broken) {
            (Some((_, 1)) | None, Some(line)) => Motive::Defends(line),
            (Some((line, marks)), _) => Motive::Attacks(line, marks),
            (None, None) => Motive::Waits,
        }
    }
}

/// Caution first, then the rank from 0 to 3. In classic the rank alone gives the same choice.
/// In Ultimate, what the move means for whole boards comes between the two.
pub(super) fn preference(position: &Position, mv: Move) -> (Safety, i32, usize) {
    let (boards, motive) = match (position, mv) {
        (Position::Ultimate(position), Move::Ultimate(mv)) => {
            (balance(position, mv), Advance::ultimate(position, mv).motive())
        }
        _ => (0, motive(position, mv)),
    };
    let rank = match motive {
        Motive::Wins(_) | Motive::Blocks(_) | Motive::KeepsShort => 3,
        Motive::Attacks(_, marks) => marks,
        Motive::Defends(_) => 2,
        Motive::Cornered | Motive::Tactic(_) | Motive::Waits => 0,
    };
    (safety(position, mv), boards, rank)
}

/// What a move in Ultimate gains, less what it offers the other side.
fn balance(position: &ultimate::Position, mv: ultimate::Move) -> i32 {
    let (me, next) = (position.turn(), position.after(mv));
    let wins_board = next.won(me) != position.won(me);
    let blocks_board = ultimate::lines_in(position.held(mv.board, !me) | mv.cell).next().is_some();
    let offers_board = !winnable(&next).is_empty();
    4 * i32::from(wins_board) + i32::from(blocks_board)
        - 3 * i32::from(offers_board)
        - i32::from(is_free(&next))
}
