//! The present match and those that it replaced, and where a match that arrives from a link or
//! another tab belongs among them.

use super::{Match, Step};
use crate::prelude::*;
use core::mem;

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

/// What came of opening a link, whose match is now the present one.
pub struct Arrival {
    /// Another match, or another line of this one, had to make way.
    pub replaced: bool,
    /// The link's round, if the match has left it behind.
    pub earlier_round: Option<Box<Match>>,
}

impl Shelf {
    pub fn all(&self) -> impl Iterator<Item = &Match> {
        core::iter::once(&self.present).chain(&self.kept)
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
        }
        if self.kept.len() > MAX_KEPT {
            // An old line of a match by message goes before another friend's match does.
            let has_newer_line = |&index: &usize| {
                self.kept[index].linked
                    && self.all().take(index + 1).any(|newer| newer.id == self.kept[index].id)
            };
            self.kept.remove((1..MAX_KEPT).rev().find(has_newer_line).unwrap_or(MAX_KEPT));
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
        visitor.guest = self.all().all(|own| own.id != visitor.id || own.guest);
        visitor.helped = self.all().any(|own| own.round_id() == visitor.round_id() && own.helped);
        let found = self.find(&visitor);
        let replaced = self.present.is_touched() && found.is_none_or(|(place, _)| place > 0);
        let mut arrival = Arrival { replaced, earlier_round: None };
        let Some((place, standing)) = found else {
            self.replace(visitor);
            return arrival;
        };
        if let Some(index) = place.checked_sub(1) {
            self.bring_back(index);
        }
        let own = &mut self.present;
        own.linked = true;
        match standing {
            Standing::RoundsBehind => arrival.earlier_round = Some(Box::new(visitor)),
            Standing::SameOrBehind if own.round().steps().len() > visitor.round().steps().len() => {
                own.table.show(visitor.round().move_count());
            }
            Standing::SameOrBehind => {
                own.table.show_present();
                own.draw_offered = visitor.draw_offered;
                for (name, sent) in own.names.iter_mut().zip(&mut visitor.names) {
                    if name.is_none() {
                        *name = sent.take();
                    }
                }
            }
            Standing::Ahead => catch_up(own, visitor),
        }
        arrival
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

/// Moves `own` on to where `visitor` stands. Its redo line stays if that still fits, and so does the
/// name of the player who receives the link, who may have changed it since sending.
fn catch_up(own: &mut Match, mut visitor: Match) {
    let steps = visitor.round().steps();
    if own.earlier == visitor.earlier && own.round().line().starts_with(steps) {
        own.table.seek(steps.len());
        mem::swap(&mut own.table, &mut visitor.table);
    }
    let receiver = visitor.player_of(match visitor.round().steps().last() {
        Some(&Step::Resign(sender)) => !sender,
        _ => visitor.round().position().turn(),
    }) as usize;
    for (seat, (name, own_name)) in visitor.names.iter_mut().zip(&mut own.names).enumerate() {
        if name.is_none() || seat == receiver && own_name.is_some() {
            *name = own_name.take();
        }
    }
    visitor.settings.placement = own.settings.placement;
    *own = visitor;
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
