//! Live play: its buttons, what the board says of it, and reactions.

use super::players::{name, who};
use super::{Content, Facts, connection};
use crate::games::Outcome;
use crate::live::{Presence, Reaction, Role, Room};
use crate::named::Named;
use crate::play::{Player, Scoreline};
use crate::session::{Action, News, Screen, Session};
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let (room, present) = (session.room(), session.present());
    // Whoever stays behind is in no live match, unless the host comes back.
    let goes_on = room
        .filter(|room| room.role() == Role::Joining || room.presence(Player::One) != Some(Presence::Left));
    let seat = goes_on.and_then(|room| match room.role() {
        Role::Player(player) => Some(present.mark_of(player).id()),
        Role::Watching => Some("watching"),
        Role::Joining => None,
    });
    facts.attribute("board", "data-live", goes_on.map(|room| connection::state(session, room)));
    facts.attribute("board", "data-seat", seat);
    for (player, id) in [(Player::One, "name-1"), (Player::Two, "name-2")] {
        facts.flag(id, "readonly", room.is_some_and(|room| room.player() != Some(player)));
    }
    let tally = room.map(|room| session.live().rooms().total(room)).filter(|&tally| tally != present.score());
    facts.show("tally", tally.is_some());
    facts.text("tally-1", tally.unwrap_or_default().wins.into());
    facts.text("tally-2", tally.unwrap_or_default().losses.into());
    describe_buttons(session, facts);
    describe_reactions(session, facts);
}

fn describe_buttons(session: &Session, facts: &mut Facts) {
    let (live, is_on_board) = (session.live(), session.screen() == Screen::Play);
    let relay_note = live.relay().map(|relay| say::relay_note(relay.address.clone().into()));
    facts.show("live", relay_note.is_some());
    facts.text("relay-note", relay_note.unwrap_or_default());
    let is_unanswered = live.room().is_some_and(|room| room.role() != Role::Watching && !room.has_friend());
    let has_friends = live.rooms().all().iter().any(Room::has_friend);
    facts.text("invite", if has_friends { say::invite_new() } else { say::invite() });
    facts.flag("invite", "data-main", session.screen() == Screen::Friend);
    let friend = live
        .last_room()
        .and_then(|room| Some(name(room.played(), !room.player()?)).filter(|_| room.has_friend()));
    facts.text(
        "room-heading",
        friend.map_or_else(
            if is_unanswered { say::own_invitation } else { say::opponent_live },
            say::room_with,
        ),
    );
    for action in [Action::ShowInvitation, Action::MoveSeat, Action::RemoveFriend] {
        facts.show(action.id(), session.allows(action));
    }

    let is_joining = is_on_board && session.shown_room().is_some_and(|room| room.role() == Role::Joining);
    let cancels = is_joining || is_on_board && session.shows_invitation() && !session.allows(Action::Return);
    let is_idle =
        |room: &Room| room.player().is_none() || !room.is_full() && !room.played().history().is_over();
    let is_out = cancels
        || is_on_board && session.shown_room().is_some_and(is_idle) && !session.allows(Action::Return);
    facts.show("leave", session.allows(Action::Leave));
    facts.text("leave", if cancels || is_unanswered { say::cancel() } else { say::leave() });
    facts.state("leave", Content::Parent(if is_out { "actions" } else { "live-actions" }));
    let is_stuck = is_joining && live.trouble().is_some();
    facts.text("play-by-message", if is_stuck { say::by_message() } else { say::play_by_message() });
    facts.state("play-by-message", Content::Parent(if is_stuck { "actions" } else { "message-actions" }));

    facts.show("rejoin", session.allows(Action::Rejoin));
    facts.state(
        "rejoin",
        Content::Parent(if offers_way_back(session) { "live-note" } else { "live-actions" }),
    );
    facts.show("switch-side", session.allows(Action::SwitchSide));
}

