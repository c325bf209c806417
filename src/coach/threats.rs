//! Threats and forks on nine cells. Each is found by playing the moves, so it holds in every game.

use crate::board::Cells;
use crate::games::small::tactics::{deciding_line, threats, wins};
use crate::games::small::{Move, Position};

/// All that one side could win with on its next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threats {
    /// The empty cells on which it would win.
    pub cells: Cells,
    /// The lines that it would complete there.
    pub lines: Vec<Cells>,
}

impl Threats {
    /// The mover's threats after `mv`, which neither ends the game nor skips the other side.
    pub fn made_by(position: &Position, mv: Move) -> Self {
        let again = position.after(mv).passed();
        let wins = wins(&again);
        let mut lines = position.game().rules().lines.to_vec();
        lines.retain(|&line| wins.iter().any(|&win| again.after(win).held(again.turn()).includes(line)));
        Self { cells: arrivals(&wins), lines }
    }
}

/// The line with which `mv` loses on the spot.
pub fn losing_line(position: &Position, mv: Move) -> Option<Cells> {
    deciding_line(position, mv, !position.turn())
}

/// The cells on which the waiting side threatens to win.
pub fn threatened(position: &Position) -> Cells {
    arrivals(&threats(position))
}

pub fn arrivals(moves: &[Move]) -> Cells {
    moves.iter().map(|mv| mv.arrivals()).collect()
}

/// Whether `mv` leaves the other side without a move.
pub fn skips(position: &Position, mv: Move) -> bool {
    position.after(mv).turn() == position.turn()
}

/// Whether `mv` neither loses on the spot nor lets the other side win with its next move.
pub fn is_safe(position: &Position, mv: Move) -> bool {
    losing_line(position, mv).is_none() && (skips(position, mv) || wins(&position.after(mv)).is_empty())
}

/// The cells threatened after `mv`, if every reply leaves a win on one of them.
pub fn unstoppable(position: &Position, mv: Move) -> Option<Cells> {
    let next = position.after(mv);
    let cells = threatened(&next);
    let fails = |&reply: &Move| !skips(&next, reply) && arrivals(&wins(&next.after(reply))).meets(cells);
    (!cells.is_empty() && !skips(position, mv) && next.moves().iter().all(fails)).then_some(cells)
}

/// The cells threatened after `mv`, if there are several and no reply deals with them all.
pub fn fork(position: &Position, mv: Move) -> Option<Cells> {
    unstoppable(position, mv).filter(|cells| cells.len() > 1)
}

/// A move that makes a fork.
pub fn forking_move(position: &Position) -> Option<Move> {
    position.moves().into_iter().find(|&mv| fork(position, mv).is_some())
}

/// A move with which the waiting side would make a fork if it could move now.
pub fn threatened_fork(position: &Position) -> Option<Move> {
    forking_move(&position.passed())
}

/// Whether some move makes two threats at once, even if the other side could then win first.
pub fn can_threaten_twice(position: &Position) -> bool {
    position.moves().into_iter().any(|mv| {
        let next = position.after(mv);
        let cells = if skips(position, mv) { arrivals(&wins(&next)) } else { threatened(&next) };
        cells.len() > 1
    })
}

/// The one cell that the other side has to take after `mv`, or lose to the next move.
pub fn forced_reply(position: &Position, mv: Move) -> Option<Cells> {
    let next = position.after(mv);
    let cell = threatened(&next);
    let mut replies = next.moves();
    replies.retain(|&reply| is_safe(&next, reply));
    let forced = !replies.is_empty() && replies.iter().all(|reply| reply.arrivals().meets(cell));
    (cell.len() == 1 && forced && !skips(position, mv)).then_some(cell)
}
