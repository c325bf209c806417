//! The line that tells of the friend and the relay. It says only what is known.

use super::Facts;
use super::live::offers_way_back;
use super::players::name;
use crate::games::Outcome;
use crate::live::{Outdated, Presence, Role, Room};
use crate::named::Named;
use crate::play::{Player, Step};
use crate::session::{RelayTrouble, Session};
use crate::words::{Text, Who, say};

/// Silence is told in these steps of minutes, and then in hours, so that a screen reader seldom speaks of it.
const SILENCES: [u32; 5] = [2, 5, 10, 20, 30];

/// The value of `data-live`.
pub fn state(session: &Session, room: &Room) -> &'static str {
    let is_away = |player| room.player() != Some(player) && room.presence(player) == Some(Presence::Away);
    match room.role() {
        _ if session.live().trouble().is_some() => "offline",
        Role::Joining => "waiting",
        _ if !room.is_full() => "waiting",
        _ if is_away(Player::One) || is_away(Player::Two) => "away",
        _ => "connected",
    }
}

/// Whether the friend has been heard just now, and nothing is amiss.
pub fn is_well(session: &Session, room: &Room) -> bool {
    state(session, room) == "connected"
        && room.player().is_some()
        && room.outdated().is_none()
        && minutes_between(room.heard_at(), session.now().instant) < SILENCES[0]
}

/// Whether the line needs the whole place over the board.
pub fn is_pressing(session: &Session) -> bool {
    let is_amiss = |room: &Room| {
        session.live().trouble().is_some() || room.outdated().is_some() || room.role() == Role::Watching
    };
    offers_way_back(session) || session.room().is_some_and(is_amiss)
}

pub fn describe(session: &Session, facts: &mut Facts) {
    let (present, room) = (session.present(), session.live().room());
    let room = room.filter(|_| !session.has_stepped_out() || offers_way_back(session));
    let own = present
        .sole_player()
        .filter(|_| present.is_shared() && session.shown_match().is_some() && !offers_way_back(session));
    let side = own.map(|player| say::you_are(present.mark_of(player)));
    let light = room.map(|room| match state(session, room) {
        "connected" if !is_well(session, room) => "quiet",
        state => state,
    });
    facts.attribute("connection", "data-light", light);
    facts.text(
        "connection",
        room.map(|room| of_room(session, room, side.clone())).or(side).unwrap_or_default(),
    );
}

fn of_room(session: &Session, room: &Room, side: Option<Text>) -> Text {
    let trouble = session.live().trouble().map(|trouble| match trouble {
        RelayTrouble::Unreachable => say::relay_unreachable(),
        RelayTrouble::Busy => say::relay_busy(),
        RelayTrouble::Spent => say::relay_spent(),
    });
    let is_entered = !session.has_stepped_out();
    let has_left = Player::ALL.iter().find(|&&player| room.presence(player) == Some(Presence::Left));
    Text::sentences(&match (room.outdated(), trouble, room.role()) {
        (Some(Outdated::Own), ..) => [None, None],
        (_, trouble @ Some(_), role) => {
            let can_send = is_entered && matches!(role, Role::Player(_)) && !session.shows_invitation();
            [trouble, can_send.then(say::send_by_message)]
        }
        (Some(Outdated::Friends), ..) => [Some(say::friend_outdated()), None],
        (.., Role::Joining) => [(!is_entered).then(say::joining), None],
        _ if room.has_moved_seat_of(session.live().rooms().person) => [Some(say::seat_moved()), None],
        (.., Role::Watching) if !is_entered => [Some(say::live_goes_on()), None],
        (.., Role::Watching) if has_left.is_some() && !room.has_free_seat() => [
            has_left.map(|&player| say::has_left(name(room.played(), player))),
            Some(say::ask_for_new_link()),
        ],
        (.., Role::Watching) => [
            Some(say::watching()),
            Some(if room.has_free_seat() { say::seat_is_free() } else { say::how_to_get_seat() }),
        ],
        _ if session.shows_invitation() => [None, None],
        (.., Role::Player(own))
            if is_entered
                && room.is_full()
                && room.may_not_hear(session.now().instant)
                && !room.is_own_turn() =>
        {
            [Some(of_friend(session, room, !own)), Some(say::send_link_too())]
        }
        (.., Role::Player(own)) => {
            [Some(of_friend(session, room, !own)), side.filter(|_| is_entered && is_well(session, room))]
        }
    })
}

fn of_friend(session: &Session, room: &Room, friend: Player) -> Text {
    let (name, minutes) =
        (name(room.played(), friend), minutes_between(room.heard_at(), session.now().instant));
    match (room.presence(friend), SILENCES.into_iter().rfind(|&step| minutes >= step)) {
        (None, _) => say::waiting_for_friend(),
        // The status says so, unless something else is on the board.
        (Some(Presence::Left), _) if session.shown_room().is_some() => Text::default(),
        (Some(Presence::Left), _) => say::has_left(name),
        _ if session.shown_room().is_none() && room.awaits_move(session.now().instant) => {
            say::live_awaits_you(name)
        }
        _ if session.shown_room().is_none() && room.has_unseen_ending() => how_it_ended(room, friend, name),
        (Some(Presence::Away), _) => say::friend_away(name),
        _ if minutes >= 24 * 60 => say::friend_away(name),
        _ if minutes >= 60 => say::heard_hours_ago(name, minutes / 60),
        (_, Some(step)) => say::heard_minutes_ago(name, step),
        _ => say::friend_here(name),
    }
}

fn how_it_ended(room: &Room, friend: Player, name: Text) -> Text {
    let played = room.played();
    match played.outcome(friend) {
        _ if played.history().closing_step() == Some(Step::Resign(played.mark_of(friend))) => {
            say::resigned(Who(name))
        }
        Some(Outcome::Win) => say::won_last_round(Who(name)),
        Some(Outcome::Loss) => say::won_last_round(Who(Text::you())),
        _ => say::drew_last_round(),
    }
}

fn minutes_between(start: u64, end: u64) -> u32 {
    (end.saturating_sub(start) / 60_000) as u32
}
