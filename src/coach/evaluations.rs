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

    /// What a legal move is worth. Where the report leaves it out or has no proof, the next position's may tell.
    pub fn worth_of(&self, position: &Position, mv: Move) -> Option<Worth> {
        let next = position.after(mv);
        let by_next = || Some(self.report(&next)?.worth().before(next.turn() == position.turn()));
        match self.report(position)?.worth_of(mv) {
            None => by_next(),
            listed @ Some(Worth::Exact(_)) => listed,
            listed => by_next().filter(|worth| worth.exact().is_some()).or(listed),
        }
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
