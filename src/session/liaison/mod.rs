//! Live play as the session meets it. The room holds the match, and the shelf's present match follows it.

mod joining;
mod mirroring;

pub(super) use joining::{follow_link, invite, join, leave, open_invitation};
pub(super) use mirroring::{follow, mirror};

use super::{Cue, Desk, Effect, News, Parcel};
use crate::live::{Role, Room};
use crate::named::named;
use crate::play::Player;
use crate::record::{Invitation, Slot};

named! {
    /// How the relay is answering.
    pub enum Reach {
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
    Reach(Reach),
}

#[derive(Default)]
pub struct Liaison {
    /// The relay's address, if the site has one.
    relay: Option<String>,
    room: Option<Room>,
    /// An invitation that has been opened, and not yet taken up.
    invited: Option<Invitation>,
    /// The room that the relay's client has been told to listen to.
    listening: Option<Invitation>,
    trouble: Option<Reach>,
    /// The store's text when this tab last looked, and this tab's room as of then.
    seen: String,
    stored: String,
}

impl Liaison {
    pub fn relay(&self) -> Option<&str> {
        self.relay.as_deref()
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// Why messages are not getting through, if they are not.
    pub fn trouble(&self) -> Option<Reach> {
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

    pub(super) fn room_mut(&mut self) -> Option<&mut Room> {
        self.room.as_mut()
    }

    fn written(&self) -> String {
        self.room().map(Room::write).unwrap_or_default()
    }
}

/// Catches up with the room that another tab, or this one before a reload, has stored.
pub(super) fn catch_up(desk: &mut Desk) {
    let (liaison, text) = (&mut desk.liaison, desk.keeper.store().get(Slot::Live).unwrap_or_default());
    if liaison.relay.is_some() && text != liaison.seen {
        let stored = Room::read(&text);
        if !liaison.room.as_mut().zip(stored.as_ref()).is_some_and(|(room, stored)| room.adopt(stored)) {
            liaison.room = stored;
        }
        (liaison.seen, liaison.stored) = (text, liaison.written());
        listen(desk);
    }
}

pub(super) fn hear(desk: &mut Desk, relayed: Relayed) {
    let Liaison { room: Some(room), trouble, .. } = &mut desk.liaison else { return };
    let (had_guest, was_knocking) = (room.has_guest(), room.role() == Role::Knocking);
    match relayed {
        Relayed::Connected(backlog) => room.reconnect(&backlog),
        Relayed::Heard(messages) => room.hear(&messages),
        Relayed::Reach(reach) => *trouble = Some(reach).filter(|&reach| reach != Reach::Reached),
    }
    if was_knocking {
        room.rename(desk.keeper.profile().names.own.clone());
    }
    match (had_guest, room.has_guest()) {
        (true, false) if room.left() == Some(Player::Two) => desk.voice.tell(News::GuestLeft),
        (false, true) => welcome(desk),
        _ => {}
    }
}

/// What was said about the empty seat is out of date.
fn welcome(desk: &mut Desk) {
    if desk.voice.news() == News::GuestLeft {
        desk.voice.tell(News::Move);
    }
    if desk.voice.is_sharing(Parcel::Invitation) {
        desk.voice.drop_advice();
        desk.sound(Cue::Reply);
    }
}

/// Hands the room what has been done here, stores it, and tells the relay's client what is due.
pub(super) fn tend(desk: &mut Desk) {
    if desk.liaison.room().is_some_and(|room| room.match_id() != desk.present().id) {
        leave(desk);
        desk.voice.tell(News::LeftLive);
    }
    if let Some(room) = &mut desk.liaison.room {
        room.absorb(&desk.keeper.profile().shelf.present);
    }
    mirror(desk);
    store(desk);
    listen(desk);
    if let Some(message) = desk.liaison.room_mut().and_then(Room::take_message) {
        desk.ask(Effect::Send(message));
    }
}

/// It comes before the save, so that no tab sees a new match under the old room. Only a change of this
/// tab's own is written, which also leaves a later release's room alone.
fn store(desk: &mut Desk) {
    let text = desk.liaison.written();
    if text != desk.liaison.stored && desk.keeper.store().set(Slot::Live, &text) {
        (desk.liaison.seen, desk.liaison.stored) = (text.clone(), text);
    }
}

fn listen(desk: &mut Desk) {
    let wanted = desk.liaison.room().map(Room::invitation);
    if std::mem::replace(&mut desk.liaison.listening, wanted) != wanted {
        desk.liaison.trouble = None;
        desk.ask(Effect::Listen(wanted.map(|invitation| invitation.written_key())));
    }
}
