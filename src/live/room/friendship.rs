//! What a room says of its two players over days and weeks: who the friend is, and when they were last heard.

use super::{Role, Room};
use crate::live::seat::Presence;
use crate::play::{Player, Scoreline};

const HOUR_MS: u64 = 60 * 60 * 1000;

/// After so long without a sign of life, the relay is not contacted for a room until it is opened, and
/// no friend is taken to wait for a move.
pub const SILENT_MS: u64 = 7 * 24 * HOUR_MS;

/// A friend who was "here" so long ago may be gone without a word.
const DOUBTFUL_MS: u64 = HOUR_MS / 2;

/// How long the relay keeps a message.
pub const RELAY_KEEPS_MS: u64 = 12 * HOUR_MS;

impl Room {
    /// Whether this browser has a seat, and the other one has ever been taken.
    pub fn has_friend(&self) -> bool {
        self.player().is_some_and(|own| self.presence(!own).is_some())
    }

    /// The lasting ids of its two players, in order. One who has not been here since an earlier release has none.
    pub fn pair(&self) -> Option<[u64; 2]> {
        let (one, two) = (self.person_of(Player::One)?, self.person_of(Player::Two)?);
        Some([one.min(two), one.max(two)])
    }

    pub fn own_person(&self) -> Option<u64> {
        self.person_of(self.player()?)
    }

    pub fn friends_person(&self) -> Option<u64> {
        self.person_of(!self.player()?)
    }

    /// When the guest was given the seat, or someone last played.
    pub fn used_at(&self) -> u64 {
        self.shared.used_at
    }

    /// All rounds of all its matches, for Player 1.
    pub fn tally(&self) -> Scoreline {
        self.shared.tally()
    }

    /// The same for the player with this lasting id.
    pub fn tally_of(&self, person: Option<u64>) -> Scoreline {
        self.tally().for_player(if self.person_of(Player::Two) == person { Player::Two } else { Player::One })
    }

    pub fn person_of(&self, player: Player) -> Option<u64> {
        Some(self.shared.seat(player).holder.value.person).filter(|&person| person != 0)
    }

    /// Its own rounds and those of the players' other rooms, which come to `known` as far as this browser knows.
    pub fn total(&self, known: Scoreline) -> Scoreline {
        let shared = self.shared.elsewhere;
        self.tally().plus(if known.rounds() > shared.rounds() { known } else { shared })
    }

    /// Passes that on, for a browser that knows less.
    pub fn share_total(&mut self, known: Scoreline) {
        if known.rounds() > self.shared.elsewhere.rounds() {
            self.change(|shared, _| shared.elsewhere = known);
        }
    }

    pub fn has_begun(&self) -> bool {
        self.shared.has_begun()
    }

    pub fn heard_at(&self) -> u64 {
        self.heard_at
    }

    pub fn entered_at(&self) -> u64 {
        self.entered_at
    }

    pub fn note_entered(&mut self, instant: u64) {
        self.entered_at = instant;
    }

    pub fn last_active(&self) -> u64 {
        self.heard_at.max(self.entered_at)
    }

    /// Someone who only watches loses interest sooner.
    pub fn is_silent(&self, now: u64) -> bool {
        let is_watching = self.role() == Role::Watching;
        now > if is_watching { self.entered_at + 24 * HOUR_MS } else { self.last_active() + SILENT_MS }
    }

    pub fn is_listened_to(&self, now: u64) -> bool {
        !self.has_left() && !self.is_silent(now)
    }

    /// While its match is on the board, it does not fall silent.
    pub fn stay(&mut self, now: u64) {
        if now > self.entered_at + HOUR_MS {
            self.entered_at = now;
        }
    }

    /// Gives the seat here this lasting id.
    pub fn introduce(&mut self, person: u64) {
        if self.own_person() != Some(person) {
            self.change_holder(|holder| holder.person = person);
        }
    }

    /// Whether this lasting id has a seat, which is now in another browser.
    pub fn has_moved_seat_of(&self, person: u64) -> bool {
        self.role() == Role::Watching && self.pair().is_some_and(|pair| pair.contains(&person))
    }

    /// Makes it the room in which the two go on.
    pub fn revive(&mut self, instant: u64) {
        self.change(|shared, _| shared.used_at = instant);
    }

    /// Dates whatever has just been played.
    pub fn note_use(&mut self, instant: u64) {
        if core::mem::take(&mut self.has_new_play) {
            (self.shared.used_at, self.is_unheard) = (instant, true);
        }
    }

    pub fn is_own_turn(&self) -> bool {
        self.is_full() && self.played().is_own_turn()
    }

    /// Nobody waits for the first move of a round that they have walked away from.
    pub fn awaits_move(&self, now: u64) -> bool {
        self.is_listened_to(now) && self.is_own_turn() && (self.is_in_round() || !self.may_be_gone(now))
    }

    /// Whether the friend may come back only after the relay has forgotten what was last played here.
    pub fn may_not_hear(&self, now: u64) -> bool {
        self.is_unheard && self.may_be_gone(now)
    }

    fn may_be_gone(&self, now: u64) -> bool {
        self.player().is_some_and(|own| match self.presence(!own) {
            Some(Presence::Here) => now > self.heard_at + DOUBTFUL_MS,
            presence => presence.is_some(),
        })
    }
}
