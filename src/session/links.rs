//! Links to a round: what one carries, and opening one, which loses no move of any round that is kept.

use super::{AnalysisScene, Context, News, Refusal, Scene};
use crate::games::Outcome;
use crate::named::Named;
use crate::play::{MatchId, Player, Round, RoundId, Rounds, Seat, Settings};
use crate::prelude::*;
use crate::record::{Fault, Invitation, link};
use alloc::rc::Rc;

/// What a link to `present` carries: that round, and those just before it whose end the friend may not have seen.
pub fn outgoing(present: &Round, rounds: &Rounds) -> Vec<Round> {
    let mut carried = vec![present.compact()];
    if present.computer().is_some() {
        carried[0].match_id = apart_from(present.match_id);
    }
    let Some(own) = present.sole_player().filter(|_| present.is_shared()) else { return carried };
    let friend = present.mark_of(!own);
    let has_answer = |round: &Round| round.history().steps_by(friend) > 0;
    // The link may go to someone else, and that friend's own browser knows their name.
    let names_friend = |other: &Rc<Round>| {
        other.match_id != present.match_id
            && other.is_shared()
            && other.sole_player().and_then(|own| other.name(!own)) == present.name(!own)
    };
    let has_played = rounds.of_match(present.match_id).any(|round| has_answer(&round.compact()));
    if !has_played && !has_answer(present) && rounds.all().any(names_friend) {
        carried[0].names[!own as usize] = None;
    }
    while let Some(last) =
        carried.last().filter(|last| carried.len() <= link::MAX_EARLIER && !has_answer(last))
        && let Some(earlier) = round_before(last.id, rounds).map(|round| round.compact())
        && !ends_with_step_by_friend(&earlier)
    {
        carried.push(Round { names: Default::default(), ..earlier });
    }
    carried
}

/// A link makes a match of two people out of one against the computer, and the two must not be taken for each other.
fn apart_from(MatchId(id): MatchId) -> MatchId {
    MatchId(!id)
}

/// Between the same friends, in this match or the one before it.
fn round_before(id: RoundId, rounds: &Rounds) -> Option<&Rc<Round>> {
    rounds.all().find(|round| round.id == id.previous() && round.is_shared() && round.is_played())
}

fn ends_with_step_by_friend(round: &Round) -> bool {
    round.history().last_actor().is_some_and(|mark| round.seat(round.player_of(mark)) == Seat::Friend)
}

/// How a link's round stands to what was here.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    /// Its match now stands at it.
    Present,
    /// The same, though this browser's copy held play that the link contradicts.
    Disagreeing,
    /// Its match has gone on to another round.
    Earlier,
}

impl Context {
    pub(super) fn open_link(&mut self, fragment: &str) -> Result<Option<Scene>, Refusal> {
        let read = match Invitation::read(fragment) {
            Some(Ok(invitation)) => return self.open_invitation(invitation).map(Some),
            Some(Err(fault)) => Err(fault),
            None => link::read_all(fragment),
        };
        let mut visitors = match read {
            Ok(visitors) => visitors,
            Err(Fault::Foreign) => return Ok(None),
            Err(fault) => {
                // A link from a later release stays, for the reload that brings that release.
                self.output.link_in_address = fault != Fault::Newer;
                self.output.forget_link();
                return Err(Refusal::Link(fault));
            }
        };
        self.output.link_in_address = true;
        if let Some(key) = self.take_links_into_room(&visitors) {
            self.output.forget_link();
            return Ok(Some(self.step_in(key)));
        }
        let (visitor, mut missed) = (visitors.remove(0), None);
        for earlier in visitors.into_iter().rev() {
            // Only a browser that knows their match takes them in, since a link may reach a third person.
            if self.own_copy_before(&earlier).is_some() {
                let had_ended = self.rounds().get(earlier.key()).is_some_and(|own| own.result().is_some());
                let (round, ..) = self.take_in(earlier, &mut missed);
                missed = round.result().filter(|_| !had_ended).map(|result| result.outcome).or(missed);
            }
        }
        Ok(Some(self.receive(visitor, missed)))
    }

    /// Puts a link's own round on the board. `missed` is how the last round ended that is news here.
    fn receive(&mut self, mut visitor: Round, mut missed: Option<Outcome>) -> Scene {
        if self.rounds().present_of(visitor.match_id).is_some_and(|own| own.computer().is_some()) {
            visitor.match_id = apart_from(visitor.match_id);
        }
        let (sent, before) = (visitor.moves.clone(), self.rounds().present_of(visitor.match_id).cloned());
        let (round, arrival) = self.take_in(visitor, &mut missed);
        let Some(present) = self.rounds().present_of(round.match_id).cloned() else { return Scene::MATCH };
        if self.present().match_id != round.match_id {
            self.make_way();
        }
        self.show(Round::clone(&present));
        self.output.clear_board(match (arrival, missed) {
            (Arrival::Disagreeing, _) => News::LinkDisagrees,
            (_, Some(outcome)) => News::RoundMissed(outcome),
            _ if before.as_ref().is_some_and(|it| it.settings.length != present.settings.length) => {
                News::Amended
            }
            _ => News::LinkOpened,
        });
        let is_behind = sent.is_behind(&round.moves);
        match arrival {
            Arrival::Disagreeing => self.present.previous = before.map(|round| round.compact()),
            Arrival::Present if !is_behind => {}
            Arrival::Present => {
                // The match is past this link, so a reload should show where it stands.
                self.output.forget_link();
                self.output.cursor =
                    self.output.shown_round(round.history()).cursor_at(sent.history().move_count());
            }
            Arrival::Earlier => {
                self.output.forget_link();
                let round = Round { moves: sent, status: Default::default(), ..round };
                return self.analyse_earlier(&round, usize::MAX);
            }
        }
        Scene::MATCH
    }

