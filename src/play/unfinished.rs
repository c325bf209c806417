//! The matches that are there to go on with.

use super::rounds::later;
use super::{Round, Rounds, sorted};
use crate::games::Game;
use crate::named::Named;
use crate::opponent::Level;
use std::rc::Rc;

impl Rounds {
    /// The rounds that they stand at, latest first: every open match with a distant friend, and at this screen one for
    /// each game and opponent. That is the last one played if it has more to play, and else the last with an unfinished round.
    pub fn to_go_on_with(&self) -> Vec<&Rc<Round>> {
        let (shared, local): (Vec<_>, Vec<_>) = self.presents().into_iter().partition(|it| it.is_shared());
        let in_mid_round = self
            .unfinished()
            .filter(|&it| !it.is_shared() && self.present_of(it.match_id) == Some(it))
            .collect();
        let by_kind = latest_of_each_kind(local).into_iter().zip(latest_of_each_kind(in_mid_round));
        let mut found: Vec<_> = by_kind
            .filter_map(|(any, in_mid_round)| any.filter(|it| has_more_to_play(it)).or(in_mid_round))
            .collect();
        found.extend(shared.into_iter().filter(|it| has_more_to_play(it) && !self.has_successor(it)));
        let order = sorted(found.iter().map(|round| (round.changed.instant, round.opening())).collect());
        order.iter().rev().filter_map(|&(_, opening)| self.get(opening)).collect()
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

    /// Whether the friends have gone on to another match.
    fn has_successor(&self, round: &Round) -> bool {
        round.successor() != round.match_id && self.present_of(round.successor()).is_some()
    }
}

/// For each game and opponent.
fn latest_of_each_kind(rounds: Vec<&Rc<Round>>) -> Vec<Option<&Rc<Round>>> {
    let opponents = Level::ALL.len() + 1;
    let mut by_kind = vec![None; Game::ALL.len() * opponents];
    for round in rounds {
        let opponent = round.settings.level().map_or(0, |level| level as usize + 1);
        let latest = &mut by_kind[round.settings.game as usize * opponents + opponent];
        *latest = Some(later(latest.unwrap_or(round), round));
    }
    by_kind
}

fn has_more_to_play(round: &Round) -> bool {
    let is_undecided =
        || round.result().is_some() && round.goal().is_some() && round.compact().winner().is_none();
    round.is_match_begun() && (round.is_unfinished() || is_undecided())
}
