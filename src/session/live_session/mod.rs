//! Live play as the session meets it. The room holds the match, and the present match follows it.

mod joining;
mod mirroring;

use super::{Cue, Effect, News, Output, ShareKind};
use crate::live::{Role, Room};
use crate::named::named;
use crate::play::{Names, Player};
use crate::record::{Invitation, ProfileStore, Slot, Store};

named! {
    /// How the relay is answering.
    pub enum RelayStatus {
        Reached = "reached",
        Unreachable = "unreachable",
        /// Its quota is spent.
        Refusing = "refusing",
    }
}

/// What the relay's client has to tell.
pub enum Relayed {
    /// The relay has been reached, and had kept these messages.
    Connected(Vec<String>),
    Heard(Vec<String>),
    Status(RelayStatus),
}

#[derive(Default)]
pub struct LiveSession {
    /// The relay's address, if the site has one.
    relay: Option<String>,
    room: Option<Room>,
    /// An invitation that has been opened, and not yet taken up.
    invited: Option<Invitation>,
    /// The room that the relay's client has been told to listen to.
    listening: Option<Invitation>,
    trouble: Option<RelayStatus>,
    /// The store's text when this tab last looked, and this tab's room as of then.
    seen: String,
    stored: String,
}

impl LiveSession {
    pub fn relay(&self) -> Option<&str> {
        self.relay.as_deref()
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// Why messages are not getting through, if they are not.
    pub fn trouble(&self) -> Option<RelayStatus> {
        self.trouble
    }

    /// Whether moves reach the friend by themselves.
    pub fn is_carrying_moves(&self) -> bool {
        self.room.is_some() && self.trouble.is_none()
    }

    pub(super) fn use_relay(&mut self, address: String) {
        self.relay = Some(address);
    }

    pub(super) fn invited(&self) -> Option<Invitation> {
        self.invited
    }

    pub(super) fn forget_invitation(&mut self) {
        self.invited = None;
    }

    pub(super) fn free_seat(&mut self) {
        self.room.iter_mut().for_each(|room| room.seat(None));
    }

    fn written(&self) -> String {
        self.room().map(Room::write).unwrap_or_default()
    }

    /// Catches up with the room that another tab, or this one before a reload, has stored.
    pub(super) fn catch_up(&mut self, storage: &dyn Store, output: &mut Output) {
        let text = storage.get(Slot::Live).unwrap_or_default();
        if self.relay.is_some() && text != self.seen {
            let stored = Room::read(&text);
            if !self.room.as_mut().zip(stored.as_ref()).is_some_and(|(room, stored)| room.adopt(stored)) {
                self.room = stored;
            }
            (self.seen, self.stored) = (text, self.written());
            self.listen(output);
        }
    }

    pub(super) fn receive(&mut self, relayed: Relayed, names: &Names, output: &mut Output) {
        let Some(room) = &mut self.room else { return };
        let (had_guest, was_joining) = (room.has_guest(), room.role() == Role::Joining);
        match relayed {
            Relayed::Connected(backlog) => room.reconnect(&backlog),
            Relayed::Heard(messages) => room.receive(&messages),
            Relayed::Status(status) => {
                self.trouble = Some(status).filter(|&status| status != RelayStatus::Reached)
            }
        }
        if was_joining {
            room.rename(names.own.clone());
        }
        match (had_guest, room.has_guest()) {
            (true, false) if room.left() == Some(Player::Two) => output.messages.tell(News::GuestLeft),
            (false, true) => welcome(output),
            _ => {}
        }
    }

    /// Hands the room what has been done here, stores it, and tells the relay's client what is due.
    pub(super) fn sync(&mut self, store: &mut ProfileStore, output: &mut Output) {
        let matches = &mut store.profile_mut().matches;
        if self.room().is_some_and(|room| room.match_id() != matches.present.id) {
            self.leave(output);
            output.messages.tell(News::LeftLive);
        }
        self.room.iter_mut().for_each(|room| room.apply_local(&matches.present));
        self.mirror(matches);
        self.save(store.storage());
        self.listen(output);
        if let Some(message) = self.room.as_mut().and_then(Room::take_message) {
            output.ask(Effect::Send(message));
        }
    }

    /// It comes before the profile is saved, so that no tab sees a new match under the old room. Only a change
    /// of this tab's own is written, which also leaves a later release's room alone.
    fn save(&mut self, storage: &mut dyn Store) {
        let text = self.written();
        if text != self.stored && storage.set(Slot::Live, &text) {
            (self.seen, self.stored) = (text.clone(), text);
        }
    }

    fn listen(&mut self, output: &mut Output) {
        let wanted = self.room().map(Room::invitation);
        if std::mem::replace(&mut self.listening, wanted) != wanted {
            self.trouble = None;
            output.ask(Effect::Listen(wanted.map(|invitation| invitation.written_key())));
        }
    }
}

/// What was said about the empty seat is out of date.
fn welcome(output: &mut Output) {
    if output.messages.news() == News::GuestLeft {
        output.messages.tell(News::Move);
    }
    if output.messages.is_sharing(ShareKind::Invitation) {
        output.messages.drop_advice();
        output.sound(Cue::Reply);
    }
}
