//! Threats and forks in the small games, defined by the rules alone.

use crate::board::{Mark, Move, Squares};
use crate::coach::threats::Threats;
use crate::games::{Ending, Position};
use crate::tests::support::{children, passed};
use std::collections::HashSet;

pub fn is_won_by(position: &Position, mark: Mark) -> bool {
    position.ending() == Some(Ending::Won(mark))
}

/// The cells on which `mark` can win with one move, if the turn were its own.
pub fn winning_cells(position: &Position, mark: Mark) -> Squares {
    let own_turn = if position.turn() == mark { *position } else { passed(position) };
    children(&own_turn).filter(|(_, next)| is_won_by(next, mark)).map(|(mv, _)| mv.arrivals()).collect()
}

/// Whether the side to move has to face two threats, and loses whatever it does.
pub fn is_forked(position: &Position) -> bool {
    let attacker = !position.turn();
    let falls =
        |(_, next): (Move, Position)| next.turn() == attacker && !winning_cells(&next, attacker).is_empty();
    position.ending().is_none()
        && winning_cells(position, attacker).len() > 1
        && children(position).all(falls)
}

pub fn cannot_stop(position: &Position, cells: Squares) -> bool {
    let attacker = !position.turn();
    winning_cells(position, attacker) == cells
        && children(position)
            .all(|(_, next)| next.turn() == attacker && winning_cells(&next, attacker).meets(cells))
}

pub fn can_fork(position: &Position) -> bool {
    children(position).any(|(_, next)| next.turn() != position.turn() && is_forked(&next))
}

/// Whether these are exactly the waiting side's threats.
pub fn faces(position: &Position, threats: &Threats) -> bool {
    let lines: HashSet<_> =
        children(&passed(position)).flat_map(|(_, next)| next.deciding_lines().into_iter()).collect();
    threats.squares == winning_cells(position, !position.turn())
        && threats.lines.len() == lines.len()
        && threats.lines.iter().all(|line| lines.contains(line))
}

/// Whether the side to move can block on `cell`, and loses to the next move if it does not.
pub fn must_block(position: &Position, cell: Squares) -> bool {
    let attacker = !position.turn();
    let falls = |next: &Position| next.turn() == attacker && !winning_cells(next, attacker).is_empty();
    cell.len() == 1
        && children(position).all(|(reply, next)| reply.arrivals().meets(cell) || falls(&next))
        && children(position).any(|(_, next)| !falls(&next))
}