/// Whether the way back into the room is offered over the board.
pub fn offers_way_back(session: &Session) -> bool {
    let is_wanted = match session.live().room() {
        // Beside a match with another friend, it would seem to be about that one.
        Some(room) if session.present().is_shared() || session.can_join() => {
            room.awaits_move(session.now().instant)
        }
        Some(room) => room.has_friend() || room.is_full() || room.presence(Player::Two).is_none(),
        None => session.messages().news() == News::LeftLive,
    };
    is_wanted && session.allows(Action::Rejoin) && session.screen() == Screen::Play
}

fn describe_reactions(session: &Session, facts: &mut Facts) {
    let (room, reactions) = (session.shown_room(), session.live().reactions());
    let can_react = room.is_some_and(|room| room.player().is_some() && room.is_full());
    let is_muted = session.live().room().is_some_and(Room::is_muted);
    let has_room = !session.shows_invitation() && session.live().trouble().is_none();
    facts.show("reactions", can_react && has_room && !is_muted);
    for &reaction in Reaction::ALL {
        facts.switch(reaction.id(), "aria-disabled", !reactions.is_ready(session.now()));
    }
    facts.show("reaction-switch", room.is_some());
    facts.state("show-reactions", Content::Checked(!is_muted));

    let shown = |player| room.and(reactions.shown(player));
    facts.attribute("reaction-1", "data-shows", shown(Player::One).map(Named::id));
    facts.attribute("reaction-2", "data-shows", shown(Player::Two).map(Named::id));
    let mut others =
        Player::ALL.iter().filter(|&&player| room.is_some_and(|room| room.player() != Some(player)));
    let received = others.find_map(|&player| Some((player, shown(player)?)));
    facts.attribute("board", "data-reaction", received.map(|(_, reaction)| reaction.id()));
    let words = received
        .map(|(player, reaction)| say::speaks(name(session.present(), player), say::reaction(reaction)));
    facts.text("reaction", words.unwrap_or_default());
}

/// What has happened in the room since the player here last did something, and they may not have seen.
pub fn news(session: &Session) -> Option<Text> {
    let room = session.shown_room()?;
    let (played, missed) = (room.played(), room.missed());
    let own = room.player();
    let result = missed.last().map(|&outcome| last_result(session, outcome, room.last_match_score()));
    let started = room
        .started_by()
        .map(|by| say::started_match(name(played, by), say::sized_game(played.settings.game)));
    let amended = room.amended_by().map(|by| {
        let length = played.goal().map_or_else(say::length_now_open, say::length_now);
        Text::sentences(&[Some(say::changed_setting(name(played, by))), Some(length)])
    });
    let left = own.filter(|&own| room.presence(!own) == Some(Presence::Left));
    let left =
        left.map(|own| Text::sentences(&[Some(say::has_left(name(played, !own))), Some(say::friend_left())]));
    let last_room =
        session.live().rooms().others(room).filter(|it| it.has_begun()).max_by_key(|it| it.used_at());
    let has_left_round = own.is_some() && !room.has_begun() && last_room.is_some_and(Room::is_in_round);
    let parts = [
        room.has_lost_move().then(say::move_crossed),
        has_left_round.then(say::other_room),
        (missed.len() > 1).then(|| say::missed_rounds(missed.len() as u32)),
        result,
        left.or(started).or(amended),
    ];
    parts.iter().any(Option::is_some).then(|| Text::sentences(&parts))
}

/// How the round before the present one ended, or its match if it decided that. Both are for Player 1.
pub fn last_result(session: &Session, outcome: Outcome, last_match: Option<Scoreline>) -> Text {
    let played = session.present();
    let Some(winner) = outcome.winner(played.mark_of(Player::One)) else { return say::drew_last_round() };
    match last_match.map(|score| score.for_player(played.player_of(winner))) {
        Some(score) if played.goal() == Some(score.wins) => {
            say::won_last_match(who(session, winner), say::stands_at(score.wins, score.losses))
        }
        _ => say::won_last_round(who(session, winner)),
    }
}
