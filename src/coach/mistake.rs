//! What a bad move allows, and what would have been better.

use super::{Evaluations, Hint, Reason};
use crate::board::{Move, Squares};
use crate::coach::threats::{self, Threats};
use crate::games::tactics;
use crate::games::{Chance, Outcome, Position, Worth};

/// What follows from a move, with best play. All but `Estimate` are proven.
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

/// A move that is not among the best. Worths are for the side that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub mv: Move,
    pub worth: Worth,
    pub consequence: Consequence,
    /// The best moves, in ascending order. There is at least one.
    pub better: Vec<Move>,
    /// What each of them is worth. If that is a loss, they only hold out longer.
    pub best: Worth,
}

impl Mistake {
    /// `None` if no move is better than `mv`, or before the position has been evaluated.
    pub fn explain(position: &Position, mv: Move, evaluations: &Evaluations) -> Option<Self> {
        let (report, worth) = evaluations.in_hindsight(position, mv)?;
        let (best, better) = report.best().filter(|(best, _)| best.merit() > worth.merit())?;
        let consequence = match (tactics::winning_replies(position, mv).first().copied(), worth) {
            (Some((reply, line)), _) => Consequence::Line(reply, line),
            (_, Worth::Estimate(chance)) => Consequence::Estimate(chance),
            (_, Worth::Exact(value)) => match value.outcome {
                Outcome::Win => Consequence::WinIn(value.turns),
                Outcome::Draw => Consequence::Draw,
                Outcome::Loss => {
                    punishment(position, mv, evaluations).unwrap_or(Consequence::LossIn(value.turns))
                }
            },
        };
        Some(Self { mv, worth, consequence, better, best })
    }
}

/// How a losing move loses, if the game is solved and that can be shown on the board.
fn punishment(position: &Position, mv: Move, evaluations: &Evaluations) -> Option<Consequence> {
    evaluations.solution(position.game())?;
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
