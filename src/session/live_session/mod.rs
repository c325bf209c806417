//! Live play as the session meets it: the browser's rooms, the one that this tab attends to, and the relay.

mod following;
mod joining;
mod reactions;
mod storing;

use super::{Context, Effect, Now, Output};
use crate::live::{Heard, Presence, Room, Rooms};
use crate::play::Rounds;
use crate::prelude::*;
use crate::record::Invitation;
use reactions::Reactions;

/// For so long after its last sign of life, a room that the player has stepped out of is offered back.
const RECENT_MS: u64 = 60 * 60 * 1000;

/// Why messages are not getting through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayTrouble {
    Unreachable,
    /// It has had too many requests, and will soon take more.
    Busy,
    /// The day's messages are spent.
    Spent,
}

/// What the relay's client has to tell.
pub enum Relayed {
    /// The relay has been reached, and may have lost messages.
    Connected,
    /// In the room with this key, as it is written.
    Heard(String, Vec<Heard>),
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
    rooms: Rooms,
    /// The key of the room on this tab's board, or else of the one that the page offers to go back to.
    current: Option<u128>,
    /// An invitation that has been opened, and not yet answered.
    invited: Option<Invitation>,
    /// An invitation has been asked for in a room that has a guest, with this [`seat`](Invitation::seat).
    shown_seat: Option<u64>,
    trouble: Option<RelayTrouble>,
    attention: Option<Presence>,
    reactions: Reactions,
    /// Since when a finished round has been in view.
    ending_shown_at: Option<u64>,
    /// What the relay's client has last been given.
    listening: String,
    farewell: Option<(u128, String)>,
    /// What the store held when this tab last looked.
    stored: Rooms,
    stored_text: String,
}

impl LiveSession {
    pub fn relay(&self) -> Option<&Relay> {
        self.relay.as_ref()
    }

    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// The room on the board, or else the one that the page offers to go back to.
    pub fn room(&self) -> Option<&Room> {
        self.last_room().filter(|room| !room.has_left())
    }

    /// The same, even if it has just been left.
    pub fn last_room(&self) -> Option<&Room> {
        self.rooms.get(self.current?)
    }