    /// Opens a round that its match has left behind, after so many moves.
    pub(super) fn analyse_earlier(&mut self, round: &Round, shown: usize) -> Scene {
        let analysis =
            AnalysisScene::of_history(round.history(), shown, Some(round), Scene::MATCH, &mut self.output);
        self.output.messages.tell(News::EarlierRound(round.number()));
        analysis.into_scene()
    }

    /// Where a link's match stands here, or else the match that it follows.
    fn own_copy_before(&self, visitor: &Round) -> Option<Rc<Round>> {
        let rounds = self.rounds();
        let followed = || rounds.all().find(|own| own.is_shared() && own.successor() == visitor.match_id);
        rounds.present_of(visitor.match_id).or_else(followed).cloned()
    }

    /// Merges a link's round into those that are kept.
    fn take_in(&mut self, visitor: Round, missed: &mut Option<Outcome>) -> (Round, Arrival) {
        let (own, now) = (self.own_copy_before(&visitor).map(|own| own.compact()), self.now.timestamp());
        let copy = self.rounds().get(visitor.key()).map(|copy| copy.compact());
        let mut visitor = self.seated(visitor, own.as_ref(), copy.as_ref());
        let own = own.filter(|own| own.match_id == visitor.match_id);
        let arrival = own.as_ref().map_or(Arrival::Present, |own| arrival(&visitor, own, copy.as_ref()));
        let rounds = self.rounds_mut();
        if let Some(own) = own.filter(|_| arrival == Arrival::Present) {
            for (id, outcome) in own.unseen_before(&visitor) {
                rounds.end_unseen(&own, id, outcome, now);
                *missed = Some(outcome);
            }
        }
        if arrival != Arrival::Earlier {
            visitor.changed = rounds.tick(now);
        }
        (rounds.merge_later(visitor, now), arrival)
    }

    /// `visitor`, with what this browser knows of who plays and on which terms. The name of whoever is at this screen
    /// may have changed since the link was made.
    fn seated(&self, mut visitor: Round, own: Option<&Round>, copy: Option<&Round>) -> Round {
        if let Some(own) = own.filter(|own| own.match_id == visitor.match_id) {
            if own.sole_player().is_some() || visitor.sole_player().is_none() {
                visitor.settings.seats = own.settings.seats;
            }
            if own.amendments > visitor.amendments {
                visitor.adopt_terms(own.settings, own.amendments);
            }
            // A link names only the game that is played.
            let placed = Settings {
                placement: own.settings.placement,
                ..visitor.settings.with_unused_from(own.settings)
            };
            if placed.variant() == visitor.history().game() {
                visitor.settings = placed;
            }
        }
        let is_old = copy.is_some_and(|copy| visitor.moves.is_behind(&copy.moves));
        for &player in Player::ALL {
            let (ours, theirs) = (own.and_then(|own| own.name(player)), visitor.name(player));
            let name = match visitor.seat(player) {
                Seat::Friend if !is_old => theirs.or(ours),
                Seat::Friend => ours.or(theirs),
                _ if visitor.sole_player().is_some() => {
                    ours.or(theirs).or(self.profile().preferences.names.own.as_deref())
                }
                _ => ours.or(theirs),
            };
            visitor.names[player as usize] = name.map(str::to_owned);
        }
        visitor
    }
}

/// `own` is the round at which the visitor's match stands here, and `copy` this browser's copy of the visitor.
fn arrival(visitor: &Round, own: &Round, copy: Option<&Round>) -> Arrival {
    let agreeing = |agrees, arrival| if agrees { arrival } else { Arrival::Disagreeing };
    let is_known = |copy: &Round| copy.history().steps().starts_with(visitor.history().steps());
    if own.key() == visitor.key() {
        agreeing(own.earlier == visitor.earlier && !visitor.moves.diverges_from(&own.moves), Arrival::Present)
    } else if visitor.number() < own.number() {
        agreeing(visitor.score().leads_to(own.earlier), Arrival::Earlier)
    } else if visitor.number() > own.number() {
        agreeing(own.score().leads_to(visitor.earlier), Arrival::Present)
    } else if copy.is_some_and(is_known) || own.is_played() && !visitor.is_played() && own.id == visitor.id {
        Arrival::Earlier
    } else {
        // Both ends may have pressed "Play again". Until its first step, either round stands for the other.
        agreeing(own.earlier == visitor.earlier && !own.is_played(), Arrival::Present)
    }
}
