//! A best move, and the reason for it.

use super::{Attack, AttackKind, Evaluations, open_lines};
use crate::board::{Group, Move, Square, Squares};
use crate::coach::threats::{self, Threats};
use crate::games::tactics::{self, Tactic};
use crate::games::{Assessment, GameValue, Position};
use crate::opponent::{self, Motive};
use crate::prelude::*;

/// With such chances, in percent, the engine's line of attack can be counted on.
const WINNING: u8 = 85;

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
    /// It takes one of the several cells on which the other side would win.
    TooLate(Threats),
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
    /// The other side could have made such a fork, in these lines, and no longer can.
    TakesFork(Vec<Squares>),
    /// It lets the mover make such a fork with this move, in these lines.
    PreparesFork(Move, Vec<Squares>),
    /// The engine expects it to begin this attack, which ends in a fork or is a chain of fours.
    Attacks(Attack),
    Tactic(Tactic),
    /// It sends the other side to this group, which that side cannot win with its next move.
    Harmless(Group),
    /// It brings a mark into this line, in which the other side has none.
    Builds(Squares),
    /// It enters this line, in which only the other side had marks.
    Spoils(Squares),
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
    pub assessment: Assessment,
    pub reason: Reason,
    pub false_line: Option<FalseLine>,
}

impl Hint {
    /// Among the best moves: one with the most concrete reason, then the first that sets the most traps.
    /// There is no hint in a finished game, or before the position has been evaluated.
    pub fn find(position: &Position, evaluations: &Evaluations) -> Option<Self> {
        let (assessment, moves) = evaluations.report(position)?.best()?;
        Self::among(position, &moves, assessment, evaluations)
    }

    /// The same, given the best moves and their worth.
    pub fn among(
        position: &Position,
        moves: &[Move],
        assessment: Assessment,
        evaluations: &Evaluations,
    ) -> Option<Self> {
        let solution = evaluations.solution(position.game());
        let drawn = solution.is_some() && assessment == Assessment::Proven(GameValue::DRAW);
        let feared_fork = position.passed().filter(|_| drawn).and_then(|it| threats::forking_move(&it));
        let only_move = drawn && moves.len() == 1 && position.moves().len() > 1;
        let reason = |mv| {
            let attack = || {
                let attack = Attack::along(position, &evaluations.line(position, mv), false)?;
                let is_sure = attack.kind != AttackKind::Threat
                    && attack.moves.len() > 1
                    && assessment.percent() >= WINNING;
                is_sure.then_some(Reason::Attacks(attack))
            };
            Reason::immediate(position, mv)
                .or_else(attack)
                .or_else(|| Reason::in_open_lines(position, mv))
                .unwrap_or_else(|| {
                    let forcing = threats::forcing(position, mv).filter(|_| assessment.percent() > 0);
                    match (&feared_fork, forcing) {
                        (Some((fork, threats)), None)
                            if !threats::can_threaten_twice(&position.after(mv)) =>
                        {
                            Reason::StopsFork(*fork, threats.clone())
                        }
                        _ if only_move => Reason::OnlyMove,
                        (_, Some(threats)) => Reason::Forces(threats),
                        (_, None) => Reason::quiet(position, mv),
                    }
                })
        };
        let traps = |mv| solution.map(|solution| solution.traps(position, mv));
        let explained = moves.iter().rev().map(|&mv| (mv, reason(mv)));
        let (mv, reason) = explained.max_by_key(|(mv, reason)| (reason.concreteness(), traps(*mv)))?;
        Some(Self { mv, assessment, reason, false_line: FalseLine::of(position, mv) })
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
        } else if threats::is_safe(position, mv) {
            tactics::blocked_line(position, mv).map(Self::Blocks)
        } else {
            let threats = Threats::of_mover(&position.passed()?);
            (threats.squares.len() > 1 && threats.squares.meets(mv.arrivals()))
                .then_some(Self::TooLate(threats))
        }
    }

    /// A single four is left to [`Forces`](Self::Forces).
    fn in_open_lines(position: &Position, mv: Move) -> Option<Self> {
        let (made, next, me) = (open_lines::made_by(position, mv), position.after(mv), position.turn());
        let lines =
            |at: &Position, side, square| at.line_threats(side, square).iter().map(|it| it.marks).collect();
        let new_forks = |side, before, after| {
            open_lines::fork_squares(after, side) - open_lines::fork_squares(before, side)
        };
        Some(match (&made[..], open_lines::closed_by(position, mv)) {
            ([_, _, ..], _) => Self::ForksLines(lines(position, me, mv.target())),
            (_, Some(closed)) => Self::ClosesLine(closed.marks),
            ([three], _) if !three.is_four() => Self::OpensLine(three.marks),
            ([], _) if position.geometry().is_paper() => match new_forks(!me, &next, position) {
                taken if taken.contains(mv.target()) => Self::TakesFork(lines(position, !me, mv.target())),
                taken if !taken.is_empty() => Self::TakesFork(lines(position, !me, taken.first()?)),
                _ => {
                    let square = new_forks(me, position, &next).first()?;
                    Self::PreparesFork(Move::Place(square), lines(&next, me, square))
                }
            },
            _ => return None,
        })
    }

    /// For a move that neither makes nor stops a threat.
    fn quiet(position: &Position, mv: Move) -> Self {
        let next = position.after(mv);
        let harmless = next.sent_to().filter(|_| next.ending().is_none() && next.group_win().is_none());
        match (harmless, opponent::motive_in_lines(position, mv)) {
            (Some(group), _) => Self::Harmless(group),
            (_, Motive::Attacks(line, _)) => Self::Builds(line),
            (_, Motive::Defends(line, _)) => Self::Spoils(line),
            _ => Self::Outlook,
        }
    }

    fn concreteness(&self) -> u8 {
        match self {
            Self::Outlook | Self::Builds(_) | Self::Spoils(_) => 0,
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
