//! A line of steps, and how far along it play stands. Undo, saves and links all come from it.

use crate::board::{Geometry, Mark, Move};
use crate::coach::{Evaluations, Review};
use crate::games::{Ending, Game, Position};

pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    Resign(Mark),
    AgreeDraw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveHistory {
    all: Vec<Step>,
    /// The position before each step of the line, and after the last.
    positions: Vec<Position>,
    taken: usize,
}

impl MoveHistory {
    pub fn new(game: Game, starter: Mark) -> Self {
        Self { all: Vec::new(), positions: vec![Position::new(game, starter)], taken: 0 }
    }

    /// Legal moves from the empty board.
    pub fn of(game: Game, starter: Mark, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut history = Self::new(game, starter);
        moves.into_iter().for_each(|mv| history.push(Step::Move(mv)));
        history
    }

    /// Written moves with spaces between them. A failure names the first that cannot be played.
    pub fn read(game: Game, starter: Mark, moves: &str) -> Result<Self, &str> {
        let mut history = Self::new(game, starter);
        for word in history.geometry().split_moves(moves) {
            let mv = history.position().read(word).ok().filter(|_| history.taken < MAX_MOVES).ok_or(word)?;
            history.push(Step::Move(mv));
        }
        Ok(history)
    }

    /// The first `count` moves, written with spaces between them.
    pub fn written(&self, count: usize) -> String {
        self.moves().take(count).map(|(_, mv)| self.geometry().write(mv)).collect::<Vec<_>>().join(" ")
    }

    /// The first `count` moves, as a line of their own.
    pub fn up_to(&self, count: usize) -> Self {
        Self::of(self.game(), self.starter(), self.moves().take(count).map(|(_, mv)| mv))
    }

    /// The steps taken, as a line of their own.
    pub fn without_redo(&self) -> Self {
        let mut taken = self.up_to(usize::MAX);
        if let Some(step) = self.closing_step() {
            taken.push(step);
        }
        taken
    }

    /// A resignation or an agreed draw.
    pub fn closing_step(&self) -> Option<Step> {
        self.steps().get(self.move_count()).copied()
    }

    pub fn game(&self) -> Game {
        self.positions[0].game()
    }

    pub fn geometry(&self) -> Geometry {
        self.positions[0].geometry()
    }

    pub fn starter(&self) -> Mark {
        self.positions[0].turn()
    }

    /// The steps taken, then those that redo would take.
    pub fn all(&self) -> &[Step] {
        &self.all
    }

    pub fn steps(&self) -> &[Step] {
        &self.all[..self.taken]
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

    /// The moves taken, each with the position that it was made in.
    pub fn moves(&self) -> impl Iterator<Item = (&Position, Move)> {
        (0..).map_while(|index| self.move_at(index))
    }

    /// The position before each move taken, and after the last.
    pub fn positions(&self) -> &[Position] {
        &self.positions[..=self.move_count()]
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.steps().last() {
            Some(&Step::Resign(loser)) => Some(Ending::Won(!loser)),
            Some(Step::AgreeDraw) => Some(Ending::Drawn),
            _ => self.position().ending(),
        }
    }

    /// Whether both have taken the same steps from the same start, whatever redo would take.
    pub fn has_steps_of(&self, other: &Self) -> bool {
        self.positions[0] == other.positions[0] && self.steps() == other.steps()
    }

    /// There is none before the end, or until every position has been evaluated.
    pub fn review(&self, reader: Option<Mark>, evaluations: &Evaluations) -> Option<Review> {
        let moves: Vec<_> = self.moves().map(|(_, mv)| mv).collect();
        Review::of(self.positions(), &moves, self.ending()?, reader, evaluations)
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether the present position has just come up for the third time.
    pub fn repeats(&self) -> bool {
        self.positions().iter().rev().filter(|&past| past == self.position()).take(4).count() == 3
    }

    /// Takes a legal step, which drops the redo line.
    pub fn push(&mut self, step: Step) {
        let position = match step {
            Step::Move(mv) => self.position().after(mv),
            _ => *self.position(),
        };
        self.all.truncate(self.taken);
        self.all.push(step);
        self.taken += 1;
        self.positions.truncate(self.taken);
        self.positions.push(position);
    }

    /// Goes back or forward along the line.
    pub fn seek(&mut self, steps: usize) {
        self.taken = steps.min(self.all.len());
    }

    /// Where undo leads: back over a resignation or agreed draw, or to before a person's last move.
    pub fn undo_target(&self, computer: Option<Mark>) -> Option<usize> {
        (0..self.taken).rev().find(|&index| !self.is_move_by(index, computer))
    }

    /// Where redo leads: over one step and the computer's replies to it.
    pub fn redo_target(&self, computer: Option<Mark>) -> Option<usize> {
        (self.taken + 1..=self.all.len()).find(|&index| !self.is_move_by(index, computer))
    }

    pub fn has_step_by_person(&self, computer: Option<Mark>) -> bool {
        (0..self.all.len()).any(|index| !self.is_move_by(index, computer))
    }

    fn is_move_by(&self, index: usize, mark: Option<Mark>) -> bool {
        matches!(self.all.get(index), Some(Step::Move(_))) && Some(self.positions[index].turn()) == mark
    }
}
