//! Inviting, joining and leaving.

use super::mirror;
use crate::live::Room;
use crate::play::{self, BadName, Match, Player, Seat};
use crate::record::Invitation;
use crate::session::scenes::Invited;
use crate::session::{Context, Effect, News, Refusal, Scene, links, matches};

/// Starts a live match under a random `key`, unless one has begun.
pub fn invite(context: &mut Context, key: u128) -> Result<Option<Scene>, Refusal> {
    context.live.relay.as_ref().ok_or(Refusal::NoRelay)?;
    if context.live.room.is_none() {
        matches::start(context, context.present().settings.against(Seat::Person));
        context.present_mut().names[Player::Two as usize] = None;
        let invitation =
            Invitation { key, host: browser_id(context), game: context.present().history().game() };
        context.live.room = Some(Room::host(invitation, context.present()));
        mirror(context);
    }
    Ok(Some(context.show_match(News::Move)))
}

/// The scene that an invitation opens: the match, if this browser is in it already.
pub fn open_invitation(context: &mut Context, invitation: Invitation) -> Result<Scene, Refusal> {
    context.live.relay.as_ref().ok_or(Refusal::NoRelay)?;
    context.link_in_address = true;
    if context.live.room().is_some_and(|room| room.invitation() == invitation) {
        links::forget(context);
        return Ok(context.show_match(News::Move));
    }
    context.live.invited = Some(invitation);
    Ok(Invited::begin(invitation, context))
}

/// Takes up the invitation that was opened, or as a watcher asks for the guest's seat.
pub fn join(context: &mut Context, name: &str) -> Result<Option<Scene>, Refusal> {
    context.profile_mut().names.own = match play::name(name) {
        Err(BadName::Blank) => None,
        name => Some(name.map_err(Refusal::Name)?),
    };
    if let Some(invitation) = context.live.invited.take() {
        leave(context);
        context.live.room = Some(Room::visit(invitation, browser_id(context)));
        mirror(context);
        links::forget(context);
    }
    context.live.room.iter_mut().for_each(Room::ask_to_join);
    Ok(Some(context.show_match(News::Move)))
}

/// The match stays, and can go on by message.
pub fn leave(context: &mut Context) {
    if let Some(leave_message) = context.live.room.take().and_then(|room| room.leave_message()) {
        context.ask(Effect::Send(leave_message));
    }
}

/// While the relay is out of reach, a friend's link may come from the match that follows the live one.
pub fn follow_link(context: &mut Context, visitor: &Match) {
    if let Some(room) = context.live.room_mut().filter(|room| room.next_match_id() == visitor.id) {
        room.start_next(true);
        mirror(context);
    }
}

/// A message writes "nobody" as 0.
fn browser_id(context: &mut Context) -> u32 {
    context.fresh_id().max(1)
}
