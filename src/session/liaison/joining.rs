//! Inviting, joining and leaving.

use super::mirror;
use crate::live::{Role, Room};
use crate::play::{self, BadName, Player, Seat};
use crate::record::Invitation;
use crate::session::scenes::Invited;
use crate::session::{Desk, Effect, News, Parcel, Refusal, Scene, Screen, Session, links, matches};

impl Session {
    /// Starts a live match under a random `key`. In one that has begun, it shares the invitation again.
    pub(in crate::session) fn invite(&mut self, key: u128) -> Result<(), Refusal> {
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
        self.open(Screen::Play);
        self.share(Parcel::Invitation);
        Ok(())
    }

    pub(in crate::session) fn join(&mut self, name: &str) -> Result<(), Refusal> {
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

    pub(in crate::session) fn leave(&mut self) {
        leave(&mut self.desk);
        self.open(Screen::Play);
    }

    /// With an invitation on the board, or as a watcher while the guest's seat is free.
    pub fn can_join(&self) -> bool {
        let could_sit = |room: &Room| room.role() == Role::Watching && !room.has_guest();
        matches!(self.scene, Scene::Invited(_))
            || self.scene.is_match() && self.desk.liaison.room().is_some_and(could_sit)
    }
}

/// The scene that an invitation opens: the match, if this browser is in it already.
pub(in crate::session) fn open_invitation(desk: &mut Desk, invitation: Invitation) -> Result<Scene, Refusal> {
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
pub(in crate::session) fn leave(desk: &mut Desk) {
    desk.liaison.joining_as = None;
    if let Some(farewell) = desk.liaison.room.take().and_then(|room| room.farewell()) {
        desk.ask(Effect::Send(farewell));
    }
}
