//! Live play as the session meets it: the room, the store that tabs share it through, and the relay.

mod following;
mod joining;
mod reactions;

use super::{Context, Effect, Now};
use crate::live::{Heard, Presence, Room};
use crate::play::Rounds;
use crate::record::{Invitation, ProfileStore, Slot};
use reactions::Reactions;

/// Why messages are not getting through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayTrouble {
    Unreachable,
    /// It has had too many requests, and will soon take more.
    Busy,
    /// The day's messages are spent, until then.
    Spent(u64),
}

/// What the relay's client has to tell.
pub enum Relayed {
    /// The relay has been reached, and may have lost messages.
    Connected,
    Heard(Vec<Heard>),
    Trouble(Option<RelayTrouble>),
    /// This tab listens for the browser, and is in view or has been hidden for a while. `None` if another tab does.
    Attention(Option<Presence>),
}

pub struct Relay {
    pub address: String,
    /// The page may encrypt, which takes HTTPS.
    pub is_usable: bool,
}

#[derive(Default)]
pub struct LiveSession {
    relay: Option<Relay>,
    /// It may have been left.
    room: Option<Room>,
    /// An invitation that has been opened, and not yet answered.
    invited: Option<Invitation>,
    /// The invitation has been asked for, in a room that has had a guest.
    shows_invitation: bool,
    trouble: Option<RelayTrouble>,
    attention: Option<Presence>,
    reactions: Reactions,
    /// Since when a finished round has been in view.
    ending_shown_at: Option<u64>,
    /// What the relay's client has last been given.
    listening: Option<u128>,
    farewell: Option<String>,
    /// The store's text when this tab last looked, and this tab's room as of then.
    seen: String,
    stored: String,
}

impl LiveSession {
    pub fn relay(&self) -> Option<&Relay> {
        self.relay.as_ref()
    }

    /// The room that this browser is in, whether or not its match is on the board.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref().filter(|room| !room.has_left())
    }

    /// The same, or else one that it has left.
    pub fn last_room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub fn invited(&self) -> Option<&Invitation> {
        self.invited.as_ref()
    }

    pub fn trouble(&self) -> Option<RelayTrouble> {
        self.trouble
    }

    pub fn reactions(&self) -> &Reactions {
        &self.reactions
    }

    pub(super) fn use_relay(&mut self, relay: Relay) {
        self.relay = Some(relay);
    }

    pub(super) fn forget_room(&mut self) {
        (self.room, self.seen, self.stored) = Default::default();
    }

    /// Does something in the room, and keeps what that has changed.
    pub(super) fn change(&mut self, rounds: &mut Rounds, now: Now, change: impl FnOnce(&mut Room)) {
        if let Some(room) = &mut self.room {
            let before = room.clone();
            change(room);
            room.record(&before, rounds, now.moment());
        }
    }

    /// Catches up with the room that another tab, or this one before a reload, has stored. Returns the room as it
    /// was, if the store has changed.
    fn catch_up(&mut self, store: &mut ProfileStore, now: Now) -> Option<Room> {
        self.relay.as_ref().filter(|relay| relay.is_usable)?;
        let (text, mut before) = (store.storage().get(Slot::Room).unwrap_or_default(), None);
        if text != self.seen {
            let (stored, mut is_same) = (Room::read(&text), false);
            before = self.room.clone();
            let rounds = &mut store.profile_mut().rounds;
            self.change(rounds, now, |room| is_same = stored.as_ref().is_some_and(|it| room.adopt(it)));
            if !is_same {
                self.take_up(stored, rounds, now);
            }
            // Whatever this tab knows besides is stored again.
            self.stored = self.room.as_ref().map(|_| text.clone()).unwrap_or_default();
            self.seen = text;
        }
        if let Some(old) = store.storage().get(Slot::Live)
            && let Some(room) = Room::migrate(&old, &mut store.profile_mut().rounds, now.instant)
        {
            self.take_up(Some(room), &mut store.profile_mut().rounds, now);
            if self.save(store) {
                store.storage().remove(Slot::Live);
            }
        }
        before
    }

    /// An earlier release kept a room's round nowhere else.
    fn take_up(&mut self, room: Option<Room>, rounds: &mut Rounds, now: Now) {
        if let Some(room) =
            room.as_ref().filter(|it| !it.has_left() && rounds.get(it.played().key()).is_none())
        {
            room.record_present(rounds, now.moment());
        }
        self.room = room;
    }

    /// Returns the room as it was, if messages have come.
    pub(super) fn receive(&mut self, relayed: Relayed, rounds: &mut Rounds, now: Now) -> Option<Room> {
        let room = self.room.as_mut().filter(|room| !room.has_left())?;
        match relayed {
            Relayed::Connected => room.connect(),
            Relayed::Trouble(trouble) => self.trouble = trouble,
            Relayed::Attention(attention) => self.attention = attention,
            Relayed::Heard(messages) => {
                let before = room.clone();
                room.receive(&messages, |before, after| after.record(before, rounds, now.moment()));
                return Some(before);
            }
        }
        None
    }

    /// Only a change of this tab's own is written, which also leaves a later release's room alone.
    fn save(&mut self, store: &mut ProfileStore) -> bool {
        let text = self.room.as_ref().map(Room::write).unwrap_or_default();
        if text != self.stored && store.storage().set(Slot::Room, &text) {
            (self.seen, self.stored) = (text.clone(), text.clone());
        }
        text == self.stored
    }
}

impl Context {
    /// Returns the room as it was, if another tab has changed it.
    pub(super) fn catch_up_room(&mut self) -> Option<Room> {
        let (was_shown, before) = (self.room().is_some(), self.live.catch_up(&mut self.store, self.now)?);
        if was_shown && self.room().is_none() {
            self.step_out_of(&before);
        }
        Some(before).filter(|before| self.live.last_room().is_some_and(|room| room.key() == before.key()))
    }

    /// After any event: says where the player is, stores the room, and tells the relay's client what is due.
    pub(super) fn sync_room(&mut self) {
        let is_shown = self.room().is_some();
        match (self.live.room(), self.live.attention) {
            (Some(room), Some(_)) if !is_shown && room.is_forgotten(self.now.instant) => self.leave_room(),
            (Some(_), Some(presence)) => {
                let presence = if is_shown { presence } else { Presence::Away };
                self.live.room.iter_mut().for_each(|room| room.attend(presence));
            }
            _ => {}
        }
        let Self { store, live, output, .. } = self;
        live.save(store);
        let key = live.room().map(Room::key);
        if std::mem::replace(&mut live.listening, key) != key {
            (live.trouble, live.attention, live.farewell) = Default::default();
            output.ask(Effect::Listen(key.map(Invitation::written_key)));
        }
        let name = store.profile().preferences.names.own.as_deref();
        if let Some(message) = live.room.as_mut().and_then(|room| room.take_message(name)) {
            output.ask(Effect::Send(message));
        }
        let farewell = live.room().and_then(Room::farewell);
        if farewell != live.farewell {
            output.ask(Effect::Farewell(farewell.clone()));
            live.farewell = farewell;
        }
        live.reactions.age(self.now, output);
    }
}
