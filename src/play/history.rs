//! A line of steps, and how far along it play stands. Undo, saves and links all come from it.

use crate::board::{Geometry, Mark, Move};
use crate::coach::Review;
use crate::games::{Ending, Game, Position};
use crate::study::{GameTree, MAX_MOVES};
use std::cell::OnceCell;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    Resign(Mark),
    AgreeDraw,
}

/// Any fixed order serves, to settle ties the same way in every browser.
impl Ord for Step {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |step: &Self| match *step {
            Self::Move(mv) => (0, Some(mv)),
            Self::AgreeDraw => (1, None),
            Self::Resign(mark) => (3 - mark as u8, None),
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Step {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Step {
    /// `steps` without a closing resignation or agreed draw.
    pub fn moves_of(steps: &[Self]) -> &[Self] {
        &steps[..steps.len() - usize::from(matches!(steps.last(), Some(Self::Resign(_) | Self::AgreeDraw)))]
    }

    pub fn as_move(&self) -> Option<Move> {
        if let &Self::Move(mv) = self { Some(mv) } else { None }
    }

    /// The position after it, if it is legal there.
    pub fn taken_in(self, position: &Position) -> Position {
        if let Self::Move(mv) = self { position.after(mv) } else { *position }
    }
}

#[derive(Clone, Debug)]
pub struct MoveHistory {
    game: Game,
    starter: Mark,
    all: Vec<Step>,
    taken: usize,
    /// The position before each step of the line, and after the last. Most kept rounds never need them.
    positions: OnceCell<Vec<Position>>,
}

impl PartialEq for MoveHistory {
    fn eq(&self, other: &Self) -> bool {
        self.has_steps_of(other) && self.all == other.all
    }
}

impl Eq for MoveHistory {}

impl MoveHistory {
    pub fn new(game: Game, starter: Mark) -> Self {
        Self::of_steps(game, starter, Vec::new())
    }

    /// Legal steps from the empty board.
    pub fn of_steps(game: Game, starter: Mark, all: Vec<Step>) -> Self {
        Self { game, starter, taken: all.len(), all, positions: OnceCell::new() }
    }

    /// Other legal steps from the same start.
    pub fn with_steps(&self, steps: &[Step]) -> Self {
        Self::of_steps(self.game, self.starter, steps.to_vec())
    }

    /// A copy that takes little memory, until it is looked at.
    pub fn compact(&self) -> Self {
        Self { taken: self.taken, ..self.with_steps(&self.all) }
    }

    fn all_positions(&self) -> &[Position] {
        self.positions.get_or_init(|| {
            let mut positions = vec![Position::new(self.game, self.starter)];
            for (index, step) in self.all.iter().enumerate() {
                positions.push(step.taken_in(&positions[index]));
            }
            positions
        })
    }

    /// Legal moves from the empty board.
    pub fn of(game: Game, starter: Mark, moves: impl IntoIterator<Item = Move>) -> Self {
        Self::of_steps(game, starter, moves.into_iter().map(Step::Move).collect())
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
        self.with_steps(&self.all[..count.min(self.move_count())])
    }

    /// The steps taken, as a line of their own.
    pub fn without_redo(&self) -> Self {
        self.with_steps(self.steps())
    }

    /// A resignation or an agreed draw.
    pub fn closing_step(&self) -> Option<Step> {
        self.steps().get(self.move_count()).copied()
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn geometry(&self) -> Geometry {
        self.game.rules().geometry
    }

    pub fn starter(&self) -> Mark {
        self.starter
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
        Step::moves_of(self.steps()).len()
    }

    pub fn position_at(&self, steps: usize) -> &Position {
        &self.all_positions()[steps]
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
        &self.all_positions()[..=self.move_count()]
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
        (self.game, self.starter) == (other.game, other.starter) && self.steps() == other.steps()
    }

    /// The moves taken, as a tree with no variations.
    pub fn tree(&self) -> GameTree {
        let mut tree = GameTree::new(self.game, self.starter);
        tree.add_line(&mut self.steps().iter().filter_map(Step::as_move));
        tree
    }

    /// `reader` is the side of the one person here, if there is only one.
    pub fn review(&self, reader: Option<Mark>) -> Review {
        let (positions, moves) = (self.positions().to_vec(), self.moves().map(|(_, mv)| mv).collect());
        Review { positions, moves, ending: self.ending(), reader }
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
        if let Some(positions) = self.positions.get_mut() {
            positions.truncate(self.taken + 1);
            positions.push(step.taken_in(&positions[self.taken]));
        }
        self.all.truncate(self.taken);
        self.all.push(step);
        self.taken += 1;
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
        // The computer makes at most one move before a person's first turn.
        (0..self.all.len()).any(|index| index > 0 || !self.is_move_by(0, computer))
    }

    fn is_move_by(&self, index: usize, mark: Option<Mark>) -> bool {
        let turn = || if index == 0 { self.starter } else { self.position_at(index).turn() };
        matches!(self.all.get(index), Some(Step::Move(_))) && Some(turn()) == mark
    }
}
