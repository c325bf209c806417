//! The present match, and those that it replaced.

use super::Match;
use super::merge::{self, Standing};
use std::rc::Rc;
use std::{iter, mem};

pub const MAX_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matches {
    pub present: Match,
    /// The last replaced comes first. Each is shared, so that a save can tell at once that it has not changed.
    pub kept: Vec<Rc<Match>>,
}

impl Matches {
    pub fn all(&self) -> impl Iterator<Item = &Match> {
        iter::once(&self.present).chain(self.kept.iter().map(Rc::as_ref))
    }

    /// Makes `new` the present match, and says whether the old one was worth keeping.
    pub fn replace(&mut self, new: Match) -> bool {
        let old = mem::replace(&mut self.present, new);
        self.keep(old)
    }

    /// Keeps a match, unless no person has moved in it.
    pub fn keep(&mut self, old: Match) -> bool {
        let touched = old.is_touched();
        if touched {
            self.kept.insert(0, old.into());
            self.trim();
        }
        touched
    }

    /// An older copy of a match goes before any other match does.
    fn trim(&mut self) {
        if self.kept.len() > MAX_KEPT {
            let has_newer_copy =
                |&index: &usize| self.all().take(index + 1).any(|newer| newer.id == self.kept[index].id);
            self.kept.remove((1..=MAX_KEPT).rev().find(has_newer_copy).unwrap_or(MAX_KEPT));
        }
    }

    /// Swaps the present match with a kept one, and says whether the old one was worth keeping.
    pub fn bring_back(&mut self, index: usize) -> bool {
        index < self.kept.len() && {
            let back = self.kept.remove(index);
            self.replace(Rc::unwrap_or_clone(back))
        }
    }

    /// Whether the last kept match has only just made way, for a new match or a restart.
    pub fn has_just_replaced(&self) -> bool {
        let present = &self.present;
        let restarted = |kept: &Match| (kept.id, kept.earlier) == (present.id, present.earlier);
        self.kept
            .first()
            .is_some_and(|kept| !present.is_touched() || restarted(kept) && !present.round_is_touched())
    }

    /// These matches, with all play that only `other` holds.
    pub fn merged(mut self, other: Self) -> Self {
        for (place, visitor) in iter::once::<Rc<_>>(other.present.into()).chain(other.kept).enumerate() {
            let holds =
                |own: &Match| own.round.id() == visitor.round.id() && own.history() == visitor.history();
            match merge::find(&visitor, self.all()) {
                _ if place > 0 && self.all().any(holds) => {}
                Some((0, _)) => self.present = merge::merged(&self.present, &visitor),
                Some((found, Standing::Ahead)) => {
                    self.kept[found - 1] = merge::merged(&self.kept[found - 1], &visitor).into()
                }
                Some(_) => {}
                None if place == 0 => _ = self.keep(Rc::unwrap_or_clone(visitor)),
                None => {
                    self.kept.insert(place.min(self.kept.len()), visitor);
                    self.trim();
                }
            }
        }
        self
    }
}
