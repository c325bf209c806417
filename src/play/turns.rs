//! Who takes each step of a line. In an opening, that need not be the side whose mark is placed.

use super::opening::LONGEST;
use super::{Decision, MoveHistory, Opening, Stage, Step};
use crate::board::Mark;

impl MoveHistory {
    /// What comes after so many steps of the line, or where play stands if that is sooner.
    pub fn stage_after(&self, steps: usize) -> Stage {
        self.opening().stage(&self.all()[..steps.min(self.length())])
    }

    pub fn stage(&self) -> Stage {
        self.stage_after(usize::MAX)
    }

    /// The mark of the player who acts after so many steps of the line.
    pub fn turn_after(&self, steps: usize) -> Mark {
        let before = &self.all()[..steps];
        let is_starters = match self.opening().stage(before) {
            // In some games a side can be skipped.
            _ if self.opening() == Opening::Free && steps > 0 => return self.position_at(steps).turn(),
            Stage::Setting => true,
            Stage::Placing { is_adding } => !is_adding,
            Stage::Choosing { has_added } => has_added,
            Stage::Playing => moves_in(before).is_multiple_of(2) != Decision::Swap.is_in(before),
        };
        if is_starters { self.starter() } else { !self.starter() }
    }

    pub fn turn(&self) -> Mark {
        self.turn_after(self.length())
    }

    /// Who took the step of the line with this index, if one player did.
    pub fn actor(&self, index: usize) -> Option<Mark> {
        match *self.all().get(index)? {
            Step::Resign(mark) => Some(mark),
            Step::AgreeDraw => None,
            _ => (index >= self.set_steps()).then(|| self.turn_after(index)),
        }
    }

    pub fn last_actor(&self) -> Option<Mark> {
        self.actor(self.steps().len().checked_sub(1)?)
    }

    /// How many of the steps taken are this player's.
    pub fn steps_by(&self, mark: Mark) -> usize {
        (0..self.steps().len()).filter(|&index| self.actor(index) == Some(mark)).count()
    }

    /// How many of the steps taken are any player's.
    pub fn steps_by_players(&self) -> usize {
        self.steps().len().saturating_sub(self.set_steps())
    }

    /// The steps of an even opening.
    fn set_steps(&self) -> usize {
        let is_set = |&index: &usize| self.opening().stage(&self.all()[..index]) == Stage::Setting;
        (0..Step::without_closing(self.all()).len()).take_while(is_set).count()
    }

    /// How many of the moves taken belong to the opening. Nobody is judged by those.
    pub fn opening_moves(&self) -> usize {
        let steps = (0..self.length()).take_while(|&index| self.stage_after(index) != Stage::Playing).count();
        moves_in(&self.steps()[..steps])
    }

    /// Where undo leads: back over a resignation or agreed draw, or to before a person's last step.
    pub fn undo_target(&self, computer: Option<Mark>) -> Option<usize> {
        (0..self.steps().len()).rev().find(|&index| !self.is_automatic(index, computer))
    }

    /// Where redo leads: over one step and the computer's replies to it.
    pub fn redo_target(&self, computer: Option<Mark>) -> Option<usize> {
        (self.steps().len() + 1..=self.all().len()).find(|&index| !self.is_automatic(index, computer))
    }

    pub fn has_step_by_person(&self, computer: Option<Mark>) -> bool {
        // The computer makes at most one move before a person's first turn, and this way nothing has to be replayed.
        let is_second = |index| index > 0 && self.opening() == Opening::Free;
        (0..self.all().len()).any(|index| is_second(index) || !self.is_automatic(index, computer))
    }

    /// Whether the line has a step with this index that no person took.
    fn is_automatic(&self, index: usize, computer: Option<Mark>) -> bool {
        self.all().get(index).is_some_and(|step| !step.closes())
            && self.actor(index).is_none_or(|mark| Some(mark) == computer)
    }
}

/// Takes steps of which none closes the round.
pub(super) fn moves_in(steps: &[Step]) -> usize {
    steps.len() - steps.iter().take(LONGEST).filter(|step| step.as_move().is_none()).count()
}
