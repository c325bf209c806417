//! Why a round ended as it did. Moves are counted by their index, from 0.

use super::accuracy::MISTAKE;
use super::{Evaluations, Mistake, Report};
use crate::board::{Mark, Move, Squares};
use crate::games::tactics::{self, Safety};
use crate::games::{Ending, Position, Worth};

/// With chances below this, in percent, the round was as good as lost before the move that is proven to lose it.
const FAIR_CHANCE: u8 = 10;

/// The first of these that holds. `Swing` and `Steady` take the place of the three before them
/// where a game is not solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// It was resigned or agreed drawn after `moves` moves, where best play is proven to end
    /// otherwise: as `best`.
    EndedEarly { moves: usize, best: Ending },
    /// The reader's worst mistake, or if they made none, the last of either side. A mistake lowers its
    /// player's outcome: from a win, or from a draw to a loss.
    Decided { index: usize, mistake: Mistake },
    /// It was drawn, and no move lowered an outcome.
    Flawless,
    /// The winner could force a win from the first position, and never let that slip. It may have
    /// missed a quicker win, and the loser a longer defence.
    LostFromStart { winner: Mark },
    /// The reader's move that turned a fair chance into a proven loss, or else the one that cost the most. If
    /// none cost anything, either side's. Its player's chances fell from `mistake.best` to `mistake.worth`.
    Swing { index: usize, mistake: Mistake },
    /// As far as the engine sees, no move lowered its player's chances.
    Steady,
}

/// A move that was there to be made, and was not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missed {
    /// The move that was made instead.
    pub index: usize,
    pub mv: Move,
    /// The line that `mv` would have completed or blocked.
    pub line: Squares,
}

/// The move that a review is about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Mistake(&'a Mistake),
    Missed(Missed),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub conclusion: Conclusion,
    /// The last time that a side could win at once, and did not.
    pub missed_win: Option<Missed>,
    /// The last time that a side left the other a win in one, where taking that cell would have
    /// left it none.
    pub missed_block: Option<Missed>,
}

impl Review {
    /// `positions` are those before each move and the one after the last. There is no review until
    /// all of them have been evaluated. `reader` is the side of the one person here, if there is only one.
    pub fn of(
        positions: &[Position],
        moves: &[Move],
        ending: Ending,
        reader: Option<Mark>,
        evaluations: &Evaluations,
    ) -> Option<Self> {
        let (last, before) = positions.split_last().filter(|(_, before)| before.len() == moves.len())?;
        before.iter().try_for_each(|at| evaluations.report(at).map(drop))?;
        let proven = evaluations.report(last)?.worth().exact();
        let best = proven.map(|value| value.outcome.winner(last.turn()).map_or(Ending::Drawn, Ending::Won));
        let latest_first = || (0..moves.len()).rev();
        let explain = |index: usize| Mistake::explain(&before[index], moves[index], evaluations);
        let is_solved = last.game().rules().is_solvable;
        let costs = (0..moves.len()).filter_map(|index| {
            let (report, worth) = evaluations.in_hindsight(&before[index], moves[index])?;
            let (cost, is_readers) = (cost(&report, worth), Some(before[index].turn()) == reader);
            let loses = !is_solved && worth.percent() == 0 && cost >= FAIR_CHANCE;
            (cost >= MISTAKE).then_some((
                is_readers,
                loses,
                if is_readers || !is_solved { cost } else { 0 },
                index,
            ))
        });
        let conclusion = match (best.filter(|&best| best != ending), costs.max()) {
            (Some(best), _) => Conclusion::EndedEarly { moves: moves.len(), best },
            (_, Some((.., index))) if is_solved => Conclusion::Decided { index, mistake: explain(index)? },
            (_, Some((.., index))) => Conclusion::Swing { index, mistake: explain(index)? },
            _ if is_solved => {
                ending.winner().map_or(Conclusion::Flawless, |winner| Conclusion::LostFromStart { winner })
            }
            _ => Conclusion::Steady,
        };
        let last_missed = |missed: fn(&Position, Move) -> Option<(Move, Squares)>| {
            latest_first().find_map(|index| {
                missed(&before[index], moves[index]).map(|(mv, line)| Missed { index, mv, line })
            })
        };
        Some(Self {
            conclusion,
            missed_win: last_missed(missed_win),
            missed_block: last_missed(missed_block),
        })
    }

    pub fn subject(&self) -> Option<Subject<'_>> {
        match &self.conclusion {
            Conclusion::EndedEarly { .. } => None,
            Conclusion::Decided { mistake, .. } | Conclusion::Swing { mistake, .. } => {
                Some(Subject::Mistake(mistake))
            }
            _ => self.missed().map(Subject::Missed),
        }
    }

    /// A missed block matters more than a missed win, unless one move missed both.
    fn missed(&self) -> Option<Missed> {
        let is_apart = |block: &Missed| self.missed_win.is_none_or(|win| win.index != block.index);
        self.missed_block.filter(is_apart).or(self.missed_win)
    }

    /// How many moves to keep for trying again: the index of the move that the verdict is about,
    /// or else of the missed block or win.
    pub fn index(&self) -> Option<usize> {
        match self.conclusion {
            Conclusion::EndedEarly { moves, .. } => Some(moves),
            Conclusion::Decided { index, .. } | Conclusion::Swing { index, .. } => Some(index),
            _ => self.missed().map(|missed| missed.index),
        }
    }
}

/// By how many points a move of this worth falls short of the best move.
fn cost(report: &Report, worth: Worth) -> u8 {
    report.worth().percent().saturating_sub(worth.percent())
}

fn missed_win(position: &Position, played: Move) -> Option<(Move, Squares)> {
    tactics::wins(position).first().copied().filter(|_| tactics::winning_line(position, played).is_none())
}

fn missed_block(position: &Position, played: Move) -> Option<(Move, Squares)> {
    tactics::winning_replies(position, played).iter().find_map(|&(reply, line)| {
        let blocks = |&mv: &Move| {
            mv.arrivals().meets(reply.arrivals()) && tactics::safety(position, mv) >= Safety::Safe
        };
        Some((position.moves().into_iter().find(blocks)?, line))
    })
}
