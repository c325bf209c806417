//! A solved game, for looking values up.

use super::SmallPosition;
use crate::board::Move;
use crate::games::{Game, GameValue, OPEN_LINE_PLIES, Outcome, Position};
use crate::prelude::*;

/// One position, standing for all its turned, mirrored and colour-swapped twins.
pub(super) struct Node {
    pub position: SmallPosition,
    pub value: GameValue,
    /// The node and the move that first reached it.
    pub origin: Option<(u16, Move)>,
}

pub struct Solution {
    pub(super) game: Game,
    /// By position index: one more than the number of its node, or 0 where play never gets there.
    pub(super) slots: Vec<u16>,
    pub(super) nodes: Vec<Node>,
}

impl Solution {
    pub(super) fn node_of(&self, index: usize) -> Option<usize> {
        usize::from(self.slots[index]).checked_sub(1)
    }

    fn node(&self, position: &Position) -> &Node {
        &self.nodes[position
            .index()
            .and_then(|index| self.node_of(index))
            .expect("play reaches only listed positions")]
    }

    /// The value for the side to move.
    pub fn value(&self, position: &Position) -> GameValue {
        self.node(position).value
    }

    /// The value of a legal move for the side that makes it.
    pub fn value_of(&self, position: &Position, mv: Move) -> GameValue {
        let next = position.after(mv);
        self.value(&next).before(next.turn() == position.turn())
    }

    /// The best value among legal `moves`.
    pub fn best_value(&self, position: &Position, moves: &[Move]) -> Option<GameValue> {
        moves.iter().map(|&mv| self.value_of(position, mv)).max_by_key(|value| value.sort_key())
    }

    /// The moves that win soonest, else all that draw, else those that lose latest.
    pub fn best_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.moves();
        let best = self.best_value(position, &moves);
        moves.retain(|&mv| Some(self.value_of(position, mv)) == best);
        moves
    }

    /// A legal move and best play after it: to the end if either side wins, and else for a few moves.
    pub fn line(&self, position: &Position, first: Move) -> Vec<Move> {
        let plies = Some(self.value_of(position, first).plies.into()).filter(|&plies| plies > 0);
        let (mut line, mut position) = (Vec::from([first]), position.after(first));
        while line.len() < plies.unwrap_or(OPEN_LINE_PLIES)
            && let Some(&mv) = self.best_moves(&position).first()
        {
            position = position.after(mv);
            line.push(mv);
        }
        line
    }

    /// How many of the other side's replies to `mv` lose.
    pub fn traps(&self, position: &Position, mv: Move) -> u32 {
        let next = position.after(mv);
        let loses = |reply: &&Move| self.value_of(&next, **reply).outcome == Outcome::Loss;
        if next.turn() == position.turn() { 0 } else { next.moves().iter().filter(loses).count() as u32 }
    }

    /// Every position up to symmetry, ordered by [`path`](Self::path): shorter first, then by the
    /// written moves. The daily puzzle depends on this order.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.nodes.iter().map(|node| node.position.into())
    }

    /// The first of the shortest games, X starting, that lead to `position` or a twin of it.
    pub fn path(&self, position: &Position) -> Vec<Move> {
        let mut path = Vec::new();
        let mut origin = self.node(position).origin;
        while let Some((parent, mv)) = origin {
            path.insert(0, mv);
            origin = self.nodes[usize::from(parent)].origin;
        }
        path
    }
}

/// The games solved so far.
#[derive(Default)]
pub struct Solutions(Vec<Solution>);

impl Solutions {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn get(&self, game: Game) -> Option<&Solution> {
        self.0.iter().find(|solution| solution.game == game)
    }

    pub fn add(&mut self, solution: Solution) {
        self.0.push(solution);
    }

    /// The solution of `game`, worked out in one go if it is not here yet.
    pub fn solve(&mut self, game: Game) -> &Solution {
        let known = self.0.iter().position(|solution| solution.game == game);
        let index = known.unwrap_or(self.0.len());
        if known.is_none() {
            self.add(super::Retrograde::new(game).finish());
        }
        &self.0[index]
    }
}
