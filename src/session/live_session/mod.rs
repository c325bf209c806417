//! Live play as the session meets it: the room, the store that tabs share it through, and the relay.

mod following;
mod joining;
mod reactions;

use super::{Effect, Now, Output};
use crate::live::{Heard, Presence, Room};
use crate::play::Profile;
use crate::record::{Invitation, ProfileStore, Slot};
use reactions::Reactions;

/// Why messages are not getting through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayTrouble {
    Unreachable,
    /// It has had too many requests, and will soon take more.
    Busy,
    /// The day's messages are spent, until then.
    Spent(Now),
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
    ending_shown_at: Option<Now>,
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

    /// Does something in the room, and records what that has ended.
    pub(super) fn change(&mut self, profile: &mut Profile, change: impl FnOnce(&mut Room)) {
        if let Some(room) = &mut self.room {
            let before = room.clone();
            change(room);
            room.record(&before, profile);
        }
    }

    /// Catches up with the room that another tab, or this one before a reload, has stored. Returns the room as it
    /// was, if the same one has changed.
    pub(super) fn catch_up(&mut self, store: &mut ProfileStore, now: Now) -> Option<Room> {
        self.relay.as_ref().filter(|relay| relay.is_usable)?;
        let (text, mut before) = (store.storage().get(Slot::Room).unwrap_or_default(), None);
        if text != self.seen {
            let (stored, mut is_same) = (Room::read(&text), false);
            before = self.room.clone();
            self.change(store.profile_mut(), |room| {
                is_same = stored.as_ref().is_some_and(|it| room.adopt(it))
            });
            if !is_same {
                (self.room, before) = (stored, None);
            }
            // Whatever this tab knows besides is stored again.
            self.stored = self.room.as_ref().map(|_| text.clone()).unwrap_or_default();
            self.seen = text;
        }
        if let Some(old) = store.storage().get(Slot::Live).filter(|old| !old.is_empty())
            && let Some(room) = Room::migrate(&old, store.profile_mut(), now.0)
        {
            (self.room, before) = (Some(room), None);
            if self.save(store) {
                store.storage().set(Slot::Live, "");
            }
        }
        before
    }

    /// Returns the room as it was, if messages have come.
    pub(super) fn receive(&mut self, relayed: Relayed, profile: &mut Profile) -> Option<Room> {
        let room = self.room.as_mut().filter(|room| !room.has_left())?;
        match relayed {
            Relayed::Connected => room.connect(),
            Relayed::Trouble(trouble) => self.trouble = trouble,
            Relayed::Attention(attention) => self.attention = attention,
            Relayed::Heard(messages) => {
                let before = room.clone();
                room.receive(&messages, |before, after| after.record(before, profile));
                return Some(before);
            }
        }
        None
    }

    /// After any event: says where the player is, stores the room, and tells the relay's client what is due.
    pub(super) fn sync(&mut self, store: &mut ProfileStore, output: &mut Output, now: Now) {
        let profile = store.profile_mut();
        if let Some(room) = self.room() {
            let is_entered = room.is_entered(&profile.matches);
            let presence = self.attention.map(|it| if is_entered { it } else { Presence::Away });
            if room.is_forgotten(&profile.matches, now.0) {
                self.leave(profile, output, 0);
            } else if let Some(room) = &mut self.room {
                let before = room.clone();
                room.absorb(&mut profile.matches);
                room.record(&before, profile);
                if let Some(presence) = presence {
                    room.attend(presence);
                }
            }
        }
        // It comes before the profile is saved, so that no tab finds a placeholder without its room.
        self.save(store);
        let key = self.room().map(Room::key);
        if std::mem::replace(&mut self.listening, key) != key {
            (self.trouble, self.attention, self.farewell) = Default::default();
            output.ask(Effect::Listen(key.map(Invitation::written_key)));
        }
        if let Some(message) =
            self.room.as_mut().and_then(|room| room.take_message(store.profile().names.own.as_deref()))
        {
            output.ask(Effect::Send(message));
        }
        let farewell = self.room().and_then(Room::farewell);
        if farewell != self.farewell {
            output.ask(Effect::Farewell(farewell.clone()));
            self.farewell = farewell;
        }
        self.reactions.age(now, output);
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
