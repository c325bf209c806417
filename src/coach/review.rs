//! A game's review: a few key moments. Moves are counted by their index, from 0.

use super::accuracy::MISTAKE;
use super::{Consequence, Evaluations, Mistake, Reason, Report};
use crate::board::{Mark, Move};
use crate::games::{Assessment, Effort, Ending, Position};
use crate::opponent::{self, Level};
use crate::prelude::*;

const MOMENTS: usize = 4;

/// With chances below this, in percent, a side is as good as lost.
const FAIR_CHANCE: u8 = 20;

/// If a glance gives a side less than this, a longer look would give it no fair chance either.
const HOPELESS: u8 = 11;

/// A large mistake costs so many points of chance.
pub const LARGE: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// The loser's last move that was made with a fair chance, or else their costliest.
    Decided,
    /// The game was given up, or agreed drawn, in a position that is worth this to the side that moved here.
    EndedEarly(Assessment),
    Mistake,
    MissedWin,
    /// It lost at once, or left an open three, where there was a longer defence.
    Hastened,
    /// It was far better than any other move, and the Machine would not have made it.
    BestMove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMoment {
    pub index: usize,
    pub kind: MomentKind,
    pub mistake: Mistake,
}

/// The position after so many moves has to be evaluated first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeedsEvaluation {
    pub moves: usize,
    pub effort: Effort,
}

type Known<T> = Result<T, NeedsEvaluation>;

#[derive(Clone, Debug)]
pub struct Review {
    /// Before each move, and after the last.
    pub positions: Vec<Position>,
    pub moves: Vec<Move>,
    /// So many of them were an opening's marks, for which nobody is praised or blamed.
    pub opening: usize,
    pub ending: Option<Ending>,
    /// The side of the one person here, if there is only one.
    pub reader: Option<Mark>,
}

impl Review {
    /// In a game that has not ended, that is a side with no fair chance left.
    pub fn loser(&self, known: &Evaluations) -> Known<Option<Mark>> {
        if let Some(ending) = self.ending {
            return Ok(ending.winner().map(|winner| !winner));
        }
        let (assessment, turn) =
            (self.report(self.moves.len(), Effort::USUAL, known)?.assessment(), self.last().turn());
        let is_lost = |percent| percent < FAIR_CHANCE;
        Ok(is_lost(assessment.percent())
            .then_some(turn)
            .or(is_lost(100 - assessment.percent()).then_some(!turn)))
    }

    /// It needs only a few of the positions, and most of those at a glance.
    pub fn first(&self, known: &Evaluations) -> Known<Option<KeyMoment>> {
        let Some(loser) = self.loser(known)? else {
            let costliest = self
                .costliest(self.reader, known)?
                .map(|index| self.moment(index, MomentKind::Mistake, known));
            return Ok(costliest.transpose()?.filter(|moment| moment.mistake.cost() >= MISTAKE));
        };
        let Some(index) = self.deciding(loser, known)? else { return Ok(None) };
        let mut moment = self.moment(index, MomentKind::Decided, known)?;
        let last = self.report(self.moves.len(), Effort::USUAL, known)?.assessment();
        let left = if self.last().turn() == loser { last } else { last.for_other_side() };
        if left.percent() >= FAIR_CHANCE {
            moment.kind = MomentKind::EndedEarly(left);
        }
        Ok(Some(moment))
    }

    fn deciding(&self, loser: Mark, known: &Evaluations) -> Known<Option<usize>> {
        for index in self.moves_of(Some(loser)).rev() {
            let chance = |effort| self.report(index, effort, known).map(|it| it.assessment().percent());
            if chance(Effort::GLANCE)? < HOPELESS || chance(Effort::USUAL)? < FAIR_CHANCE {
                continue;
            }
            let (report, assessment) = self.judged(index, Effort::USUAL, known)?;
            // The move's estimate may have been too hopeful. Then those of the other moves may be as well.
            let reply = self.report(index + 1, Effort::USUAL, known)?.assessment();
            let is_doubtful =
                assessment.proven().is_none() && assessment.percent() + reply.percent() > 100 + LARGE;
            let report = if is_doubtful { self.report(index, Effort::USUAL.more(), known)? } else { report };
            if report.assessment().percent() >= FAIR_CHANCE {
                return Ok(Some(index));
            }
        }
        self.costliest(Some(loser), known)
    }

    /// By the chances that it cost, and then by how much sooner it loses. Of equals, the first.
    fn costliest(&self, side: Option<Mark>, known: &Evaluations) -> Known<Option<usize>> {
        let mut costliest = None;
        for index in self.moves_of(side).rev() {
            let (report, assessment) = self.judged(index, Effort::GLANCE, known)?;
            let cost = (report.cost(assessment), plies_lost(report.assessment(), assessment));
            costliest = costliest.filter(|&(most, _)| most > cost).or(Some((cost, index)));
        }
        // Its moment needs the usual effort.
        costliest.map(|(_, index)| self.judged(index, Effort::USUAL, known).map(|_| index)).transpose()
    }

