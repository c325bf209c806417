//! Inviting, joining and leaving.

use super::LiveSession;
use crate::live::Room;
use crate::play::{self, BadName, Match, Matches, Player, Profile};
use crate::record::Invitation;
use crate::session::context::Random;
use crate::session::matches::MatchSetup;
use crate::session::scenes::Invited;
use crate::session::{Effect, News, Output, Refusal, Scene};

impl LiveSession {
    /// Starts a live match under a random `key`, unless one has begun.
    pub(in crate::session) fn invite(
        &mut self,
        key: u128,
        profile: &mut Profile,
        output: &mut Output,
        random: &mut Random,
    ) -> Result<Scene, Refusal> {
        self.relay.as_ref().ok_or(Refusal::NoRelay)?;
        if self.room.is_none() {
            MatchSetup { profile, output, random }.for_two(false);
            let present = &mut profile.matches.present;
            present.names[Player::Two as usize] = None;
            let invitation = Invitation { key, host: browser_id(random), game: present.history().game() };
            self.room = Some(Room::host(invitation, present));
            self.mirror(&mut profile.matches);
        }
        Ok(Scene::of_match(output, News::Move))
    }

    /// The scene that an invitation opens: the match, if this browser is in it already.
    pub(in crate::session) fn open_invitation(
        &mut self,
        invitation: Invitation,
        output: &mut Output,
    ) -> Result<Scene, Refusal> {
        self.relay.as_ref().ok_or(Refusal::NoRelay)?;
        output.link_in_address = true;
        if self.room().is_some_and(|room| room.invitation() == invitation) {
            output.forget_link();
            return Ok(Scene::of_match(output, News::Move));
        }
        self.invited = Some(invitation);
        Ok(Invited::begin(invitation, output))
    }

    /// Takes up the invitation that was opened, or as a watcher asks for the guest's seat.
    pub(in crate::session) fn join(
        &mut self,
        name: &str,
        profile: &mut Profile,
        output: &mut Output,
        random: &mut Random,
    ) -> Result<Scene, Refusal> {
        profile.names.own = match play::name(name) {
            Err(BadName::Blank) => None,
            name => Some(name.map_err(Refusal::Name)?),
        };
        if let Some(invitation) = self.invited.take() {
            self.leave(output);
            self.room = Some(Room::visit(invitation, browser_id(random)));
            self.mirror(&mut profile.matches);
            output.forget_link();
        }
        self.room.iter_mut().for_each(Room::ask_to_join);
        Ok(Scene::of_match(output, News::Move))
    }

    /// The match stays, and can go on by message.
    pub(in crate::session) fn leave(&mut self, output: &mut Output) {
        if let Some(message) = self.room.take().and_then(|room| room.leave_message()) {
            output.ask(Effect::Send(message));
        }
    }

    /// Goes on to the next round, or to a new match.
    pub(in crate::session) fn start_next(&mut self, new_match: bool, matches: &mut Matches) {
        self.room.iter_mut().for_each(|room| room.start_next(new_match));
        self.mirror(matches);
    }

    /// While the relay is out of reach, a friend's link may come from the match that follows the live one.
    pub(in crate::session) fn follow_link(&mut self, visitor: &Match, matches: &mut Matches) {
        if self.room().is_some_and(|room| room.next_match_id() == visitor.id) {
            self.start_next(true, matches);
        }
    }
}

/// A message writes "nobody" as 0.
fn browser_id(random: &mut Random) -> u32 {
    random.id().max(1)
}
