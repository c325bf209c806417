//! What everyone in a room has to agree on, and what the players can do to it.

use super::results::{MatchResults, Results};
use super::seat::{Presence, SeatState};
use crate::named::Named;
use crate::play::{Player, Register, Round, RoundId, Scoreline, Settings};
use crate::prelude::*;

/// A link belongs to a room if its round is at most so many further on.
const LINK_REACH: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedState {
    /// The round on the board. Which seat is whose differs from browser to browser, and is never sent.
    pub played: Round,
    pub results: Results,
    /// Who started the match.
    pub started_by: Register<Player>,
    /// Who last changed its length, or who starts later rounds.
    pub amended_by: Player,
    pub seats: [SeatState; 2],
    /// When the guest was given the seat, or someone last played. It is 0 in a room of an earlier release.
    pub used_at: u64,
    /// The two players' rounds in their other rooms, for Player 1. A browser that a seat has moved to has none of those.
    pub elsewhere: Scoreline,
}

impl SharedState {
    /// `played` has the id that follows from its match's and its score.
    pub fn new(played: Round, host: u64) -> Self {
        let results = MatchResults {
            summed: played.earlier,
            ..MatchResults::new(played.match_id, played.settings.game)
        };
        Self {
            played: Round { linked: true, ..played },
            results: Results::new(results),
            started_by: Register::new(Player::One),
            amended_by: Player::One,
            seats: [host, 0].map(|id| SeatState::new(id, RoundId(host))),
            used_at: 0,
            elsewhere: Scoreline::default(),
        }
    }

    pub fn seat(&self, player: Player) -> &SeatState {
        &self.seats[player as usize]
    }

    pub fn player_with(&self, id: u64) -> Option<Player> {
        Player::ALL.iter().copied().find(|&player| self.seat(player).holder.value.id == id)
    }

    /// The seat that a visitor can have in the place of the player with this id, or for 0 as a guest. Results stay
    /// with whoever played them, so a guest's seat is free again only if nothing has been played.
    pub fn seat_for(&self, replaced: u64) -> Option<Player> {
        if replaced != 0 {
            return self.player_with(replaced).filter(|&player| self.seat(player).holder.value.is_offered);
        }
        let guest = self.seat(Player::Two);
        (!guest.is_taken() || !self.has_begun() && guest.presence.value == Presence::Left)
            .then_some(Player::Two)
    }

    pub fn has_begun(&self) -> bool {
        self.played.is_played() || self.tally().rounds() > 0
    }

    /// The first round that has not ended.
    pub fn open_round(&self) -> RoundId {
        self.played.id.plus(self.played.history().is_over().into())
    }

    /// The results, with the round on the board if that is over.
    pub fn results_so_far(&self) -> Results {
        let mut results = self.results.clone();
        if let Some(outcome) = self.played.outcome(Player::One) {
            results.present.push(outcome);
        }
        results
    }

    /// Of all matches.
    pub fn tally(&self) -> Scoreline {
        self.results_so_far().total()
    }

    pub fn rename(&mut self, player: Player, name: Option<String>) {
        if self.played.names[player as usize] != name {
            self.played.names[player as usize] = name;
            let changes = &mut self.seats[player as usize].name_changes;
            *changes = changes.saturating_add(1);
        }
    }

    pub fn amend(&mut self, settings: Settings, by: Player) {
        self.played.settings = self.played.settings.with_unused_from(settings);
        self.played.adopt_terms(settings, self.played.amendments.saturating_add(1));
        self.amended_by = by;
    }

    /// After a finished round.
    pub fn start_round(&mut self) {
        self.results = self.results_so_far();
        self.played = self.played.next(self.open_round());
    }

    /// After a finished round, or in the place of one that has not begun.
    pub fn start_match(&mut self, settings: Settings, by: Player) {
        if (settings.length, settings.next) != (self.played.settings.length, self.played.settings.next) {
            self.amend(settings, by);
        }
        let new = Round::first(self.played.successor(), settings, self.played.names.clone());
        self.results = self.results_so_far();
        self.results.lead_to(new.match_id, settings.game, Scoreline::default());
        self.played = Round { amendments: self.played.amendments, linked: true, ..new };
        self.started_by.set(by);
    }

    /// The state that `friend` must have had, if `link` is of this match or of one that follows it.
    pub fn of_link(&self, link: &Round, friend: Player) -> Option<Self> {
        let (own, round) = (&self.played, link.id);
        let is_near =
            |id: u64, reach: u64| id.wrapping_sub(own.id.0).wrapping_add(reach) <= LINK_REACH + reach;
        let is_ours = (link.match_id == own.match_id && round.is_before(own.id) || is_near(round.0, 0))
            && (link.match_id == own.match_id || is_near(link.match_id.0, LINK_REACH))
            && round == link.match_id.first_round().plus(link.earlier.rounds())
            && link.computer().is_none();
        if !is_ours {
            return None;
        }
        let mut theirs = Self { results: self.results_so_far(), amended_by: friend, ..self.clone() };
        theirs.results.lead_to(link.match_id, link.settings.game, link.earlier);
        let start = |played: &Round| {
            (
                played.match_id,
                played.history().game(),
                played.history().opening(),
                played.settings.mark,
                played.settings.start,
            )
        };
        if start(link) != start(own) {
            theirs.started_by.set(friend);
        }
        let settings =
            Settings { placement: own.settings.placement, ..link.settings.with_unused_from(own.settings) }
                .playing(link.history().game());
        let (blank, moves) = (own.blank(round, link.earlier, None), link.moves.as_sent());
        let Round { match_id, amendments, tossed, .. } = *link;
        theirs.played = Round { match_id, settings, amendments, tossed, moves, ..blank };
        Some(theirs)
    }
}
