//! What a room takes from a message, and when it answers.

use super::RELAY_KEEPS_MS;
use super::{Membership, Outdated, Role, Room, Seen};
use crate::live::message::{self, Envelope, MAX_BYTES, Message, Purpose, ReadError};
use crate::live::seat::{Holder, Presence};
use crate::live::shared_state::SharedState;
use crate::prelude::*;

/// A message from the relay.
pub struct Heard {
    pub text: String,
    /// When the relay took it, in milliseconds.
    pub at: u64,
}

impl Room {
    /// The relay has been reached, perhaps after losing messages. So everyone in the room on the board is asked what
    /// they know. Any other room sends only what the relay may lack, or may soon forget.
    pub fn connect(&mut self, is_shown: bool, now: u64) {
        // This outranks a farewell that the last page may have sent.
        if let Some(player) = self.player().filter(|_| is_shown) {
            let presence = &mut self.shared.seats[player as usize].presence;
            presence.changes = presence.changes.saturating_add(2);
        }
        let is_unanswered = !self.is_own_turn() && self.heard_at <= self.echoed_at;
        let is_due = self.echoed_at == 0 || is_unanswered && now > self.echoed_at + RELAY_KEEPS_MS / 2;
        if is_shown || is_due && self.role() != Role::Watching {
            self.queue(Purpose::Ask, usize::MAX);
        }
    }

    /// Only the last message from each browser can call for an answer. A guest who gets the seat has joined at
    /// `joining`, and `merged` is told of each step.
    pub fn receive(&mut self, messages: &[Heard], joining: u64, merged: &mut dyn FnMut(&Self, &Self)) {
        let mut latest: Vec<(Message, bool)> = Vec::new();
        for Heard { text, at } in messages.iter().filter(|heard| heard.text.len() <= MAX_BYTES) {
            match message::read(text, self.played().history()) {
                Ok(message) => {
                    let before = self.clone();
                    self.take(&message, *at);
                    merged(&before, self);
                    // Any answer makes the older page ask for a reload. A friend who has a lasting id has reloaded.
                    if message.is_older && message.envelope.from != self.me {
                        self.outdated =
                            self.outdated.or(self.friends_person().is_none().then_some(Outdated::Friends));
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
        let can_have_seat = match self.wanted_seat {
            0 => self.has_free_seat(),
            id => self.is_blank(&self.shared) || self.shared.player_with(id).is_some(),
        };
        if self.membership == Membership::WantsSeat && (self.player().is_some() || !can_have_seat) {
            self.membership = Membership::Member;
        }
        latest.iter().for_each(|(message, learnt)| self.answer(message, *learnt, joining));
    }

    /// Merges a message's state, if it is a player's.
    fn take(&mut self, message: &Message, at: u64) {
        let (Envelope { from, purpose, .. }, theirs) = (&message.envelope, &message.shared);
        let seats = [0, 1].map(|index| self.shared.seats[index].merged(theirs.seats[index]));
        let sender = seats.iter().position(|seat| seat.holder.value.id == *from);
        // A player's last message is the one that hands the seat over to their other browser.
        if sender.is_none() && self.shared.player_with(*from).is_none() {
            return;
        }
        if *from != self.me {
            (self.heard_at, self.by_link) = (self.heard_at.max(at), false);
            self.outdated.take_if(|outdated| *outdated == Outdated::Friends);
        }
        if !self.is_blank(theirs) {
            self.merge(theirs);
            if theirs.played.key() == self.played().key() {
                let known = self.longest.filter(|_| self.lags()).map_or(0, |(_, moves)| moves);
                self.longest = Some((theirs.played.key(), known.max(message.moves)));
                let steps = |shared: &SharedState| shared.played.history().steps().len();
                self.is_unheard &= *from == self.me || steps(theirs) < steps(&self.shared);
            }
        }
        if *from == self.me && message.digest == message::digest(&self.shared) {
            self.echoed_at = self.echoed_at.max(at);
        }
        // They may have left before they heard that they had the seat.
        if let Some(seat) = sender.map(|index| &mut self.shared.seats[index])
            && *purpose == Purpose::Leave
            && theirs.player_with(*from).is_none()
            && seat.presence.value != Presence::Left
        {
            seat.presence.set(Presence::Left);
        }
    }

    pub(super) fn merge(&mut self, theirs: &SharedState) {
        let (was_blank, was_player) = (self.is_blank(&self.shared), self.player().is_some());
        let moved_in = self.has_own_moves().then(|| (self.played().id, self.played().key()));
        if was_blank {
            self.shared = theirs.clone()
        } else {
            self.shared.merge(theirs)
        }
        self.take_seat();
        self.has_lost_move |=
            moved_in.is_some_and(|(id, key)| id == self.played().id && key != self.played().key());
        if was_blank || self.player().is_some() && !was_player {
            self.seen = Seen::of(&self.shared);
        }
    }

    fn answer(&mut self, message: &Message, learnt: bool, joining: u64) {
        let Message { envelope, shared: theirs, .. } = message;
        let known = if theirs.played.key() == self.played().key() { message.moves } else { 0 };
        let differs = message.digest != message::digest(&self.shared);
        let asks = matches!(envelope.purpose, Purpose::Ask | Purpose::Join);
        let is_from_player = self.shared.player_with(envelope.from).is_some();
        match self.role() {
            _ if envelope.from == self.me || envelope.purpose == Purpose::Leave => {}
            Role::Player(_) if envelope.purpose == Purpose::Join && self.seat_visitor(message, joining) => {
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

    /// Gives a seat to a visitor who has seen that it is to be had, and says whether it did.
    fn seat_visitor(&mut self, Message { envelope, shared: theirs, .. }: &Message, joining: u64) -> bool {
        let (visitor, shared) = (&envelope.visitor, &mut self.shared);
        let is_seen = |&seat: &_| theirs.seat(seat).holder == shared.seat(seat).holder;
        let Some(player) = shared.seat_for(visitor.seat).filter(is_seen) else { return false };
        let mut holder = Holder {
            id: envelope.from,
            since: shared.open_round(),
            is_offered: false,
            ..shared.seat(player).holder.value
        };
        if visitor.seat == 0 {
            (holder.person, shared.used_at) = (visitor.person, joining);
            shared.rename(player, visitor.name.clone());
        }
        let seat = &mut shared.seats[player as usize];
        seat.holder.set(holder);
        // They may have asked long ago. If they are still there, they say so.
        seat.presence.set(Presence::Away);
        self.take_seat();
        true
    }
}
