//! One round: a line of steps, and how far along it play stands. Undo, saves and links all come
//! from that line.

use crate::board::Mark;
use crate::prelude::*;
use crate::rules::{Ending, Game, Move, Position};

pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    Resign(Mark),
    AgreeDraw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The steps taken, then those that redo would take.
    line: Vec<Step>,
    /// The position before each step of the line, and after the last.
    positions: Vec<Position>,
    taken: usize,
}

impl Round {
    pub fn new(game: Game, starter: Mark) -> Self {
        Self { line: Vec::new(), positions: vec![Position::new(game, starter)], taken: 0 }
    }

    pub fn game(&self) -> Game {
        self.positions[0].game()
    }

    pub fn starter(&self) -> Mark {
        self.positions[0].turn()
    }

    pub fn line(&self) -> &[Step] {
        &self.line
    }

    pub fn steps(&self) -> &[Step] {
        &self.line[..self.taken]
    }

    /// How many of the steps taken are moves: all but a closing resignation or agreed draw.
    pub fn move_count(&self) -> usize {
        self.taken - usize::from(matches!(self.steps().last(), Some(Step::Resign(_) | Step::AgreeDraw)))
    }

    pub fn position_at(&self, steps: usize) -> &Position {
        &self.positions[steps]
    }

    pub fn position(&self) -> &Position {
        self.position_at(self.taken)
    }

    /// The move with this index, and the position that it was made in.
    pub fn move_at(&self, index: usize) -> Option<(&Position, Move)> {
        match self.steps().get(index)? {
            &Step::Move(mv) => Some((self.position_at(index), mv)),
            _ => None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.steps().last() {
            Some(&Step::Resign(loser)) => Some(Ending::Won(!loser)),
            Some(Step::AgreeDraw) => Some(Ending::Drawn),
            _ => self.position().ending(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether the present position has come up for at least the third time.
    pub fn repeats(&self) -> bool {
        self.positions[..self.taken].iter().rev().filter(|&past| past == self.position()).nth(1).is_some()
    }

    /// Takes a legal step, which drops the redo line.
    pub fn push(&mut self, step: Step) {
        let position = match step {
            Step::Move(mv) => self.position().after(mv),
            _ => *self.position(),
        };
        self.line.truncate(self.taken);
        self.line.push(step);
        self.taken += 1;
        self.positions.truncate(self.taken);
        self.positions.push(position);
    }

    /// Goes back or forward along the line.
    pub fn seek(&mut self, steps: usize) {
        self.taken = steps.min(self.line.len());
    }

    /// Where undo leads: back over a resignation or agreed draw, or to before a person's last move.
    pub fn undo_target(&self, computer: Option<Mark>) -> Option<usize> {
        (0..self.taken).rev().find(|&index| !self.is_move_by(index, computer))
    }

    /// Where redo leads: over one step and the computer's replies to it.
    pub fn redo_target(&self, computer: Option<Mark>) -> Option<usize> {
        (self.taken + 1..=self.line.len()).find(|&index| !self.is_move_by(index, computer))
    }

    pub fn has_step_by_person(&self, computer: Option<Mark>) -> bool {
        (0..self.line.len()).any(|index| !self.is_move_by(index, computer))
    }

    fn is_move_by(&self, index: usize, mark: Option<Mark>) -> bool {
        matches!(self.line.get(index), Some(Step::Move(_))) && Some(self.positions[index].turn()) == mark
    }
}
