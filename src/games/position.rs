//! A position of any game: what its [`Family`] says, and what follows from that in the same way for all.

use super::{AnyPosition, Ending, Engine, Family, Game, Illegal, new_grid_engine, new_ultimate_engine};
use crate::board::{Geometry, Group, Mark, Move, Square, Squares};
use crate::prelude::*;
use core::ops::Deref;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) AnyPosition);

impl Deref for Position {
    type Target = dyn Family;

    fn deref(&self) -> &Self::Target {
        self.0.family()
    }
}

impl Position {
    pub fn new(game: Game, starter: Mark) -> Self {
        (game.rules().start)(game, starter)
    }

    /// The engine that searches its game, unless the solver plays that.
    pub fn new_engine(&self) -> Option<Box<dyn Engine>> {
        new_ultimate_engine(self).or_else(|| new_grid_engine(self))
    }

    pub fn geometry(&self) -> Geometry {
        self.game().rules().geometry
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.held(mark).contains(square))
    }

    /// Whether the next move may be made in `group`.
    pub fn is_playable(&self, group: Group) -> bool {
        self.ending().is_none()
            && self.sent_to().map_or(self.group_ending(group).is_none(), |sent| sent == group)
    }

    /// Says why `mv` cannot be played, if it cannot.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Over);
        }
        if mv.kind() != self.move_kind() {
            return Err(Illegal::WrongCount(self.move_kind()));
        }
        if !mv.squares().into_iter().all(|square| self.geometry().has(square)) {
            return Err(Illegal::OutOfRange);
        }
        mv.slide().map_or(Ok(()), |(from, _)| self.check_piece(from))?;
        self.check_rules(mv)
    }

    /// The legal move that is written exactly so. What people type goes through [`read`](Self::read).
    pub fn parse(&self, written: &str) -> Option<Move> {
        self.geometry().parse(written).filter(|&mv| self.check(mv).is_ok())
    }

    /// Says why the side to move has no piece on `square`, if it has none.
    pub fn check_piece(&self, square: Square) -> Result<(), Illegal> {
        match self.mark_at(square) {
            None => Err(Illegal::NoPiece(square)),
            Some(mark) if mark != self.turn() => Err(Illegal::NotYours(square)),
            Some(_) => Ok(()),
        }
    }

    /// The squares that a piece on `from` can slide to.
    pub fn targets(&self, from: Square) -> Squares {
        self.moves()
            .into_iter()
            .filter_map(Move::slide)
            .filter(|slide| slide.0 == from)
            .map(|(_, to)| to)
            .collect()
    }

    /// The square whose mark a legal move takes off the board.
    pub fn vanished_by(&self, mv: Move) -> Option<Square> {
        (self.held(self.turn()) - self.after(mv).held(self.turn()) - mv.squares()).first()
    }

    /// Whether a legal move wins the group that it is made in.
    pub fn wins_group(&self, mv: Move) -> bool {
        let group = self.geometry().group_of(mv.target());
        group.is_some_and(|group| self.after(mv).group_ending(group) == Some(Ending::Won(self.turn())))
    }

    /// A move that wins a group.
    pub fn group_win(&self) -> Option<Move> {
        self.moves().into_iter().find(|&mv| self.wins_group(mv))
    }

    /// Those in which the next move may be made.
    pub fn playable_groups(&self) -> Vec<Group> {
        self.geometry().groups().filter(|&group| self.is_playable(group)).collect()
    }
}
