//! What everyone in a room has to agree on, and what the players can do to it.

use super::results::{MatchResults, Results};
use super::seat::{Presence, Register, SeatState};
use crate::named::Named;
use crate::play::{Match, Player, Round, RoundId, Score, Settings};

/// A link belongs to a room if its round is at most so many further on.
const LINK_REACH: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedState {
    /// The one copy of the match. Which seat is whose differs from browser to browser, and is never sent.
    pub played: Match,
    pub results: Results,
    /// Who started the match.
    pub started_by: Register<Player>,
    /// Who last changed its length, or who starts later rounds.
    pub amended_by: Player,
    pub seats: [SeatState; 2],
}

impl SharedState {
    /// `played` has the id of its first round.
    pub fn new(played: Match, host: u32) -> Self {
        let results =
            MatchResults { summed: played.earlier, ..MatchResults::new(played.id, played.settings.game) };
        Self {
            played: Match { linked: true, ..played },
            results: Results::new(results),
            started_by: Register::new(Player::One),
            amended_by: Player::One,
            seats: [host, 0].map(|id| SeatState::new(id, RoundId(host))),
        }
    }

    pub fn seat(&self, player: Player) -> &SeatState {
        &self.seats[player as usize]
    }

    pub fn player_with(&self, id: u32) -> Option<Player> {
        Player::ALL.iter().copied().find(|&player| self.seat(player).holder.value.id == id)
    }

    /// A seat that whoever asks can have. The host's is free only once the guest has offered it.
    pub fn free_seat(&self) -> Option<Player> {
        let [host, guest] = self.seats;
        let is_held = guest.is_taken() && guest.holder.value.id != host.holder.value.id;
        if !is_held || guest.holder.value.is_offered || guest.presence.value == Presence::Left {
            Some(Player::Two)
        } else {
            host.holder.value.is_offered.then_some(Player::One)
        }
    }

    /// The first round that has not ended.
    pub fn open_round(&self) -> RoundId {
        self.played.round.id().plus(self.played.history().is_over().into())
    }

    /// The results, with the round on the board if that is over.
    fn results_so_far(&self) -> Results {
        let mut results = self.results.clone();
        if let Some(outcome) = self.played.outcome(Player::One) {
            results.present.push(outcome);
        }
        results
    }

    /// Of all matches.
    pub fn tally(&self) -> Score {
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
        self.played.settings.placement = settings.placement;
        self.played.adopt_terms(settings, self.played.amendments.saturating_add(1));
        self.amended_by = by;
    }

    /// After a finished round.
    pub fn start_round(&mut self) {
        self.results = self.results_so_far();
        self.played.rematch(self.open_round());
    }

    /// After a finished round, or in the place of one that has not begun.
    pub fn start_match(&mut self, settings: Settings, by: Player) {
        if (settings.length, settings.next) != (self.played.settings.length, self.played.settings.next) {
            self.amend(settings, by);
        }
        let new = Match::new(self.played.successor_id(), settings, self.played.names.clone());
        self.results = self.results_so_far();
        self.results.lead_to(new.id, settings.game, Score::default());
        self.played = Match { amendments: self.played.amendments, linked: true, ..new };
        self.started_by.set(by);
    }

    /// The state that `friend` must have had, if `link` is of this match or of one that follows it.
    pub fn of_link(&self, link: &Match, friend: Player) -> Option<Self> {
        let (own, round) = (&self.played, link.round.id());
        let is_near =
            |id: u32, reach: u32| id.wrapping_sub(own.round.id().0).wrapping_add(reach) <= LINK_REACH + reach;
        let is_ours = (link.id == own.id && round.is_before(own.round.id()) || is_near(round.0, 0))
            && (link.id == own.id || is_near(link.id, LINK_REACH))
            && round == RoundId(link.id).plus(link.earlier.rounds())
            && link.computer().is_none();
        if !is_ours {
            return None;
        }
        let mut theirs = Self { results: self.results_so_far(), amended_by: friend, ..self.clone() };
        theirs.results.lead_to(link.id, link.settings.game, link.earlier);
        let start = |played: &Match| {
            (played.id, played.history().game(), played.settings.mark, played.settings.start)
        };
        if start(link) != start(own) {
            theirs.started_by.set(friend);
        }
        let settings =
            Settings { placement: own.settings.placement, ..link.settings }.playing(link.history().game());
        let mut round = Round::new(round, link.history().without_redo(), link.round.tossed());
        round.set_offer(link.round.offer());
        theirs.played = Match { settings, round, names: own.names.clone(), linked: true, ..link.clone() };
        Some(theirs)
    }
}
