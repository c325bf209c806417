//! Inviting, joining, leaving and coming back.

use super::LiveSession;
use crate::live::Room;
use crate::play::{self, BadName, Round};
use crate::record::Invitation;
use crate::session::context::Random;
use crate::session::scenes::Invited;
use crate::session::{Context, Effect, News, Refusal, Scene};

impl LiveSession {
    fn check_relay(&self) -> Result<(), Refusal> {
        self.relay.as_ref().ok_or(Refusal::NoRelay)?.is_usable.then_some(()).ok_or(Refusal::NeedsHttps)
    }

    /// Whether the invitation's card stands in the board's place.
    pub fn shows_invitation(&self) -> bool {
        let is_new = |room: &Room| {
            room.player().is_some_and(|own| room.presence(!own).is_none()) && !room.played().is_match_begun()
        };
        self.room().is_some_and(|room| self.shows_invitation || is_new(room))
    }

    pub(in crate::session) fn put_invitation_away(&mut self) {
        self.shows_invitation = false;
    }

    pub(in crate::session) fn forget_invitation(&mut self) {
        self.invited = None;
    }
}

impl Context {
    /// Opens a room under a random `key`, unless this browser has one to invite to.
    pub(in crate::session) fn invite(&mut self, key: u128) -> Result<Scene, Refusal> {
        self.live.check_relay()?;
        if !self.live.room().is_some_and(Room::can_invite) {
            let (settings, name) = (self.present().settings, self.profile().preferences.names.own.clone());
            let room = Room::host(key, browser_id(&mut self.random), settings, name, self.now.instant);
            self.change_rooms(room);
        }
        let scene = self.step_in();
        self.live.shows_invitation = true;
        Ok(scene)
    }

    fn change_rooms(&mut self, mut new: Room) {
        self.leave_room();
        new.mute(self.live.last_room().is_some_and(Room::is_muted));
        self.live.room = Some(new);
    }

    pub(in crate::session) fn leave_room(&mut self) {
        let shown = self.room().cloned();
        if let Some(message) = self.live.room.as_mut().filter(|room| !room.has_left()).and_then(Room::leave) {
            self.output.ask(Effect::Send(message));
        }
        shown.iter().for_each(|room| self.step_out_of(room));
    }

    /// Takes a link into the room, after those of the rounds before it, and says whether it belongs there.
    pub(in crate::session) fn take_links_into_room(&mut self, links: &[Round]) -> bool {
        let mut belongs = false;
        if self.live.room().is_some() {
            links.iter().rev().for_each(|link| self.change_room(|room| belongs = room.take_link(link)));
        }
        belongs
    }

    /// Puts the room's match on the board, after stepping out or leaving.
    pub(in crate::session) fn step_in(&mut self) -> Scene {
        self.enter_room();
        if let Some(room) = &mut self.live.room {
            let (before, rounds) = (room.clone(), &mut self.store.profile_mut().rounds);
            if room.has_left() {
                room.come_in();
            }
            room.catch_up_with(rounds);
            room.record(&before, rounds, self.now.moment());
            room.note_entered(rounds.tick(self.now.moment()).instant);
        }
        self.live.shows_invitation = false;
        self.output.messages.offer_back(false);
        Scene::of_match(&mut self.output, News::Move)
    }

    /// The scene that an invitation opens: the match, if this browser has been in its room.
    pub(in crate::session) fn open_invitation(&mut self, invitation: Invitation) -> Result<Scene, Refusal> {
        self.live.check_relay()?;
        self.output.link_in_address = true;
        let is_known =
            |room: &Room| room.key() == invitation.key && (!room.has_left() || room.player().is_some());
        if self.live.last_room().is_some_and(is_known) {
            self.output.forget_link();
            return Ok(self.step_in());
        }
        Ok(Invited::begin(self.live.invited.insert(invitation), &mut self.output))
    }

    /// Takes up the invitation that was opened, or as a watcher asks for a seat.
    pub(in crate::session) fn join(&mut self, name: &str, is_invited: bool) -> Result<Scene, Refusal> {
        self.introduce(name, is_invited)?;
        if let Some(invitation) = self.live.invited.take().filter(|_| is_invited) {
            if self.live.last_room().is_none_or(|room| room.key() != invitation.key) {
                let room = Room::visit(&invitation, browser_id(&mut self.random), self.now.instant);
                self.change_rooms(room);
            }
            self.output.forget_link();
        }
        self.live.room.iter_mut().for_each(Room::come_in);
        Ok(self.step_in())
    }

    /// Takes the name on an invitation's card, which may be blank. Someone who `is_invited` is in no room yet.
    pub(in crate::session) fn introduce(&mut self, name: &str, is_invited: bool) -> Result<(), Refusal> {
        let name = match play::typed_name(name) {
            Err(BadName::Blank) => None,
            name => Some(name.map_err(Refusal::Name)?),
        };
        if !is_invited {
            self.change_room(|room| room.rename(name.clone()));
        }
        self.store.profile_mut().preferences.names.own = name;
        Ok(())
    }
}

/// A message writes "nobody" as 0.
fn browser_id(random: &mut Random) -> u64 {
    random.id().max(1)
}
