//! One report on a position, whether it comes from the solver or the engine.

use crate::board::Move;
use crate::games::{Assessment, Chance, GameValue, Outcome, Position, Solution};
use crate::prelude::*;

/// Every legal move or only the best few, each evaluated for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The position's, for the side to move.
    assessment: Assessment,
    moves: Vec<(Move, Assessment)>,
}

impl Report {
    pub fn new(position: &Position, moves: Vec<(Move, Assessment)>) -> Self {
        let assessment = match position.ending() {
            Some(ending) => Some(Assessment::Proven(GameValue::now(Outcome::of(ending, position.turn())))),
            None => {
                // The moves that are left out are proven to be no better only if every listed move loses.
                let is_open =
                    moves.len() < position.moves().len() && moves.iter().any(|it| it.1.percent() > 0);
                let unlisted = is_open.then_some(Assessment::Estimate(Chance::new(0)));
                Assessment::best_of(moves.iter().map(|&(_, assessment)| assessment).chain(unlisted))
            }
        };
        // With no move evaluated nothing is known, least of all a draw.
        Self { assessment: assessment.unwrap_or(Assessment::Estimate(Chance::new(50))), moves }
    }

    pub fn solved(position: &Position, solution: &Solution) -> Self {
        let evaluated = |mv| (mv, Assessment::Proven(solution.value_of(position, mv)));
        Self::new(position, position.moves().into_iter().map(evaluated).collect())
    }

    pub fn assessment(&self) -> Assessment {
        self.assessment
    }

    pub fn moves(&self) -> &[(Move, Assessment)] {
        &self.moves
    }

    /// Whether no move is worth more than another.
    pub fn is_even(&self) -> bool {
        self.moves.iter().all(|&(_, assessment)| assessment == self.assessment)
    }

    pub fn assessment_of(&self, mv: Move) -> Option<Assessment> {
        self.moves.iter().find(|(other, _)| *other == mv).map(|&(_, assessment)| assessment)
    }

    /// The worth of the best moves, and those moves. There are none in a finished game.
    pub fn best(&self) -> Option<(Assessment, Vec<Move>)> {
        // A proven draw goes before an even estimate.
        let assessments = self.moves.iter().map(|&(_, assessment)| assessment);
        let best =
            assessments.max_by_key(|assessment| (assessment.sort_key(), assessment.proven().is_some()))?;
        Some((
            best,
            self.moves.iter().filter(|(_, assessment)| *assessment == best).map(|&(mv, _)| mv).collect(),
        ))
    }

    /// Best first, and equals in their order.
    pub fn ranked(&self) -> impl Iterator<Item = Move> {
        let mut left = self.moves.clone();
        core::iter::from_fn(move || {
            let best = (0..left.len()).rev().max_by_key(|&index| left[index].1.sort_key())?;
            Some(left.remove(best).0)
        })
    }

    /// By how many points of chance a move of this worth falls short of the best.
    pub fn cost(&self, assessment: Assessment) -> u8 {
        self.assessment.percent().saturating_sub(assessment.percent())
    }

    /// Whether `mv` lowers its player's outcome, where that is proven either way.
    pub fn is_mistake(&self, mv: Move) -> Option<bool> {
        let outcome = self.assessment_of(mv)?.proven()?.outcome;
        let mut proven = self.moves.iter().filter_map(|(_, assessment)| assessment.proven());
        let bettered = proven.any(|other| other.outcome > outcome);
        (bettered || self.assessment.proven().is_some()).then_some(bettered)
    }
}
