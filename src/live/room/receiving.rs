//! What a room takes from a message, and when it answers.

use super::{Membership, Outdated, Role, Room, Seen};
use crate::live::message::{self, Envelope, MAX_BYTES, Message, Purpose, ReadError};
use crate::live::seat::{Holder, Presence};
use crate::live::shared_state::SharedState;
use crate::play::Player;

/// A message from the relay.
pub struct Heard {
    pub text: String,
    /// When the relay took it, in milliseconds.
    pub at: u64,
}

impl Room {
    /// The relay has been reached, perhaps after losing messages. So everyone is asked what they know.
    pub fn connect(&mut self) {
        // This outranks a farewell that the last page may have sent.
        if let Some(player) = self.player() {
            let presence = &mut self.shared.seats[player as usize].presence;
            presence.changes = presence.changes.saturating_add(2);
        }
        self.queue(Purpose::Ask, usize::MAX);
    }

    /// Only the last message from each browser can call for an answer. `merged` is told of each step.
    pub fn receive(&mut self, messages: &[Heard], mut merged: impl FnMut(&Self, &Self)) {
        let mut latest: Vec<(Message, bool)> = Vec::new();
        for Heard { text, at } in messages.iter().filter(|heard| heard.text.len() <= MAX_BYTES) {
            match message::read(text, self.played().history()) {
                Ok(message) => {
                    let before = self.clone();
                    self.take(&message, *at);
                    merged(&before, self);
                    // Any message tells the last release to reload.
                    if message.is_older && message.envelope.from != self.me {
                        self.outdated.get_or_insert(Outdated::Friends);
                        self.queue(Purpose::Answer, usize::MAX);
                    }
                    let earlier = latest.iter().position(|(it, _)| it.envelope.from == message.envelope.from);
                    let learnt =
                        earlier.is_some_and(|index| latest.remove(index).1) || self.shared != before.shared;
                    latest.push((message, learnt));
                }
                Err(ReadError::Newer) => self.outdated = Some(Outdated::Own),
                Err(ReadError::Nonsense) => {}
            }
        }
        if self.membership == Membership::WantsSeat && (self.player().is_some() || !self.has_free_seat()) {
            self.membership = Membership::Member;
        }
        latest.iter().for_each(|(message, learnt)| self.answer(message, *learnt));
    }

    /// Merges a message's state, if it is a player's.
    fn take(&mut self, message: &Message, at: u64) {
        let (Envelope { from, purpose, .. }, theirs) = (&message.envelope, &message.shared);
        let seats = [0, 1].map(|index| self.shared.seats[index].merged(theirs.seats[index]));
        let Some(sender) = seats.iter().position(|seat| seat.holder.value.id == *from) else { return };
        if *from != self.me {
            (self.heard_at, self.by_link) = (self.heard_at.max(at), false);
            self.outdated.take_if(|outdated| *outdated == Outdated::Friends);
        }
        if theirs.player_with(*from).is_some() && !self.is_blank(theirs) {
            self.merge(theirs);
            if theirs.played.key() == self.played().key() {
                let known = self.longest.filter(|_| self.lags()).map_or(0, |(_, moves)| moves);
                self.longest = Some((theirs.played.key(), known.max(message.moves)));
            }
        } else if *purpose == Purpose::Leave && self.shared.seats[sender].presence.value != Presence::Left {
            // They left before they heard that they had the seat.
            self.shared.seats[sender].presence.set(Presence::Left);
        }
    }

    pub(super) fn merge(&mut self, theirs: &SharedState) {
        let (was_blank, was_player) = (self.is_blank(&self.shared), self.player().is_some());
        if was_blank {
            self.shared = theirs.clone()
        } else {
            self.shared.merge(theirs)
        }
        self.take_seat();
        if was_blank || self.player().is_some() && !was_player {
            self.seen = Seen::of(&self.shared);
        }
    }

    fn answer(&mut self, message: &Message, learnt: bool) {
        let Message { envelope, shared: theirs, .. } = message;
        let known = if theirs.played.key() == self.played().key() { message.moves } else { 0 };
        let differs = message.digest != message::digest(&self.shared);
        let asks = matches!(envelope.purpose, Purpose::Ask | Purpose::Join);
        let is_from_player = self.shared.player_with(envelope.from).is_some();
        match self.role() {
            _ if envelope.from == self.me || envelope.purpose == Purpose::Leave => {}
            Role::Player(_) if envelope.purpose == Purpose::Join && self.seat_visitor(message) => {
                self.queue(Purpose::Ask, 0)
            }
            Role::Player(_) if differs && learnt => self.queue(Purpose::Ask, known),
            Role::Player(_) if differs && (asks || self.lags() && is_from_player) => {
                self.queue(if self.lags() && asks { Purpose::Ask } else { Purpose::Answer }, known);
            }
            Role::Joining if learnt => self.queue(Purpose::Ask, usize::MAX),
            Role::Watching if self.lags() && (learnt || asks) && is_from_player => {
                self.queue(Purpose::Ask, usize::MAX)
            }
            _ => {}
        }
    }

    /// Gives the other seat to a visitor who has seen that it is free, and says whether it did.
    fn seat_visitor(&mut self, Message { envelope, shared: theirs, .. }: &Message) -> bool {
        let is_asked_for = |&seat: &Player| {
            self.player() == Some(!seat)
                && theirs.free_seat() == Some(seat)
                && theirs.seat(seat).holder == self.shared.seat(seat).holder
        };
        let Some(player) = self.shared.free_seat().filter(is_asked_for) else { return false };
        let holder = Holder { id: envelope.from, since: self.shared.open_round(), is_offered: false };
        self.shared.rename(player, envelope.name.clone());
        let seat = &mut self.shared.seats[player as usize];
        seat.holder.set(holder);
        seat.presence.set(Presence::Here);
        true
    }
}
