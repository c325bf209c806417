//! Live play as the session meets it. The room holds the match, and the shelf's present match follows it.

mod joining;
mod mirroring;

pub(super) use joining::{follow_link, invite, join, leave, open_invitation};
pub(super) use mirroring::{follow, mirror};

use super::{Context, Cue, Effect, News, ShareKind};
use crate::live::{Role, Room};
use crate::named::named;
use crate::play::Player;
use crate::record::{Invitation, Slot};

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

    pub(super) fn room_mut(&mut self) -> Option<&mut Room> {
        self.room.as_mut()
    }

    fn written(&self) -> String {
        self.room().map(Room::write).unwrap_or_default()
    }
}

/// Catches up with the room that another tab, or this one before a reload, has stored.
pub(super) fn catch_up(context: &mut Context) {
    let (live, text) = (&mut context.live, context.store.storage().get(Slot::Live).unwrap_or_default());
    if live.relay.is_some() && text != live.seen {
        let stored = Room::read(&text);
        if !live.room.as_mut().zip(stored.as_ref()).is_some_and(|(room, stored)| room.adopt(stored)) {
            live.room = stored;
        }
        (live.seen, live.stored) = (text, live.written());
        listen(context);
    }
}

pub(super) fn receive(context: &mut Context, relayed: Relayed) {
    let LiveSession { room: Some(room), trouble, .. } = &mut context.live else { return };
    let (had_guest, was_joining) = (room.has_guest(), room.role() == Role::Joining);
    match relayed {
        Relayed::Connected(backlog) => room.reconnect(&backlog),
        Relayed::Heard(messages) => room.receive(&messages),
        Relayed::Status(status) => *trouble = Some(status).filter(|&status| status != RelayStatus::Reached),
    }
    if was_joining {
        room.rename(context.store.profile().names.own.clone());
    }
    match (had_guest, room.has_guest()) {
        (true, false) if room.left() == Some(Player::Two) => context.messages.tell(News::GuestLeft),
        (false, true) => welcome(context),
        _ => {}
    }
}

/// What was said about the empty seat is out of date.
fn welcome(context: &mut Context) {
    if context.messages.news() == News::GuestLeft {
        context.messages.tell(News::Move);
    }
    if context.messages.is_sharing(ShareKind::Invitation) {
        context.messages.drop_advice();
        context.sound(Cue::Reply);
    }
}

/// Hands the room what has been done here, stores it, and tells the relay's client what is due.
pub(super) fn sync(context: &mut Context) {
    if context.live.room().is_some_and(|room| room.match_id() != context.present().id) {
        leave(context);
        context.messages.tell(News::LeftLive);
    }
    if let Some(room) = &mut context.live.room {
        room.apply_local(&context.store.profile().matches.present);
    }
    mirror(context);
    store(context);
    listen(context);
    if let Some(message) = context.live.room_mut().and_then(Room::take_message) {
        context.ask(Effect::Send(message));
    }
}

/// It comes before the save, so that no tab sees a new match under the old room. Only a change of this
/// tab's own is written, which also leaves a later release's room alone.
fn store(context: &mut Context) {
    let text = context.live.written();
    if text != context.live.stored && context.store.storage().set(Slot::Live, &text) {
        (context.live.seen, context.live.stored) = (text.clone(), text);
    }
}

fn listen(context: &mut Context) {
    let wanted = context.live.room().map(Room::invitation);
    if std::mem::replace(&mut context.live.listening, wanted) != wanted {
        context.live.trouble = None;
        context.ask(Effect::Listen(wanted.map(|invitation| invitation.written_key())));
    }
}
