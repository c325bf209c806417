//! The present match and those that it replaced, and where a match that arrives from a link or
//! another tab belongs among them.

use super::Match;
use std::mem;

pub const MAX_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub present: Match,
    /// The last replaced comes first.
    pub kept: Vec<Match>,
}

/// How a visiting copy of a match stands to one on the shelf, least telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Ahead,
    SameOrBehind,
    RoundsBehind,
}

/// What came of opening a link.
pub enum Arrival {
    /// Its match is now the present one, showing the link's point.
    Opened,
    /// Its match is now the present one, but has left this round behind.
    EarlierRound(Box<Match>),
}

impl Shelf {
    pub fn all(&self) -> impl Iterator<Item = &Match> {
        std::iter::once(&self.present).chain(&self.kept)
    }

    /// Makes `new` the present match, and keeps the old one.
    pub fn replace(&mut self, new: Match) {
        let old = mem::replace(&mut self.present, new);
        self.keep(old);
    }

    /// Keeps a match, unless no person has moved in it.
    pub fn keep(&mut self, mut old: Match) {
        if old.is_touched() {
            old.table.show_present();
            self.kept.insert(0, old);
            self.kept.truncate(MAX_KEPT);
        }
    }

    /// Swaps the present match with a kept one.
    pub fn bring_back(&mut self, index: usize) {
        if index < self.kept.len() {
            let back = self.kept.remove(index);
            self.replace(back);
        }
    }

    /// Opens a match from a link, losing no move of any on the shelf.
    pub fn receive(&mut self, mut visitor: Match) -> Arrival {
        let Some((place, standing)) = self.find(&visitor) else {
            let same_round = |own: &&Match| own.round_id() == visitor.round_id();
            visitor.helped = self.all().filter(same_round).any(|own| own.helped);
            self.replace(visitor);
            return Arrival::Opened;
        };
        if let Some(index) = place.checked_sub(1) {
            self.bring_back(index);
        }
        let own = &mut self.present;
        own.linked = true;
        match standing {
            Standing::RoundsBehind => return Arrival::EarlierRound(Box::new(visitor)),
            Standing::SameOrBehind => own.table.show(visitor.round().move_count()),
            Standing::Ahead => {
                visitor.helped = own.helped && own.earlier == visitor.earlier;
                for (name, own) in visitor.names.iter_mut().zip(&mut own.names) {
                    *name = name.take().or(own.take());
                }
                *own = visitor;
            }
        }
        Arrival::Opened
    }

    /// Takes in a match from a tab that lost a conflict, unless all of it is here already.
    pub fn absorb(&mut self, visitor: Match) {
        match self.find(&visitor) {
            None => self.keep(visitor),
            Some((0, Standing::Ahead)) => self.present = visitor,
            Some((place, Standing::Ahead)) => self.kept[place - 1] = visitor,
            Some(_) => {}
        }
    }

    /// The place in [`all`](Self::all) of the match that `visitor` is a copy of: the present one if
    /// it fits, else the kept one that knows the most.
    fn find(&self, visitor: &Match) -> Option<(usize, Standing)> {
        let mut found = None;
        for (place, own) in self.all().enumerate() {
            if let Some(standing) = standing(visitor, own)
                && found.is_none_or(|(first, best)| first > 0 && standing > best)
            {
                found = Some((place, standing));
            }
        }
        found
    }
}

/// `None` if the two are different matches, or have diverged.
fn standing(visitor: &Match, own: &Match) -> Option<Standing> {
    let terms = |m: &Match| (m.id, m.round().game(), m.settings.opponent, m.settings.mark);
    let (theirs, ours) = (visitor.round(), own.round());
    if terms(visitor) != terms(own) {
        None
    } else if visitor.earlier.rounds() < own.earlier.rounds() {
        visitor.score().leads_to(own.earlier).then_some(Standing::RoundsBehind)
    } else if visitor.earlier != own.earlier {
        (ours.is_over() && own.score().leads_to(visitor.earlier)).then_some(Standing::Ahead)
    } else if theirs.starter() != ours.starter() {
        None
    } else if ours.steps().starts_with(theirs.steps()) {
        Some(Standing::SameOrBehind)
    } else {
        theirs.steps().starts_with(ours.steps()).then_some(Standing::Ahead)
    }
}
