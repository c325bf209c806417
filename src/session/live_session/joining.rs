//! Inviting, joining, leaving and coming back.

use super::LiveSession;
use crate::live::Room;
use crate::play::{self, BadName, MatchId, Round, Rounds};
use crate::prelude::*;
use crate::record::Invitation;
use crate::session::scenes::Invited;
use crate::session::{Context, Effect, News, Refusal, Scene};

impl LiveSession {
    fn check_relay(&self) -> Result<(), Refusal> {
        self.relay.as_ref().ok_or(Refusal::NoRelay)?.is_usable.then_some(()).ok_or(Refusal::NeedsHttps)
    }

    /// The invitation whose card stands in the board's place.
    pub fn shown_invitation(&self) -> Option<Invitation> {
        let room = self.room().filter(|room| room.player().is_some())?;
        let is_new = !room.has_friend() && !room.played().is_match_begun();
        Some(Invitation { seat: self.shown_seat.or(is_new.then_some(0))?, ..room.invitation() })
    }

    pub(in crate::session) fn put_invitation_away(&mut self) {
        self.shown_seat = None;
    }

    pub(in crate::session) fn remove_friend(&mut self, rounds: &Rounds) {
        if let Some(room) = self.room_mut() {
            room.remove(rounds);
        }
    }

    pub(in crate::session) fn forget_invitation(&mut self) {
        self.invited = None;
    }
}

impl Context {
    /// Opens a new room under a random `key`.
    pub(in crate::session) fn invite(&mut self, key: u128) -> Result<Scene, Refusal> {
        self.live.check_relay()?;
        let (settings, name) = (self.present().settings, self.profile().preferences.names.own.clone());
        let room = Room::host(key, self.random.nonzero_id(), settings, name, self.now.instant);
        self.add_room(room);
        Ok(self.step_in(key))
    }

    fn add_room(&mut self, mut new: Room) {
        new.mute(self.live.last_room().is_some_and(Room::is_muted));
        self.live.rooms.add(new);
    }

    /// Shows the link for whoever wants to watch, or the one that takes this player's seat to another browser.
    pub(in crate::session) fn show_invitation(&mut self, moves_seat: bool) -> Option<Scene> {
        let scene = self.step_in(self.live.current?);
        self.live.shown_seat = Some(if moves_seat { self.live.room_mut()?.offer_own_seat() } else { 0 });
        Some(scene)
    }

    pub(in crate::session) fn leave_room(&mut self) {
        let shown = self.room().cloned();
        if let Some(room) = self.live.room_mut() {
            leave(room, &mut self.output.effects);
        }
        if let Some(room) = &shown {
            self.step_out_of(room);
        }
    }

    /// Before erasing. Only the friends who may be listening are told.
    pub(in crate::session) fn leave_all_rooms(&mut self) {
        self.leave_room();
        for room in self.live.rooms.all_mut().iter_mut().filter(|room| room.is_listened_to(self.now.instant))
        {
            leave(room, &mut self.output.effects);
        }
        self.live.forget_rooms();
    }

    /// Takes a link into its room, after those of the rounds before it. Returns that room's key, if it has one.
    pub(in crate::session) fn take_links_into_room(&mut self, links: &[Round]) -> Option<u128> {
        let keys: Vec<_> =
            self.live.rooms.all().iter().filter(|room| !room.has_left()).map(Room::key).collect();
        keys.into_iter().find(|&key| {
            let (rounds, mut belongs) = (&mut self.store.profile_mut().rounds, false);
            for link in links.iter().rev() {
                let next_use = self.live.rooms.next_use(self.now.instant);
                self.live.change(key, rounds, self.now, |room| {
                    belongs = room.take_link(link);
                    room.note_use(next_use);
                });
            }
            belongs
        })
    }

    /// Goes on with a match in its room, if it has one. That room then stands for any later one with that friend.
    pub(in crate::session) fn step_into_match(&mut self, match_id: MatchId) -> Option<Scene> {
        let rooms = &mut self.live.rooms;
        let (key, next_use) = (rooms.with_match(match_id)?.key(), rooms.next_use(self.now.instant));
        if rooms.holding(match_id).is_none() {
            rooms.get_mut(key)?.revive(next_use);
        }
        Some(self.step_in(key))
    }

    /// By its [`id`](Room::id).
    pub(in crate::session) fn open_room(&mut self, id: MatchId) -> Option<Scene> {
        let key = self.live.rooms.all().iter().find(|room| room.id() == id)?.key();
        Some(self.step_in(key))
    }

    /// Puts a room's match on the board, also after leaving. If another room stands for it, that is the one.
    pub(in crate::session) fn step_in(&mut self, key: u128) -> Scene {
        let rooms = &self.live.rooms;
        self.enter_room(rooms.get(key).map_or(key, |room| rooms.latest_for(room).key()));
        if let Some(room) = self.live.room_mut() {
            let (before, rounds) = (room.clone(), &mut self.store.profile_mut().rounds);
            if room.has_left() {
                room.come_in(0);
            }
            room.catch_up_with(rounds);
            room.record(&before, rounds, self.now.timestamp());
            room.note_entered(rounds.tick(self.now.timestamp()).instant);
        }
        self.live.shown_seat = None;
        Scene::of_match(&mut self.output, News::Move)
    }

    /// Crossed invitations end in one room. Returns its scene, if the one on the board has given way.
    pub(in crate::session) fn follow_friend(&mut self) -> Option<Scene> {
        let shown = self.room()?;
        let standing = Some(self.live.rooms.latest_for(shown)).filter(|it| it.key() != shown.key())?;
        Some(self.step_in(standing.key()))
    }

    /// The scene that an invitation opens: the match, if this browser has a place in its room.
    pub(in crate::session) fn open_invitation(&mut self, invitation: Invitation) -> Result<Scene, Refusal> {
        self.live.check_relay()?;
        self.output.link_in_address = true;
        let has_place = |room: &Room| room.player().is_some() || !room.has_left() && invitation.seat == 0;
        if self.live.rooms.get(invitation.key).is_some_and(has_place) {
            self.output.forget_link();
            return Ok(self.step_in(invitation.key));
        }
        Ok(Invited::begin(self.live.invited.insert(invitation), &mut self.output))
    }

    /// Takes up the invitation that was opened, or as a watcher asks for a seat.
    pub(in crate::session) fn join(
        &mut self,
        name: &str,
        is_invited: bool,
    ) -> Result<Option<Scene>, Refusal> {
        self.introduce(name, is_invited)?;
        let (mut key, mut seat) = (self.live.current, 0);
        if let Some(invitation) = self.live.invited.take().filter(|_| is_invited) {
            if self.live.rooms.get(invitation.key).is_none() {
                let room = Room::visit(&invitation, self.random.nonzero_id(), self.now.instant);
                self.add_room(room);
            }
            self.output.forget_link();
            (key, seat) = (Some(invitation.key), invitation.seat);
        }
        Ok(key.map(|key| {
            if let Some(room) = self.live.rooms.get_mut(key) {
                room.come_in(seat);
            }
            self.step_in(key)
        }))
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

fn leave(room: &mut Room, effects: &mut Vec<Effect>) {
    if !room.has_left() {
        effects.extend(room.leave().map(|text| Effect::Send(room.key(), text)));
    }
}
