//! What a room takes from a message, and when it answers.

use super::{Role, Room};
use crate::live::message::{self, MAX_BYTES, Message, PROTOCOL, Purpose, ReadError};
use crate::live::shared_state::SharedState;
use crate::play::Player;

impl Room {
    /// The relay has been reached, and has handed over what it had kept. It may have lost the rest.
    pub fn reconnect(&mut self, backlog: &[String]) {
        self.relayed = None;
        self.receive(backlog);
        if self.relayed != Some(message::digest(&self.shared)) || self.role() == Role::Joining {
            self.queue(Purpose::Ask, usize::MAX);
        }
    }

    /// Only the last message from each browser can call for an answer.
    pub fn receive(&mut self, texts: &[String]) {
        let mut latest: Vec<(Message, bool)> = Vec::new();
        for text in texts.iter().filter(|text| text.len() <= MAX_BYTES) {
            match message::read(text, self.shared.played.history()) {
                Ok(message) => {
                    let before = self.shared.clone();
                    if self.take(&message) {
                        let earlier = latest.iter().position(|(other, _)| other.from == message.from);
                        let learnt =
                            earlier.is_some_and(|index| latest.remove(index).1) || self.shared != before;
                        latest.push((message, learnt));
                    }
                }
                Err(ReadError::Protocol(version)) if version > PROTOCOL => self.outdated = true,
                // Any message tells an older release to reload.
                Err(ReadError::Protocol(_)) => self.queue(Purpose::Answer, usize::MAX),
                Err(ReadError::Nonsense) => {}
            }
        }
        self.wants_seat &= self.shared.guest.is_none_or(|guest| guest == self.me && !self.is_seated);
        latest.iter().for_each(|(message, learnt)| self.answer(message, *learnt));
    }

    /// Merges a message's state if its sender may say so, and says whether it was not rejected.
    fn take(&mut self, message: &Message) -> bool {
        let (sender, theirs) = (self.player_with(message.from), &message.shared);
        let is_host = self.me == self.invitation.host;
        match (sender, self.role()) {
            (None, _) => {
                if is_host && message.purpose == Purpose::Join && self.seat_is_free_for(theirs) {
                    self.seat(Some(message.from));
                }
                return true;
            }
            (Some(Player::Two), _) if theirs.seat_changes > self.shared.seat_changes && is_host => {
                return false;
            }
            (Some(_), _) if message.from == self.me => self.note_own_actions(theirs),
            // The host has given this browser's seat away, and others have played in it since.
            (Some(Player::One), _)
                if theirs.seat_changes > self.shared.seat_changes && theirs.guest != Some(self.me) => {}
            (Some(_), Role::Player(player)) if !self.own_actions.allow(theirs, &self.shared, player) => {
                return false;
            }
            (Some(_), _) => {}
        }
        if theirs.match_number > 0 {
            self.merge(message);
        }
        if message.purpose == Purpose::Leave && message.from != self.me {
            if is_host {
                self.seat(None);
            }
            self.left = sender;
        }
        true
    }

    fn seat_is_free_for(&self, visitor: &SharedState) -> bool {
        self.shared.guest.is_none() && visitor.seat_changes == self.shared.seat_changes
    }

    fn merge(&mut self, message: &Message) {
        self.shared.merge(&message.shared);
        self.relayed = Some(message.digest);
        let round = self.shared.played.round.id();
        if message.shared.played.round.id() == round
            && (self.longest.0 != round || self.longest.1 < message.moves)
        {
            self.longest = (round, message.moves);
        }
        let has_seat = self.player_with(self.me).is_some();
        if has_seat && !self.is_seated && !self.lags() {
            self.note_own_actions(&self.shared.clone());
        }
        self.is_seated = has_seat && (self.is_seated || !self.lags());
    }

    fn answer(&mut self, message: &Message, learnt: bool) {
        let same_round = message.shared.played.round.id() == self.shared.played.round.id();
        let known = if same_round { message.moves } else { 0 };
        let differs = message.digest != message::digest(&self.shared);
        let asks = matches!(message.purpose, Purpose::Ask | Purpose::Join);
        match self.role() {
            _ if message.from == self.me || message.purpose == Purpose::Leave => {}
            Role::Player(_) if differs && learnt => self.queue(Purpose::Ask, known),
            Role::Player(_) if differs && (asks || self.lags()) => {
                self.queue(if self.lags() && asks { Purpose::Ask } else { Purpose::Answer }, known);
            }
            Role::Joining if learnt => self.queue(Purpose::Ask, usize::MAX),
            _ if self.lags() && (learnt || asks) && self.player_with(message.from).is_some() => {
                self.queue(Purpose::Ask, usize::MAX)
            }
            _ => {}
        }
    }
}
