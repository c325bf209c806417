//! The Machine's ranking of attack and defence.

use crate::board::Cells;
use crate::rules::{Move, Position, tactics};

/// Why the Machine likes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    /// A Power Move.
    Wins(Cells),
    /// A Power Move.
    Blocks(Cells),
    /// It has this many marks in an open line.
    Attacks(Cells, usize),
    /// The other side would have had this many.
    Defends(Cells, usize),
    /// Where a line loses: the most marks that it now has in an open line.
    KeepsShort(usize),
    /// Where a line loses: it completed one.
    Cornered,
    Waits,
}

pub fn motive(position: &Position, mv: Move) -> Motive {
    let rules = position.game().rules();
    let next = position.after(mv);
    let (mine, theirs) = (next.held(position.turn()), next.held(!position.turn()));
    let (mut attack, mut defence) = ((0, Cells::NONE), (0, Cells::NONE));
    for &line in rules.lines.iter().filter(|line| line.meets(mv.arrivals())) {
        if !line.meets(theirs) && (line & mine).len() > attack.0 {
            attack = ((line & mine).len(), line);
        }
        // Two marks that cannot be joined by a third are no Power Move's worth.
        let denied = ((line & theirs).len() + 1).min(2);
        if !line.meets(position.held(position.turn())) && denied > defence.0 {
            defence = (denied, line);
        }
    }
    if rules.line_loses {
        if attack.0 == 3 { Motive::Cornered } else { Motive::KeepsShort(attack.0) }
    } else if let Some(line) = tactics::winning_line(position, mv) {
        Motive::Wins(line)
    } else if let Some(line) = tactics::blocked_line(position, mv) {
        Motive::Blocks(line)
    } else if defence.0 > attack.0 {
        Motive::Defends(defence.1, defence.0)
    } else if attack.0 > 0 {
        Motive::Attacks(attack.1, attack.0)
    } else {
        Motive::Waits
    }
}

/// Caution first, then the rank from 0 to 3. In classic the rank alone gives the same choice.
pub(super) fn preference(position: &Position, mv: Move) -> i32 {
    let rank = match motive(position, mv) {
        Motive::Wins(_) | Motive::Blocks(_) => 3,
        Motive::Attacks(_, marks) | Motive::Defends(_, marks) => marks,
        Motive::KeepsShort(marks) => 3 - marks,
        Motive::Cornered | Motive::Waits => 0,
    };
    super::caution(position, mv) * 4 + rank as i32
}
