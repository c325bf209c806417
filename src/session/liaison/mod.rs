//! Live play as the session meets it. The room holds the match, and the shelf's present match follows it.

use super::scenes::Invited;
use super::{Cue, Desk, Effect, News, Parcel, Refusal, Scene, Session, links, matches, scenes};
use crate::live::{self, Role, Room};
use crate::named::{Named, named};
use crate::play::{self, BadName, Match, Player, Receipt, Seat};
use crate::record::{Invitation, Slot};
use crate::solver::Outcome;

/// At most so many rounds that ended unseen are counted at once.
const MAX_UNSEEN: u32 = 20;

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

    /// Starts a live match under a random `key`. In one that has begun, it shares the invitation again.
    pub(super) fn invite(&mut self, key: u128) -> Result<(), Refusal> {
        self.desk.liaison.relay.as_ref().ok_or(Refusal::NoRelay)?;
        if self.desk.liaison.room.is_none() {
            self.enter(|desk| Some(matches::start(desk, desk.present().settings.against(Seat::Person))));
            let desk = &mut self.desk;
            desk.present_mut().names[Player::Two as usize] = None;
            let invitation =
                Invitation { key, host: desk.fresh_id().max(1), game: desk.present().line().game() };
            desk.liaison.room = Some(Room::host(invitation, desk.present()));
            mirror(desk, false);
        }
        self.open(super::Screen::Play);
        self.share(Parcel::Invitation);
        Ok(())
    }

    pub(super) fn join(&mut self, name: &str) -> Result<(), Refusal> {
        if !self.can_join() {
            return Ok(());
        }
        let name = match play::name(name) {
            Err(BadName::Blank) => None,
            name => Some(name.map_err(Refusal::Name)?),
        };
        if let Scene::Invited(invited) = &self.scene {
            let room = Room::visit(invited.invitation(), self.desk.fresh_id().max(1));
            leave(&mut self.desk);
            self.desk.liaison.room = Some(room);
            mirror(&mut self.desk, false);
            links::forget(&mut self.desk);
            self.enter(|desk| Some(desk.show_match(News::Move)));
        } else if let Some(room) = self.desk.liaison.room_mut() {
            room.knock();
        }
        self.desk.liaison.joining_as = name;
        Ok(())
    }

    pub(super) fn leave(&mut self) {
        leave(&mut self.desk);
        self.open(super::Screen::Play);
    }

    /// With an invitation on the board, or as a watcher while the guest's seat is free.
    pub fn can_join(&self) -> bool {
        let could_sit = |room: &Room| room.role() == Role::Watching && !room.has_guest();
        matches!(self.scene, Scene::Invited(_))
            || self.scene.is_match() && self.desk.liaison.room().is_some_and(could_sit)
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

/// The scene that an invitation opens: the match, if this browser is in it already.
pub(super) fn open_invitation(desk: &mut Desk, invitation: Invitation) -> Result<Scene, Refusal> {
    desk.liaison.relay.as_ref().ok_or(Refusal::NoRelay)?;
    desk.link_in_address = true;
    if desk.liaison.room().is_some_and(|room| room.invitation() == invitation) {
        links::forget(desk);
        return Ok(desk.show_match(News::Move));
    }
    desk.clear_board(News::Move);
    Ok(Scene::Invited(Box::new(Invited::new(invitation))))
}

/// The match stays, and can go on by message.
pub(super) fn leave(desk: &mut Desk) {
    desk.liaison.joining_as = None;
    if let Some(farewell) = desk.liaison.room.take().and_then(|room| room.farewell()) {
        desk.ask(Effect::Send(farewell));
    }
}

/// Makes the room's match the present one, and returns the old one if that differed.
pub(super) fn mirror(desk: &mut Desk, from_elsewhere: bool) -> Option<Match> {
    let room = desk.liaison.room()?;
    let new = Some(room.played()).filter(|new| new != desk.present())?;
    let (old, settled) = (desk.present().clone(), room.settled_score(desk.present().id));
    if from_elsewhere && old.round.id() == live::round_id(old.id, old.round_number()) {
        count_unseen(desk, &old, settled);
    }
    let shelf = &mut desk.profile_mut().shelf;
    if old.id == new.id {
        shelf.present = new;
    } else {
        shelf.replace(new);
    }
    Some(old)
}

/// Counts the rounds by which the score has gone on from the start of `old`'s round to `settled`.
fn count_unseen(desk: &mut Desk, old: &Match, settled: play::Score) {
    let mut score = old.earlier;
    for number in old.round_number()..=settled.rounds().min(old.earlier.rounds().saturating_add(MAX_UNSEEN)) {
        let seen = old.outcome(Player::One).filter(|_| number == old.round_number());
        let mut possible = seen.into_iter().chain(Outcome::ALL.iter().copied());
        let Some(outcome) = possible.find(|&outcome| score.with(outcome).leads_to(settled)) else { return };
        score = score.with(outcome);
        if let Some(receipt) = Receipt::unjudged(old, outcome) {
            desk.profile_mut().statistics.count(Receipt { round: live::round_id(old.id, number), ..receipt });
        }
    }
}
