//! All that is known about positions so far.

use super::Report;
use crate::board::{Move, Squares};
use crate::games::{Assessment, BEST_LINES, Effort, Evaluation, Game, Position, Solution, Solutions};
use crate::prelude::*;

/// Enough for the review of a round that fills the largest board, twice over.
const REPORTS_KEPT: usize = 2 * (Squares::CAPACITY + 1);

/// The engine's deepest look at a position.
struct Searched {
    position: Position,
    effort: Effort,
    report: Report,
    lines: Vec<Vec<Move>>,
    depth: u8,
}

#[derive(Default)]
pub struct Evaluations {
    solutions: Solutions,
    /// Oldest first.
    searched: Vec<Searched>,
    /// The engine's latest best move in a puzzle, for a position and the moves that the winner has left.
    proof: Option<((Position, u8), (Move, Assessment))>,
    answers: usize,
}

impl Evaluations {
    fn searched(&self, position: &Position) -> Option<&Searched> {
        self.searched.iter().rev().find(|it| it.position == *position)
    }

    /// How well a position is known. Nothing can be added to a solution, or to a finished game.
    pub fn effort(&self, position: &Position) -> Option<Effort> {
        match position.game().rules().is_solvable {
            true => self.solution(position.game()).map(|_| Effort::MOST),
            false => {
                position.ending().map(|_| Effort::MOST).or_else(|| Some(self.searched(position)?.effort))
            }
        }
    }

    /// `None` until the solver has answered, or the engine with the usual effort.
    pub fn report(&self, position: &Position) -> Option<Report> {
        self.report_with(position, Effort::USUAL)
    }

    pub fn report_with(&self, position: &Position, least: Effort) -> Option<Report> {
        match position {
            _ if position.game().rules().is_solvable => {
                Some(Report::solved(position, self.solution(position.game())?))
            }
            _ if position.ending().is_some() => Some(Report::new(position, Vec::new())),
            _ => self.searched(position).filter(|it| it.effort >= least).map(|it| it.report.clone()),
        }
    }

    /// For the side to move, by however quick a look.
    pub fn assessment(&self, position: &Position) -> Option<Assessment> {
        match self.solution(position.game()) {
            Some(solution) => Some(Assessment::Proven(solution.value(position))),
            None => Some(self.report_with(position, Effort::GLANCE)?.assessment()),
        }
    }

    /// The best few moves, best first, each with its worth and the play that is expected from it on.
    pub fn lines(&self, position: &Position) -> Vec<(Assessment, Vec<Move>)> {
        let Some(report) = self.report_with(position, Effort::GLANCE) else { return Vec::new() };
        let best: Vec<Move> = match self.searched(position) {
            Some(searched) => searched.lines.iter().filter_map(|line| line.first().copied()).collect(),
            None => report.ranked().take(BEST_LINES).collect(),
        };
        best.into_iter().filter_map(|mv| Some((report.assessment_of(mv)?, self.line(position, mv)))).collect()
    }

    /// A legal move, and as much as is known of the play that is expected after it.
    pub fn line(&self, position: &Position, first: Move) -> Vec<Move> {
        let searched =
            || self.searched(position)?.lines.iter().find(|line| line.first() == Some(&first)).cloned();
        let solved = self.solution(position.game()).map(|solution| solution.line(position, first));
        solved.or_else(searched).unwrap_or_else(|| vec![first])
    }

    /// Of the engine's search, in plies.
    pub fn depth(&self, position: &Position) -> Option<u8> {
        Some(self.searched(position)?.depth).filter(|&depth| depth > 0)
    }

    /// The report on a position, as it stands once a legal move has been made there, with that move's worth.
    /// Where the report leaves the move out or has no proof for it, the next position's may tell.
    pub fn in_hindsight(&self, position: &Position, mv: Move) -> Option<(Report, Assessment)> {
        self.in_hindsight_with(position, mv, Effort::USUAL)
    }

    pub fn in_hindsight_with(
        &self,
        position: &Position,
        mv: Move,
        least: Effort,
    ) -> Option<(Report, Assessment)> {
        let (report, next) = (self.report_with(position, least)?, position.after(mv));
        let by_next =
            || Some(self.report_with(&next, least)?.assessment().before(next.turn() == position.turn()));
        let assessment = match report.assessment_of(mv) {
            None => by_next()?,
            Some(proven @ Assessment::Proven(_)) => return Some((report, proven)),
            Some(estimate) => {
                by_next().filter(|assessment| assessment.proven().is_some()).unwrap_or(estimate)
            }
        };
        let others = report.moves().iter().copied().filter(|&(other, _)| other != mv);
        Some((Report::new(position, others.chain([(mv, assessment)]).collect()), assessment))
    }

    pub fn assessment_of(&self, position: &Position, mv: Move) -> Option<Assessment> {
        self.in_hindsight(position, mv).map(|(_, assessment)| assessment)
    }

    pub fn proof(&self, position: &Position, turns: u8) -> Option<(Move, Assessment)> {
        self.proof.filter(|(asked, _)| *asked == (*position, turns)).map(|(_, best)| best)
    }

    pub fn add_proof(&mut self, position: Position, turns: u8, best: (Move, Assessment)) {
        self.proof = Some(((position, turns), best));
    }

    pub fn solution(&self, game: Game) -> Option<&Solution> {
        self.solutions.get(game)
    }

    /// How many solutions and evaluations it has been given.
    pub fn answers(&self) -> usize {
        self.answers
    }

    pub fn add_solution(&mut self, solution: Solution) {
        self.answers += 1;
        self.solutions.add(solution);
    }

    /// It takes the place of any earlier one.
    pub fn add(
        &mut self,
        position: Position,
        effort: Effort,
        Evaluation { moves, lines, depth }: Evaluation,
    ) {
        self.answers += 1;
        let old = self.searched.iter().position(|it| it.position == position);
        if let Some(index) = old.or((self.searched.len() == REPORTS_KEPT).then_some(0)) {
            self.searched.remove(index);
        }
        self.searched.push(Searched {
            position,
            effort,
            report: Report::new(&position, moves),
            lines,
            depth,
        });
    }
}