    /// Those whose friend waits for a move from here.
    pub fn waiting(&self, now: Now) -> impl Iterator<Item = &Room> {
        self.rooms.latest().filter(move |room| room.awaits_move(now.instant))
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

    pub(super) fn turn_to(&mut self, key: u128) {
        self.current = Some(key);
    }

    /// The store is about to be erased.
    pub(super) fn forget_rooms(&mut self) {
        (self.rooms, self.stored, self.stored_text) = Default::default();
    }

    /// Does something in a room, and keeps what that has changed.
    pub(super) fn change(
        &mut self,
        key: u128,
        rounds: &mut Rounds,
        now: Now,
        change: impl FnOnce(&mut Room),
    ) {
        if let Some(room) = self.rooms.get_mut(key) {
            let before = room.clone();
            change(room);
            room.record(&before, rounds, now.timestamp());
        }
    }

    fn room_mut(&mut self) -> Option<&mut Room> {
        self.rooms.get_mut(self.current?)
    }

    /// Dates new play, and says in each room whether the player is there.
    fn attend(&mut self, shown: Option<u128>, is_on_board: bool, is_edit: bool, now: Now) {
        let next_use = self.rooms.next_use(now.instant);
        for room in self.rooms.all_mut().iter_mut().filter(|room| !room.has_left()) {
            let is_shown = shown == Some(room.key());
            // One that has fallen silent may be on the board only because it was played last.
            if is_shown && (is_edit || !room.is_silent(now.instant)) {
                room.stay(now.instant);
            }
            room.note_use(next_use);
            if let Some(presence) = self.attention.filter(|_| room.is_listened_to(now.instant)) {
                room.attend(if is_shown && is_on_board { presence } else { Presence::Away });
            }
        }
    }

    /// Tells the relay's client what to listen to, and what to send now or when the page is closed.
    fn tell_relay(&mut self, name: Option<&str>, now: Now, output: &mut Output) {
        let listened = self.rooms.all().iter().filter(|room| room.is_listened_to(now.instant));
        let keys =
            listened.fold(String::new(), |keys, room| keys + &Invitation::written_key(room.key()) + " ");
        if keys != self.listening {
            if keys.is_empty() {
                (self.trouble, self.attention, self.farewell) = Default::default();
            }
            output.ask(Effect::Listen(keys.clone()));
            self.listening = keys;
        }
        let person = self.rooms.person;
        for room in self.rooms.all_mut() {
            output.effects.extend(room.take_message(name, person).map(|text| Effect::Send(room.key(), text)));
        }
        let farewell = self.room().and_then(|room| Some((room.key(), room.farewell()?)));
        if farewell != self.farewell {
            output.ask(Effect::Farewell(farewell.clone()));
            self.farewell = farewell;
        }
    }

    /// For a tab that is in no room: a friend who waits comes first, and then the room that was entered last.
    fn pick_current(&mut self, now: Now) {
        let is_recent = |room: &&Room| !room.is_removed() && now.instant < room.last_active() + RECENT_MS;
        let recent = self.rooms.latest().filter(is_recent);
        let waiting = self.waiting(now).max_by_key(|room| room.heard_at());
        let just_left = self.last_room().filter(is_recent).filter(|room| room.has_left());
        self.current = just_left.or(waiting).or(recent.max_by_key(|room| room.entered_at())).map(Room::key);
    }
}

impl Context {
    /// Returns the room on the board as it was, if another tab has changed it.
    pub(super) fn catch_up_rooms(&mut self) -> Option<Room> {
        self.live.relay.as_ref().filter(|relay| relay.is_usable)?;
        let before = self.room().cloned();
        self.live.catch_up(&mut self.store, self.now);
        let before = before.filter(|before| self.room() != Some(before))?;
        if self.room().is_none() {
            self.step_out_of(&before);
        }
        Some(before)
    }

    /// Returns the room on the board as it was, if messages have come for it.
    pub(super) fn receive_relayed(&mut self, relayed: Relayed) -> Option<Room> {
        let (shown, now) = (self.room().cloned(), self.now);
        let (live, rounds) = (&mut self.live, &mut self.store.profile_mut().rounds);
        let joining = live.rooms.next_use(now.instant);
        let mut listened = live.rooms.all_mut().iter_mut().filter(|room| room.is_listened_to(now.instant));
        match relayed {
            Relayed::Connected => listened.for_each(|room| {
                room.connect(shown.as_ref().map(Room::key) == Some(room.key()), now.instant)
            }),
            Relayed::Trouble(trouble) => live.trouble = trouble,
            Relayed::Attention(attention) => live.attention = attention,
            Relayed::Heard(key, messages) => {
                let room = listened.find(|room| Invitation::written_key(room.key()) == key)?;
                room.receive(&messages, joining, &mut |before, after| {
                    after.record(before, rounds, now.timestamp())
                });
                return shown.filter(|shown| shown.key() == room.key());
            }
        }
        None
    }

    /// After any event: says where the player is, stores the rooms, and tells the relay's client what is due.
    /// `is_on_board` says that no puzzle or lesson has the board, and `is_edit` that the event was a person's own work.
    pub(super) fn sync_rooms(&mut self, is_on_board: bool, is_edit: bool) {
        let (shown, now) = (self.room().map(Room::key), self.now);
        let Self { store, live, output, random, .. } = self;
        if let Some(key) = shown {
            live.rooms.reconcile(key, now.instant);
        }
        live.attend(shown, is_on_board, is_edit, now);
        live.rooms.introduce(now.instant, || random.nonzero_id());
        live.tell_relay(store.profile().preferences.names.own.as_deref(), now, output);
        live.rooms.drop_unused(now.instant);
        if shown.is_none() {
            live.pick_current(now);
        }
        live.save(store);
        live.reactions.age(now, output);
    }
}
