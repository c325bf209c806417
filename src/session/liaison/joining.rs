//! Inviting, joining and leaving.

use super::mirror;
use crate::live::Room;
use crate::play::{self, BadName, Match, Player, Seat};
use crate::record::Invitation;
use crate::session::scenes::Invited;
use crate::session::{Desk, Effect, News, Refusal, Scene, links, matches};

/// Starts a live match under a random `key`, unless one has begun.
pub fn invite(desk: &mut Desk, key: u128) -> Result<Option<Scene>, Refusal> {
    desk.liaison.relay.as_ref().ok_or(Refusal::NoRelay)?;
    if desk.liaison.room.is_none() {
        matches::start(desk, desk.present().settings.against(Seat::Person));
        desk.present_mut().names[Player::Two as usize] = None;
        let invitation = Invitation { key, host: browser_id(desk), game: desk.present().line().game() };
        desk.liaison.room = Some(Room::host(invitation, desk.present()));
        mirror(desk);
    }
    Ok(Some(desk.show_match(News::Move)))
}

/// The scene that an invitation opens: the match, if this browser is in it already.
pub fn open_invitation(desk: &mut Desk, invitation: Invitation) -> Result<Scene, Refusal> {
    desk.liaison.relay.as_ref().ok_or(Refusal::NoRelay)?;
    desk.link_in_address = true;
    if desk.liaison.room().is_some_and(|room| room.invitation() == invitation) {
        links::forget(desk);
        return Ok(desk.show_match(News::Move));
    }
    desk.liaison.invited = Some(invitation);
    Ok(Invited::begin(invitation, desk))
}

/// Takes up the invitation that was opened, or as a watcher asks for the guest's seat.
pub fn join(desk: &mut Desk, name: &str) -> Result<Option<Scene>, Refusal> {
    desk.profile_mut().names.own = match play::name(name) {
        Err(BadName::Blank) => None,
        name => Some(name.map_err(Refusal::Name)?),
    };
    if let Some(invitation) = desk.liaison.invited.take() {
        leave(desk);
        desk.liaison.room = Some(Room::visit(invitation, browser_id(desk)));
        mirror(desk);
        links::forget(desk);
    }
    desk.liaison.room.iter_mut().for_each(Room::knock);
    Ok(Some(desk.show_match(News::Move)))
}

/// The match stays, and can go on by message.
pub fn leave(desk: &mut Desk) {
    if let Some(farewell) = desk.liaison.room.take().and_then(|room| room.farewell()) {
        desk.ask(Effect::Send(farewell));
    }
}

/// While the relay is out of reach, a friend's link may come from the match that follows the live one.
pub fn follow_link(desk: &mut Desk, visitor: &Match) {
    if let Some(room) = desk.liaison.room_mut().filter(|room| room.next_match_id() == visitor.id) {
        room.start_next(true);
        mirror(desk);
    }
}

/// A message writes "nobody" as 0.
fn browser_id(desk: &mut Desk) -> u32 {
    desk.fresh_id().max(1)
}
