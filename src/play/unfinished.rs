//! The matches that are there to go on with.

use super::rounds::{is_among, later};
use super::{Round, Rounds, sorted};
use crate::games::Game;
use crate::named::Named;
use crate::opponent::Level;
use crate::prelude::*;
use alloc::rc::Rc;

impl Rounds {
    /// The rounds that they stand at, latest first. Every open match with a distant friend is among them. At this
    /// screen, each game and opponent has the match played last if that has more to play, and the last unfinished round.
    pub fn to_go_on_with(&self) -> Vec<&Rc<Round>> {
        let (shared, local): (Vec<_>, Vec<_>) = self.presents().into_iter().partition(|it| it.is_shared());
        let in_mid_round = self.unfinished().filter(|it| is_among(it, &local)).collect();
        let mut found = Vec::new();
        for (last, in_mid_round) in
            latest_of_each_kind(local).into_iter().zip(latest_of_each_kind(in_mid_round))
        {
            let last = last.filter(|it| has_more_to_play(it));
            found.extend(last);
            found.extend(in_mid_round.filter(|_| last.is_none_or(|it| !it.is_unfinished())));
        }
        found.extend(shared.into_iter().filter(|it| has_more_to_play(it) && !self.has_successor(it)));
        let order = sorted(found.iter().map(|round| (round.changed.instant, round.key())).collect());
        order.iter().rev().filter_map(|&(_, key)| self.get(key)).collect()
    }

    /// For each match, the round at which it stands.
    pub fn presents(&self) -> Vec<&Rc<Round>> {
        let mut presents: Vec<&Rc<Round>> = Vec::new();
        for round in self.all() {
            let of_same_match = presents.pop_if(|last| last.match_id == round.match_id);
            presents.push(of_same_match.map_or(round, |other| later(other, round)));
        }
        presents
    }

    /// The match with a distant friend that the one of `round` follows, at its last round.
    pub fn match_before<'a>(round: &Round, presents: &[&'a Rc<Round>]) -> Option<&'a Rc<Round>> {
        let leads_here = |it: &&Rc<Round>| {
            it.is_shared() && it.match_id.is_before(round.match_id) && it.successor() == round.match_id
        };
        presents.iter().copied().find(leads_here)
    }

    /// Whether the friends have gone on to another match.
    pub fn has_successor(&self, round: &Round) -> bool {
        round.successor() != round.match_id && self.present_of(round.successor()).is_some()
    }
}

/// For each game, rule and opponent.
fn latest_of_each_kind(rounds: Vec<&Rc<Round>>) -> Vec<Option<&Rc<Round>>> {
    let opponents = Level::ALL.len() + 1;
    let mut by_kind = vec![None; Game::ALL.len() * opponents];
    for round in rounds {
        let opponent = round.settings.level().map_or(0, |level| level as usize + 1);
        let latest =
            &mut by_kind[round.settings.game.with_rule(round.settings.rule) as usize * opponents + opponent];
        *latest = Some(later(latest.unwrap_or(round), round));
    }
    by_kind
}

fn has_more_to_play(round: &Round) -> bool {
    let is_undecided =
        || round.result().is_some() && round.goal().is_some() && round.compact().winner().is_none();
    round.is_match_begun() && (round.is_unfinished() || is_undecided())
}
