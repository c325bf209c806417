//! A best move, and the reason for it.

use super::Evaluations;
use crate::board::{Cell, Cells};
use crate::coach::threats::{self, Threats};
use crate::games::small::tactics;
use crate::games::{Move, Position, small, ultimate};
use crate::games::{Outcome, Solution, Worth};
use crate::opponent::Tactic;

/// Why a best move is best. Ultimate has only `Tactic`, `Harmless` and `Outlook`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins with this line.
    WinsNow(Cells),
    /// It threatens to win on several cells, and every reply leaves a win on one of them.
    Forks(Threats),
    /// It threatens to win on one cell, and no reply stops that.
    Unstoppable(Threats),
    /// It takes the cell on which the other side would have completed this line, and leaves that
    /// side no win in one.
    Blocks(Cells),
    /// The other side cannot slide after it, and is skipped.
    Traps,
    /// Given the turn, the other side would have made a fork with this move, and these threats.
    /// Now none of its moves makes two threats at once.
    StopsFork(Move, Threats),
    /// It keeps the draw, and every other move loses.
    OnlyMove,
    /// It threatens to win on one cell. The other side can block there, and loses to the next move
    /// if it does anything else.
    Forces(Threats),
    /// In Ultimate only.
    Tactic(Tactic),
    /// It sends the other side to this board, which that side cannot win with its next move.
    Harmless(Cell),
    /// Only its worth speaks for it: no move is known to win sooner, hold out longer or have
    /// better chances.
    Outlook,
}

/// A line that a move seems to complete, but that loses a mark with the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FalseLine {
    pub line: Cells,
    pub vanishes: Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    /// The move's, for the side that makes it.
    pub worth: Worth,
    pub reason: Reason,
    pub false_line: Option<FalseLine>,
}

impl Hint {
    /// Among the best moves, one with a concrete reason if there is any. There is no hint in a
    /// finished game, or before the position has been judged.
    pub fn find(position: &Position, evaluations: &Evaluations) -> Option<Self> {
        let (worth, best) = evaluations.report(position)?.best()?;
        let (mv, reason, false_line) = match position {
            Position::Small(position) => {
                let (mv, reason) = best_explained(position, evaluations.solution(position.game())?)?;
                (Move::Small(mv), reason, FalseLine::of(position, mv))
            }
            Position::Ultimate(position) => {
                let first_with = |reason: &dyn Fn(ultimate::Move) -> Option<Reason>| {
                    best.iter().find_map(|&mv| match mv {
                        Move::Ultimate(inner) => Some((mv, reason(inner)?)),
                        Move::Small(_) => None,
                    })
                };
                let (mv, reason) = first_with(&|mv| Tactic::of(position, mv).map(Reason::Tactic))
                    .or_else(|| first_with(&|mv| Reason::harmless(&position.after(mv))))
                    .unwrap_or((*best.first()?, Reason::Outlook));
                (mv, reason, None)
            }
        };
        Some(Self { mv, worth, reason, false_line })
    }
}

/// Among the best moves: one with a concrete reason, then the first that sets the most traps.
pub(super) fn best_explained(
    position: &small::Position,
    solution: &Solution,
) -> Option<(small::Move, Reason)> {
    let (moves, outcome) = (solution.best_moves(position), solution.value(position).outcome);
    let drawn = outcome == Outcome::Draw;
    let feared_fork = drawn.then(|| threats::threatened_fork(position)).flatten();
    let only_move = drawn && moves.len() == 1 && position.moves().len() > 1;
    let reason = |mv| {
        let forces = || outcome != Outcome::Loss && threats::forced_reply(position, mv).is_some();
        if let Some(reason) = Reason::immediate(position, mv) {
            reason
        } else if let Some(fork) = feared_fork
            && !forces()
            && !threats::can_threaten_twice(&position.after(mv))
        {
            Reason::StopsFork(Move::Small(fork), Threats::made_by(&position.passed(), fork))
        } else if only_move {
            Reason::OnlyMove
        } else if forces() {
            Reason::Forces(Threats::made_by(position, mv))
        } else {
            Reason::Outlook
        }
    };
    let explained = moves.iter().rev().map(|&mv| (mv, reason(mv)));
    explained.max_by_key(|(mv, reason)| (*reason != Reason::Outlook, solution.traps(position, *mv)))
}

impl Reason {
    fn harmless(next: &ultimate::Position) -> Option<Self> {
        next.forced()
            .filter(|_| next.ending().is_none() && next.board_wins().next().is_none())
            .map(Self::Harmless)
    }

    /// What a move does at once, if anything.
    pub fn immediate(position: &small::Position, mv: small::Move) -> Option<Self> {
        if let Some(line) = tactics::winning_line(position, mv) {
            Some(Self::WinsNow(line))
        } else if let Some(cells) = threats::unstoppable(position, mv) {
            let threats = Threats::made_by(position, mv);
            Some(if cells.len() > 1 { Self::Forks(threats) } else { Self::Unstoppable(threats) })
        } else if threats::skips(position, mv) {
            Some(Self::Traps)
        } else {
            tactics::blocked_line(position, mv).filter(|_| threats::is_safe(position, mv)).map(Self::Blocks)
        }
    }
}

impl FalseLine {
    pub fn of(position: &small::Position, mv: small::Move) -> Option<Self> {
        let vanishes = position.vanished_by(mv)?;
        let seeming = position.held(position.turn()) | mv.arrivals();
        let mut lines = position.game().rules().lines.iter().copied();
        let line = lines.find(|&line| line.contains(vanishes) && seeming.includes(line))?;
        Some(Self { line, vanishes })
    }
}
