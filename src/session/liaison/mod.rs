//! Live play as the session meets it. The room holds the match, and the shelf's present match follows it.

mod joining;
mod mirroring;

pub(super) use joining::open_invitation;
pub(super) use mirroring::mirror;

use super::{Cue, Effect, News, Parcel, Scene, Session, scenes};
use crate::live::{Role, Room};
use crate::named::{Named, named};
use crate::play::Player;
use crate::record::{Invitation, Slot};
use crate::solver::Outcome;
use joining::leave;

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
    /// The name to take once the host has given this browser the seat.
    joining_as: Option<String>,
    /// The room that the relay's client has been told to listen to.
    listening: Option<Invitation>,
    trouble: Option<Reach>,
    /// The store's text when this tab last looked.
    seen: String,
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

    pub(super) fn free_seat(&mut self) {
        self.room.iter_mut().for_each(|room| room.seat(None));
    }

    pub(super) fn room_mut(&mut self) -> Option<&mut Room> {
        self.room.as_mut()
    }
}

impl Session {
    /// Without one there is no live play.
    pub fn use_relay(&mut self, address: String) {
        self.desk.liaison.relay = Some(address);
    }

    /// Catches up with the room that another tab, or this one before a reload, has stored.
    pub(super) fn load_room(&mut self) {
        let (liaison, text) =
            (&mut self.desk.liaison, self.desk.keeper.store().get(Slot::Live).unwrap_or_default());
        if liaison.relay.is_some() && text != liaison.seen {
            let stored = Room::read(&text);
            if !liaison.room.as_mut().zip(stored.as_ref()).is_some_and(|(room, stored)| room.adopt(stored)) {
                liaison.room = stored;
            }
            liaison.seen = text;
        }
        self.follow_room();
    }

    pub(super) fn hear_relay(&mut self, relayed: Relayed) {
        let Liaison { room: Some(room), trouble, .. } = &mut self.desk.liaison else { return };
        let had_guest = room.has_guest();
        match relayed {
            Relayed::Connected(backlog) => room.reconnect(&backlog),
            Relayed::Heard(messages) => room.hear(&messages),
            Relayed::Reach(reach) => *trouble = Some(reach).filter(|&reach| reach != Reach::Reached),
        }
        // The invitation has done its job.
        if room.has_guest() && !had_guest && self.desk.voice.is_sharing(Parcel::Invitation) {
            self.desk.voice.drop_advice();
            self.desk.sound(Cue::Reply);
        }
        self.follow_room();
    }

    /// Shows what has come from elsewhere. A review of the round that has just ended goes on.
    fn follow_room(&mut self) {
        let (desk, is_shown) = (&mut self.desk, self.scene.is_match());
        let Some(room) = desk.liaison.room() else { return };
        let host_left = room.left() == Some(Player::One);
        let is_looking = desk.voice.reviewing().is_some() || desk.lens.cursor.is_some();
        if let Some(old) = mirror(desk, true).filter(|_| is_shown) {
            let new = desk.present();
            if old.round.id() == new.round.id() && old.line() != new.line() {
                scenes::show_reply(desk);
            } else if old.round.id() != new.round.id() && old.line().is_over() && is_looking {
                self.scene = Scene::Earlier(Box::new(old.into()));
            } else if old.round.id() != new.round.id() {
                let last = Outcome::ALL.iter().find(|&&outcome| old.earlier.with(outcome) == new.earlier);
                desk.clear_board(last.map_or(News::Move, |&outcome| News::RoundMissed(outcome)));
                desk.sound(Cue::Reply);
            }
        }
        if host_left {
            leave(&mut self.desk);
            self.desk.voice.tell(News::HostLeft);
        }
    }

    /// Hands the room what has been done here, stores it, and tells the relay's client what is due.
    pub(super) fn tend_room(&mut self) {
        let desk = &mut self.desk;
        if desk.liaison.room().is_some_and(|room| room.played().id != desk.present().id) {
            leave(desk);
        }
        if let Some(Role::Player(player)) = desk.liaison.room().map(Room::role)
            && let Some(name) = desk.liaison.joining_as.take()
        {
            desk.present_mut().names[player as usize] = Some(name.clone());
            desk.profile_mut().names.own = Some(name);
        }
        if let Some(room) = &mut desk.liaison.room {
            room.absorb(&desk.keeper.profile().shelf.present);
        }
        mirror(desk, false);
        // The room is stored before the save, so that no tab sees a new match under the old room.
        let text = desk.liaison.room().map(Room::write).unwrap_or_default();
        if text != desk.liaison.seen
            && desk.liaison.relay.is_some()
            && desk.keeper.store().set(Slot::Live, &text)
        {
            desk.liaison.seen = text;
        }
        let wanted = desk.liaison.room().map(Room::invitation);
        if std::mem::replace(&mut desk.liaison.listening, wanted) != wanted {
            desk.liaison.trouble = None;
            desk.ask(Effect::Listen(wanted.map(|invitation| invitation.written_key())));
        }
        if let Some(message) = desk.liaison.room_mut().and_then(Room::take_message) {
            desk.ask(Effect::Send(message));
        }
    }
}
