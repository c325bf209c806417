//! Hints, the review, and the statistics that judge each round.

use super::{Advice, Hinting, Scene, Session};
use crate::coach::Hint;
use crate::play::{Profile, Receipt, Switch};
use crate::solver::Outcome;

impl Session {
    pub fn coaching(&self) -> bool {
        self.profile.options.coach == Switch::On && !self.in_puzzle()
    }

    pub(super) fn give_hint(&mut self) {
        if matches!(self.hint, Hinting::Asked)
            && let Some(hint) =
                self.solution().and_then(|solution| Hint::find(self.table().position(), solution))
        {
            self.hint = Hinting::Given(hint);
            self.advise(Advice::Hint);
            match &mut self.scene {
                Scene::Puzzle(attempt) => attempt.hints += 1,
                _ => self.profile.shelf.present.helped = true,
            }
        }
    }

    pub fn is_reviewing(&self) -> bool {
        matches!(self.advice, Some(Advice::Review))
    }

    /// The index of the round's last mistake, which is the move that decided it.
    pub fn deciding_move(&self) -> Option<usize> {
        let (round, solution) = (self.table().round(), self.solution()?);
        let is_mistake = |(position, mv)| solution.is_mistake(position, mv);
        (0..round.move_count()).rev().find(|&index| round.move_at(index).is_some_and(is_mistake))
    }

    /// Whether the round ended by resignation or agreement, and best play would have ended otherwise.
    pub fn ended_early(&self) -> bool {
        let round = self.table().round();
        let outcome = |ending| Outcome::of(ending, round.position().turn());
        let best = self.solution().map(|solution| solution.value(round.position()).outcome);
        best.is_some() && round.ending().map(outcome) != best
    }

    /// Just before the step that decided the round, if a person took it.
    pub(super) fn retry_point(&self) -> Option<usize> {
        let round = self.present().round();
        if self.ended_early() {
            return Some(round.move_count());
        }
        self.deciding_move().filter(|&index| Some(round.position_at(index).turn()) != self.computer())
    }

    pub(super) fn retry(&mut self) {
        if let Some(steps) = self.retry_point() {
            self.rewind(steps);
        }
    }

    pub(super) fn keep_statistics(&mut self) {
        let coaching = self.coaching();
        let Profile { shelf, statistics, .. } = &mut self.profile;
        let present = &mut shelf.present;
        let solution = self.solutions.get(present.round().game());
        if !present.round().is_over() {
            present.helped |= coaching && present.round_is_touched();
        } else if let Some(receipt) = (!present.counted).then(|| Receipt::of(present, solution)).flatten() {
            statistics.count(receipt);
            present.counted = solution.is_some();
        }
        statistics.tidy(shelf);
    }
}
