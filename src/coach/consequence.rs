//! What a move allows the other side.

use super::threats::{self, Threats};
use super::{Attack, Evaluations, Hint, Reason, open_lines};
use crate::board::{Group, Move, Squares};
use crate::games::tactics::{self, LineThreat, Tactic};
use crate::games::{Assessment, Chance, Outcome, Position};
use crate::opponent::{self, Motive};
use crate::prelude::*;

/// The loss of a group is laid to a move if it comes within so many plies.
const SOON: usize = 5;

/// Each is true of the board. Where it holds moves, the first is the other side's reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// It completed this line, where a line loses.
    OwnLine(Squares),
    /// The other side wins at once with this move and this line.
    Line(Move, Squares),
    /// The other side plays this move, and then wins on one of the threatened cells whatever
    /// happens. Several cells are a fork.
    Threats(Move, Threats),
    /// The other side makes this one threat with this move, and a fork after the forced block.
    ForcedFork(Move, Threats),
    /// It left these marks an open three, and made no four.
    OpenLine(Squares),
    Attack(Attack),
    /// The last of these moves wins a group for the other side, with this line.
    GroupLost(Vec<Move>, Group, Squares),
    /// The other side may play in any of these groups.
    FreeMove(Vec<Group>),
    /// It wins or picks this group, through which neither side can make a line of groups.
    UselessGroup(Group),
    /// The other side's best reply is this one, which puts a second mark or more into this open line.
    Builds(Move, Squares),
    /// The other side can force a win in so many of its moves. Where a line loses, that means
    /// leaving the mover nothing but a line.
    LossIn(u8),
    /// The game is now a draw.
    Draw,
    /// The mover can still force a win, in so many moves with this one, but there was a quicker way.
    WinIn(u8),
    /// The mover's chances are now about this.
    Estimate(Chance),
}

impl Consequence {
    /// For a move of this `assessment`. `followed` is the play that really came after it, if that has shown what it allows.
    pub fn of(
        position: &Position,
        mv: Move,
        assessment: Assessment,
        followed: &[Move],
        evaluations: &Evaluations,
    ) -> Self {
        let idea = match tactics::winning_replies(position, mv).first() {
            Some(&(reply, line)) => Some(Self::Line(reply, line)),
            None if assessment.percent() == 100 => None,
            None if position.game().rules().is_solvable => {
                (assessment.percent() == 0).then(|| punishment(position, mv, evaluations)).flatten()
            }
            None => {
                let best = evaluations.lines(&position.after(mv)).into_iter().next();
                let expected = &best.map(|(_, line)| line).unwrap_or_default();
                in_lines(position, mv, followed, expected)
                    .or_else(|| in_groups(position, mv, expected))
                    .or_else(|| building(&position.after(mv), *expected.first()?))
            }
        };
        idea.unwrap_or(match assessment {
            Assessment::Estimate(chance) => Self::Estimate(chance),
            Assessment::Proven(value) => match value.outcome {
                Outcome::Win => Self::WinIn(value.turns),
                Outcome::Draw => Self::Draw,
                Outcome::Loss => Self::LossIn(value.turns),
            },
        })
    }

    /// If the side to move has a choice of groups.
    pub fn free_move(position: &Position) -> Option<Self> {
        let open = position.playable_groups();
        (open.len() > 1).then_some(Self::FreeMove(open))
    }

    /// If the side to move soon wins a group, along a line of play.
    pub fn group_lost(start: &Position, line: &[Move]) -> Option<Self> {
        let mut position = *start;
        line.iter().take(SOON).enumerate().find_map(|(index, &mv)| {
            let tactic = position.tactic(mv).filter(|_| position.turn() == start.turn());
            position = position.after(mv);
            let Tactic::WinsGroup { group, line: marks } = tactic? else { return None };
            Some(Self::GroupLost(line[..=index].to_vec(), group, marks))
        })
    }
}

/// How a losing move loses in a solved game, if that can be shown on the board.
fn punishment(position: &Position, mv: Move, evaluations: &Evaluations) -> Option<Consequence> {
    if let Some(line) = tactics::deciding_line(position, mv, !position.turn()) {
        return Some(Consequence::OwnLine(line));
    }
    let next = position.after(mv);
    let reply = Hint::find(&next, evaluations).filter(|_| !threats::skips(position, mv))?;
    match reply.reason {
        Reason::Forks(threats) | Reason::Unstoppable(threats) => {
            Some(Consequence::Threats(reply.mv, threats))
        }
        _ => forcing_fork(&next, reply.mv).map(|threats| Consequence::ForcedFork(reply.mv, threats)),
    }
}

/// The threat with which `mv` forces a reply, if every such reply allows a fork.
fn forcing_fork(position: &Position, mv: Move) -> Option<Threats> {
    let next = position.after(mv);
    let allows_fork = |&reply: &Move| {
        !threats::is_safe(&next, reply)
            || !threats::skips(&next, reply) && threats::forking_move(&next.after(reply)).is_some()
    };
    threats::forcing(position, mv).filter(|_| next.moves().iter().all(allows_fork))
}

/// In four and five in a row.
fn in_lines(position: &Position, mv: Move, followed: &[Move], expected: &[Move]) -> Option<Consequence> {
    let next = position.after(mv);
    if let Some(marks) = left_open(position, mv) {
        return Some(Consequence::OpenLine(marks));
    }
    Attack::along(&next, followed, true)
        .or_else(|| Attack::along(&next, expected, false))
        .map(Consequence::Attack)
}

/// The other side's open three, if a move neither blocks it nor makes a four.
pub fn left_open(position: &Position, mv: Move) -> Option<Squares> {
    let forces = open_lines::made_by(position, mv).iter().any(LineThreat::is_four);
    let standing = open_lines::standing(&position.after(mv), !position.turn());
    standing.iter().find(|threat| !forces && !threat.is_four()).map(|threat| threat.marks)
}

/// In Ultimate.
fn in_groups(position: &Position, mv: Move, expected: &[Move]) -> Option<Consequence> {
    let (group, next) = (position.geometry().group_of(mv.target())?, position.after(mv));
    let is_chosen = position.sent_to().is_none() || position.wins_group(mv);
    (Consequence::free_move(&next))
        .or_else(|| Consequence::group_lost(&next, expected.get(..1)?))
        .or((is_chosen && !position.is_needed(group)).then_some(Consequence::UselessGroup(group)))
        .or_else(|| Consequence::group_lost(&next, expected))
        .or_else(|| Consequence::group_lost(&next, &[next.group_win()?]))
}

fn building(next: &Position, reply: Move) -> Option<Consequence> {
    match opponent::motive_in_lines(next, reply) {
        Motive::Attacks(line, 2..) => Some(Consequence::Builds(reply, line)),
        _ => None,
    }
}
