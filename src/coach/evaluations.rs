//! All that is known about positions so far.

use super::Report;
use crate::board::{Move, Squares};
use crate::games::{Game, Position, Solution, Solutions, Worth};
use std::collections::VecDeque;

/// Enough for the review of a round that fills the largest board, twice over.
const REPORTS_KEPT: usize = 2 * (Squares::CAPACITY + 1);

#[derive(Default)]
pub struct Evaluations {
    solutions: Solutions,
    /// The engine's, oldest first.
    reports: VecDeque<(Position, Report)>,
    /// The engine's latest best move in a puzzle, for a position and the moves that the winner has left.
    proof: Option<((Position, u8), (Move, Worth))>,
    answers: usize,
}

impl Evaluations {
    /// `None` until the solver or the engine has answered.
    pub fn report(&self, position: &Position) -> Option<Report> {
        match position {
            _ if position.game().rules().is_solvable => {
                Some(Report::solved(position, self.solution(position.game())?))
            }
            _ if position.ending().is_some() => Some(Report::new(position, Vec::new())),
            _ => self.reports.iter().find(|(known, _)| known == position).map(|(_, report)| report.clone()),
        }
    }

    /// The report on a position, as it stands once a legal move has been made there, with that move's worth.
    /// Where the report leaves the move out or has no proof for it, the next position's may tell.
    pub fn in_hindsight(&self, position: &Position, mv: Move) -> Option<(Report, Worth)> {
        let (report, next) = (self.report(position)?, position.after(mv));
        let by_next = || Some(self.report(&next)?.worth().before(next.turn() == position.turn()));
        let worth = match report.worth_of(mv) {
            None => by_next()?,
            Some(proven @ Worth::Exact(_)) => return Some((report, proven)),
            Some(estimate) => by_next().filter(|worth| worth.exact().is_some()).unwrap_or(estimate),
        };
        let others = report.moves().iter().copied().filter(|&(other, _)| other != mv);
        Some((Report::new(position, others.chain([(mv, worth)]).collect()), worth))
    }

    pub fn worth_of(&self, position: &Position, mv: Move) -> Option<Worth> {
        self.in_hindsight(position, mv).map(|(_, worth)| worth)
    }

    pub fn proof(&self, position: &Position, turns: u8) -> Option<(Move, Worth)> {
        self.proof.filter(|(asked, _)| *asked == (*position, turns)).map(|(_, best)| best)
    }

    pub fn add_proof(&mut self, position: Position, turns: u8, best: (Move, Worth)) {
        self.proof = Some(((position, turns), best));
    }

    pub fn solution(&self, game: Game) -> Option<&Solution> {
        self.solutions.get(game)
    }

    /// How many solutions and reports it has been given.
    pub fn answers(&self) -> usize {
        self.answers
    }

    pub fn add_solution(&mut self, solution: Solution) {
        self.answers += 1;
        self.solutions.add(solution);
    }

    pub fn add_report(&mut self, position: Position, report: Report) {
        self.answers += 1;
        if self.reports.len() == REPORTS_KEPT {
            self.reports.pop_front();
        }
        self.reports.push_back((position, report));
    }
}
