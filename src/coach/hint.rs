//! A best move, and the reason for it.

use super::{Evaluations, open_lines};
use crate::board::{Group, Move, Square, Squares};
use crate::coach::threats::{self, Threats};
use crate::games::tactics::{self, LineThreat, Tactic};
use crate::games::{Position, Solution, Value, Worth};

/// Why a best move is best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins with this line.
    WinsNow(Squares),
    /// It threatens to win on several cells, and every reply leaves a win on one of them.
    Forks(Threats),
    /// It threatens to win on one cell, and no reply stops that.
    Unstoppable(Threats),
    /// It takes the cell on which the other side would have completed this line, and leaves that
    /// side no win in one.
    Blocks(Squares),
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
    /// It makes two threats or more in different lines, each a four or an open three.
    ForksLines(Vec<Squares>),
    /// It makes an open three of these marks.
    OpensLine(Squares),
    /// These marks of the other side were an open three, and no longer are.
    ClosesLine(Squares),
    /// On its square the other side would have made such a fork, in these lines.
    TakesFork(Vec<Squares>),
    Tactic(Tactic),
    /// It sends the other side to this group, which that side cannot win with its next move.
    Harmless(Group),
    /// Only its worth speaks for it: no move is known to win sooner, hold out longer or have
    /// better chances.
    Outlook,
}

/// A line that a move seems to complete, but that loses a mark with the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FalseLine {
    pub line: Squares,
    pub vanishes: Square,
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
    /// Among the best moves: one with the most concrete reason, then the first that sets the most traps.
    /// There is no hint in a finished game, or before the position has been evaluated.
    pub fn find(position: &Position, evaluations: &Evaluations) -> Option<Self> {
        let (worth, moves) = evaluations.report(position)?.best()?;
        Self::among(position, &moves, worth, evaluations.solution(position.game()))
    }

    /// The same, given the best moves and their worth.
    pub fn among(
        position: &Position,
        moves: &[Move],
        worth: Worth,
        solution: Option<&Solution>,
    ) -> Option<Self> {
        let drawn = solution.is_some() && worth == Worth::Exact(Value::DRAW);
        let feared_fork = position.passed().filter(|_| drawn).and_then(|it| threats::forking_move(&it));
        let only_move = drawn && moves.len() == 1 && position.moves().len() > 1;
        let reason = |mv| {
            Reason::immediate(position, mv).or_else(|| Reason::in_open_lines(position, mv)).unwrap_or_else(
                || {
                    let forcing = threats::forcing(position, mv).filter(|_| worth.percent() > 0);
                    match (&feared_fork, forcing) {
                        (Some((fork, threats)), None)
                            if !threats::can_threaten_twice(&position.after(mv)) =>
                        {
                            Reason::StopsFork(*fork, threats.clone())
                        }
                        _ if only_move => Reason::OnlyMove,
                        (_, Some(threats)) => Reason::Forces(threats),
                        (_, None) => Reason::harmless(&position.after(mv)).unwrap_or(Reason::Outlook),
                    }
                },
            )
        };
        let traps = |mv| solution.map(|solution| solution.traps(position, mv));
        let explained = moves.iter().rev().map(|&mv| (mv, reason(mv)));
        let (mv, reason) = explained.max_by_key(|(mv, reason)| (reason.concreteness(), traps(*mv)))?;
        Some(Self { mv, worth, reason, false_line: FalseLine::of(position, mv) })
    }
}

impl Reason {
    /// What a move does at once, if anything.
    pub fn immediate(position: &Position, mv: Move) -> Option<Self> {
        if let Some(tactic) = position.tactic(mv) {
            Some(Self::Tactic(tactic))
        } else if let Some(line) = tactics::winning_line(position, mv) {
            Some(Self::WinsNow(line))
        } else if let Some(threats) = threats::unstoppable(position, mv) {
            Some(if threats.squares.len() > 1 { Self::Forks(threats) } else { Self::Unstoppable(threats) })
        } else if threats::skips(position, mv) {
            Some(Self::Traps)
        } else {
            tactics::blocked_line(position, mv).filter(|_| threats::is_safe(position, mv)).map(Self::Blocks)
        }
    }

    /// A single four is left to [`Forces`](Self::Forces).
    fn in_open_lines(position: &Position, mv: Move) -> Option<Self> {
        let lines = |threats: &[LineThreat]| threats.iter().map(|threat| threat.marks).collect();
        let (made, feared) =
            (open_lines::made_by(position, mv), position.line_threats(!position.turn(), mv.target()));
        Some(match (&made[..], open_lines::closed_by(position, mv)) {
            ([_, _, ..], _) => Self::ForksLines(lines(&made)),
            (_, Some(closed)) => Self::ClosesLine(closed.marks),
            ([three], _) if !three.is_four() => Self::OpensLine(three.marks),
            ([], _) if feared.len() > 1 => Self::TakesFork(lines(&feared)),
            _ => return None,
        })
    }

    fn harmless(next: &Position) -> Option<Self> {
        next.sent_to().filter(|_| next.ending().is_none() && next.group_win().is_none()).map(Self::Harmless)
    }

    fn concreteness(&self) -> u8 {
        match self {
            Self::Outlook => 0,
            Self::Harmless(_) => 1,
            _ => 2,
        }
    }
}

impl FalseLine {
    pub fn of(position: &Position, mv: Move) -> Option<Self> {
        let vanishes = position.vanished_by(mv)?;
        let seeming = position.held(position.turn()) | mv.arrivals();
        let line =
            position.lines_through(vanishes.into()).into_iter().find(|&line| seeming.includes(line))?;
        Some(Self { line, vanishes })
    }
}