    /// The moments after the `first`, and all the reader's large mistakes. It needs every position.
    pub fn rest(&self, first: Option<usize>, known: &Evaluations) -> Known<(Vec<KeyMoment>, Vec<KeyMoment>)> {
        // Those that the first moment plays out come first.
        let count = self.positions.len();
        for moves in (0..count).map(|moves| (moves + first.unwrap_or(0)) % count) {
            self.require(moves, Effort::USUAL, known)?;
        }
        // For each moment, how much it matters.
        let (mut found, mut mistakes) = (Vec::new(), Vec::new());
        for index in self.moves_of(self.reader) {
            let (report, assessment) = self.judged(index, Effort::USUAL, known)?;
            let Some((weight, kind)) = self.kind(index, &report, assessment, known) else { continue };
            found.extend((Some(index) != first).then_some((weight, index, kind)));
            if report.cost(assessment) >= LARGE {
                mistakes.push(self.moment(index, kind, known)?);
            }
        }
        let mut chosen: Vec<KeyMoment> = Vec::new();
        while chosen.len() < MOMENTS - usize::from(first.is_some())
            && let Some(&(_, index, kind)) = found.iter().max_by_key(|it| it.0)
        {
            found.retain(|it| it.1 != index && (it.2 != kind || kind == MomentKind::Mistake));
            let order = |kind, index| (kind == MomentKind::BestMove, index);
            let place = chosen.partition_point(|it| order(it.kind, it.index) < order(kind, index));
            chosen.insert(place, self.moment(index, kind, known)?);
        }
        Ok((chosen, mistakes))
    }

    /// What makes a move worth a moment, if anything, with a weight. A best move weighs as much as a mistake of 20 points.
    fn kind(
        &self,
        index: usize,
        report: &Report,
        assessment: Assessment,
        known: &Evaluations,
    ) -> Option<(u8, MomentKind)> {
        let (position, mv, cost) = (&self.positions[index], self.moves[index], report.cost(assessment));
        let turns = |assessment: Assessment, percent| {
            assessment.proven().filter(|_| assessment.percent() == percent).map(|it| it.turns)
        };
        let (best, _) = report.best()?;
        let is_plain = || {
            let consequence = Consequence::of(position, mv, assessment, &[], known);
            matches!(consequence, Consequence::OwnLine(_) | Consequence::Line(..) | Consequence::OpenLine(_))
        };
        Some(match (turns(best, 100), turns(assessment, 0)) {
            (Some(1), _) if assessment != best => (200, MomentKind::MissedWin),
            (Some(_), _) if cost >= LARGE => (100 + cost, MomentKind::MissedWin),
            _ if cost >= LARGE => (cost, MomentKind::Mistake),
            (_, Some(..=2)) if best.sort_key() > assessment.sort_key() && is_plain() => {
                (150, MomentKind::Hastened)
            }
            _ if cost == 0 && self.was_hard_to_find(index, report, known) => (20, MomentKind::BestMove),
            _ => return None,
        })
    }

    fn was_hard_to_find(&self, index: usize, report: &Report, known: &Evaluations) -> bool {
        let (position, mv, percent) =
            (&self.positions[index], self.moves[index], report.assessment().percent());
        let others = report.moves().iter().filter(|it| it.0 != mv).map(|it| it.1.percent());
        // A move that is left out loses, or beside a win may be anything less.
        let second = others.max().unwrap_or(if percent == 100 { 50 } else { 0 });
        let was_won =
            index > 1 && known.assessment(&self.positions[index - 2]).is_some_and(|it| it.percent() > 90);
        percent >= second + FAIR_CHANCE
            && !was_won
            && !matches!(Reason::immediate(position, mv), Some(Reason::WinsNow(_) | Reason::Blocks(_)))
            && (0..2).all(|seed| opponent::choose(position, Level::Machine, None, seed) != Some(mv))
    }

    fn moment(&self, index: usize, kind: MomentKind, known: &Evaluations) -> Known<KeyMoment> {
        let (_, assessment) = self.judged(index, Effort::USUAL, known)?;
        let followed = if assessment.percent() < FAIR_CHANCE { &self.moves[index + 1..] } else { &[] };
        let mistake = Mistake::of(&self.positions[index], self.moves[index], followed, known);
        Ok(KeyMoment {
            index,
            kind,
            mistake: mistake.ok_or(NeedsEvaluation { moves: index, effort: Effort::USUAL })?,
        })
    }

    pub fn last(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Of one side, or of both.
    fn moves_of(&self, side: Option<Mark>) -> impl DoubleEndedIterator<Item = usize> {
        (self.opening..self.moves.len())
            .filter(move |&index| side.is_none_or(|side| self.positions[index].turn() == side))
    }

    fn require(&self, moves: usize, effort: Effort, known: &Evaluations) -> Known<()> {
        (known.effort(&self.positions[moves]) >= Some(effort))
            .then_some(())
            .ok_or(NeedsEvaluation { moves, effort })
    }

    fn report(&self, moves: usize, effort: Effort, known: &Evaluations) -> Known<Report> {
        known.report_with(&self.positions[moves], effort).ok_or(NeedsEvaluation { moves, effort })
    }

    /// The report on the position before a move, and the move's worth. Beyond a glance, both know what came of it.
    fn judged(&self, index: usize, effort: Effort, known: &Evaluations) -> Known<(Report, Assessment)> {
        self.require(index, effort, known)?;
        if effort > Effort::GLANCE {
            self.require(index + 1, effort, known)?;
        }
        let judged = known.in_hindsight_with(&self.positions[index], self.moves[index], effort);
        judged.ok_or(NeedsEvaluation { moves: index + 1, effort })
    }
}

/// How much sooner a move loses than the best one, where both are proven to.
fn plies_lost(best: Assessment, assessment: Assessment) -> u8 {
    let plies = |assessment: Assessment| {
        assessment.proven().filter(|_| assessment.percent() == 0).map(|value| value.plies)
    };
    plies(best).zip(plies(assessment)).map_or(0, |(best, assessment)| best.saturating_sub(assessment))
}
