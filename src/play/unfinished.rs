//! The matches that are there to go on with.

use super::rounds::later;
use super::{Round, Rounds, sorted};
use crate::games::Game;
use crate::named::Named;
use crate::opponent::Level;
use std::rc::Rc;

/// Of the matches of one game against one opponent at this screen.
#[derive(Clone, Copy, Default)]
struct Latest<'a> {
    any: Option<&'a Rc<Round>>,
    in_mid_round: Option<&'a Rc<Round>>,
}

impl Rounds {
    /// The rounds that they stand at, latest first: every open match with a distant friend, and at this screen one for
    /// each game and opponent. That is the last one played if it has more to play, and else the last with an unfinished round.
    pub fn to_go_on_with(&self) -> Vec<&Rc<Round>> {
        let opponents = Level::ALL.len() + 1;
        let (mut found, mut by_kind) = (Vec::new(), vec![Latest::default(); Game::ALL.len() * opponents]);
        for round in self.presents() {
            if !round.is_shared() {
                let opponent = round.settings.level().map_or(0, |level| level as usize + 1);
                let Latest { any, in_mid_round } =
                    &mut by_kind[round.settings.game as usize * opponents + opponent];
                *any = Some(later(any.unwrap_or(round), round));
                if round.is_unfinished() && round.is_played() {
                    *in_mid_round = Some(later(in_mid_round.unwrap_or(round), round));
                }
            } else if has_more_to_play(round) && !self.has_successor(round) {
                found.push(round);
            }
        }
        found.extend(
            by_kind.iter().filter_map(|it| it.any.filter(|it| has_more_to_play(it)).or(it.in_mid_round)),
        );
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

fn has_more_to_play(round: &Round) -> bool {
    let is_undecided =
        || round.result().is_some() && round.goal().is_some() && round.compact().winner().is_none();
    round.is_match_begun() && (round.is_unfinished() || is_undecided())
}
