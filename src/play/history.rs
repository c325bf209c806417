//! A line of steps, and how far along it play stands. Undo, saves and links all come from it.

use super::opening::LONGEST;
use super::turns::moves_in;
use super::{Decision, Opening, Step};
use crate::board::{Geometry, Mark, Move};
use crate::coach::Review;
use crate::games::{Ending, Game, Position};
use crate::prelude::*;
use crate::study::{GameTree, MAX_MOVES};
use core::cell::OnceCell;

#[derive(Clone, Debug)]
pub struct MoveHistory {
    game: Game,
    starter: Mark,
    opening: Opening,
    all: Vec<Step>,
    taken: usize,
    /// The position before each move of the line, and after the last. Most kept rounds never need them.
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
        Self::opened(game, starter, Opening::Free)
    }

    pub fn opened(game: Game, starter: Mark, opening: Opening) -> Self {
        Self { game, starter, opening, all: Vec::new(), taken: 0, positions: OnceCell::new() }
    }

    /// Other legal steps from the same start.
    pub fn with_steps(&self, steps: &[Step]) -> Self {
        Self { all: steps.to_vec(), taken: steps.len(), positions: OnceCell::new(), ..*self }
    }

    /// A copy that takes little memory, until it is looked at.
    pub fn compact(&self) -> Self {
        Self { taken: self.taken, ..self.with_steps(&self.all) }
    }

    fn all_positions(&self) -> &[Position] {
        self.positions.get_or_init(|| {
            let mut positions = vec![Position::new(self.game, self.first_mark())];
            for (index, mv) in self.all.iter().filter_map(Step::as_move).enumerate() {
                positions.push(positions[index].after(mv));
            }
            positions
        })
    }

    /// Legal moves from the empty board.
    pub fn of(game: Game, starter: Mark, moves: impl IntoIterator<Item = Move>) -> Self {
        Self::new(game, starter).with_steps(&Vec::from_iter(moves.into_iter().map(Step::Move)))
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
        self.with_steps(&self.all[..self.steps_before(count)])
    }

    /// The steps taken, as a line of their own.
    pub fn without_redo(&self) -> Self {
        self.with_steps(self.steps())
    }

    /// A resignation or an agreed draw.
    pub fn closing_step(&self) -> Option<Step> {
        self.steps().get(self.length()).copied()
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn geometry(&self) -> Geometry {
        self.game.rules().geometry
    }

    /// The mark of the player who begins the round.
    pub fn starter(&self) -> Mark {
        self.starter
    }

    /// The mark of the first move. After a swap it is no longer the starter's.
    pub fn first_mark(&self) -> Mark {
        if Decision::Swap.is_in(self.steps()) { !self.starter } else { self.starter }
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// The steps taken, then those that redo would take.
    pub fn all(&self) -> &[Step] {
        &self.all
    }

    pub fn steps(&self) -> &[Step] {
        &self.all[..self.taken]
    }

    /// The count of the steps taken, but for a resignation or an agreed draw.
    pub fn length(&self) -> usize {
        Step::without_closing(self.steps()).len()
    }

    /// How many of those are moves.
    pub fn move_count(&self) -> usize {
        moves_in(&self.all[..self.length()])
    }

    /// How many of them come before the move with this index.
    pub fn steps_before(&self, mut index: usize) -> usize {
        for (place, step) in self.all.iter().enumerate().take(LONGEST) {
            index += usize::from(place <= index && matches!(step, Step::Decide(_)));
        }
        index.min(self.length())
    }

    pub fn position_at(&self, moves: usize) -> &Position {
        &self.all_positions()[moves]
    }

    pub fn position(&self) -> &Position {
        self.position_at(self.move_count())
    }

    /// The move with this index, and the position that it was made in.
    pub fn move_at(&self, index: usize) -> Option<(&Position, Move)> {
        let mv = self.steps().get(self.steps_before(index))?.as_move()?;
        Some((self.position_at(index), mv))
    }

    /// The moves taken, each with the position that it was made in.
    pub fn moves(&self) -> impl Iterator<Item = (&Position, Move)> {
        (0..).map_while(|index| self.move_at(index))
    }

    /// The same, after the opening.
    pub fn played_moves(&self) -> impl Iterator<Item = (&Position, Move)> {
        (self.opening_moves()..).map_while(|index| self.move_at(index))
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
        (self.game, self.starter, self.opening) == (other.game, other.starter, other.opening)
            && self.steps() == other.steps()
    }

    /// The moves taken, as a tree with no variations.
    pub fn tree(&self) -> GameTree {
        let mut tree = GameTree::new(self.game, self.first_mark());
        tree.add_line(&mut self.steps().iter().filter_map(Step::as_move));
        tree
    }

    /// `reader` is the side of the one person here, if there is only one.
    pub fn review(&self, reader: Option<Mark>) -> Review {
        let (positions, moves) = (self.positions().to_vec(), self.moves().map(|(_, mv)| mv).collect());
        Review { positions, moves, opening: self.opening_moves(), ending: self.ending(), reader }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether the present position has just come up for the third time.
    pub fn repeats(&self) -> bool {
        self.positions().iter().rev().filter(|&past| past == self.position()).take(4).count() == 3
    }

    pub fn is_legal(&self, step: Step) -> bool {
        self.opening.is_legal(self.steps(), self.position(), step)
    }

    /// Takes a legal step, which drops the redo line.
    pub fn push(&mut self, step: Step) {
        let moves = self.move_count();
        if let Some(positions) = self.positions.get_mut() {
            positions.truncate(moves + 1);
            positions.extend(step.as_move().map(|mv| positions[moves].after(mv)));
        }
        self.all.truncate(self.taken);
        self.all.push(step);
        self.seek(usize::MAX);
    }

    /// Goes back or forward along the line.
    pub fn seek(&mut self, steps: usize) {
        let first_mark = self.first_mark();
        self.taken = steps.min(self.all.len());
        if self.first_mark() != first_mark {
            self.positions.take();
        }
    }
}
