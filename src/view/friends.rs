//! The list of friends, and the sign on its tab while one of them waits for a move.

use super::my_games::day_of;
use super::players::name;
use super::{Facts, Item, round_row};
use crate::live::{Presence, RELAY_KEEPS_MS, Role, Room, SILENT_MS};
use crate::play::{Player, Round, Rounds, Scoreline, Status, Timestamp, sorted};
use crate::prelude::*;
use crate::session::{Now, Screen, Session};
use crate::words::{DateStyle, Text, say};
use alloc::borrow::Cow;
use core::iter::successors;

/// `waiting` is the count of [`waiting_elsewhere`].
pub fn describe(session: &Session, waiting: u32, facts: &mut Facts) {
    facts.text("friends-waiting", if waiting > 0 { waiting.into() } else { Text::default() });
    facts.text("friends-state", if waiting > 0 { say::your_move() } else { Text::default() });
    facts.items("friends", if session.screen() == Screen::Friend { rows(session) } else { Vec::new() });
}

/// How many friends wait for a move in a match that is not in view.
pub fn waiting_elsewhere(session: &Session) -> u32 {
    let (rounds, now, rooms) = (&session.profile().rounds, session.now(), &rooms(session));
    let shown = session.shown_match().filter(|_| session.screen() == Screen::Play);
    let is_elsewhere = |round: &Round| shown.is_none_or(|shown| shown.key() != round.key());
    let by_message = rounds.unfinished().filter(|round| {
        now.instant < round.changed.instant + SILENT_MS
            && is_by_message(session, round, rooms)
            && round.compact().is_own_turn()
            && rounds.present_of(round.match_id) == Some(round)
            && is_elsewhere(round)
    });
    let in_rooms = rooms.iter().filter(|room| waits(session, room) && is_elsewhere(room.played()));
    (by_message.count() + in_rooms.count()) as u32
}

/// One for each friend. A room that has been left comes with all that was played by message since.
fn rooms(session: &Session) -> Vec<Cow<'_, Room>> {
    let mut rooms: Vec<_> = session.live().rooms().latest().map(Cow::Borrowed).collect();
    for room in rooms.iter_mut().filter(|room| room.has_left()) {
        room.to_mut().catch_up_with(&session.profile().rounds);
    }
    rooms
}

/// Whether there has been play by message since one of [`rooms`] was left.
fn has_gone_on(session: &Session, room: &Room) -> bool {
    let play = |room: &Room| (room.played().key(), room.played().history().steps().len());
    session.live().rooms().get(room.key()).is_some_and(|left| play(left) != play(room))
}

fn waits(session: &Session, room: &Room) -> bool {
    let now = session.now().instant;
    let is_recent = || {
        let kept = session.profile().rounds.get(room.played().key());
        kept.is_some_and(|it| now < it.changed.instant + SILENT_MS)
    };
    room.awaits_move(now) || has_gone_on(session, room) && room.played().is_own_turn() && is_recent()
}

/// Whether a round is of the last match with a friend by message.
fn is_by_message(session: &Session, round: &Round, rooms: &[Cow<Room>]) -> bool {
    let mut rooms = session.live().rooms().all().iter().chain(rooms.iter().map(|room| &**room));
    round.is_shared()
        && round.sole_player().is_some()
        && round.status.value != Status::Void
        && !session.profile().rounds.has_successor(round)
        && !rooms.any(|room| room.has_played(round.match_id))
}

/// Those who wait come first, and then the latest.
fn rows(session: &Session) -> Vec<Item> {
    let (rooms, presents) = (rooms(session), session.profile().rounds.presents());
    let is_listed = |room: &Room| match room.has_friend() {
        true => !room.is_removed() || has_gone_on(session, room),
        false => !room.has_left() && room.role() != Role::Watching,
    };
    let mut rows = Vec::new();
    for room in rooms.iter().filter(|room| is_listed(room)) {
        rows.push((waits(session, room), room.used_at().max(room.entered_at()), of_room(session, room)));
    }
    for &last in presents.iter().filter(|it| is_by_message(session, it, &rooms)) {
        let (round, mut total) = (&last.compact(), Scoreline::default());
        for played in successors(Some(last), |it| Rounds::match_before(it, &presents)) {
            total =
                total.plus(played.compact().score().for_player(played.own_player().unwrap_or(Player::One)));
        }
        if round.is_match_begun() || Rounds::match_before(round, &presents).is_some() {
            let lines = [
                [whose_move(round), Some(say::played_by_message())],
                [last_played(session, round.changed), None],
            ];
            let row =
                row(round, Some(total), lines, ("data-go-on", round.key().to_string()), round.is_own_turn());
            rows.push((round.is_own_turn(), round.changed.instant, row));
        }
    }
    let order = sorted(rows.iter().enumerate().map(|(index, row)| (row.0, row.1, index)).collect());
    order.iter().rev().map(|&(.., index)| rows[index].2.clone()).collect()
}

fn of_room(session: &Session, room: &Room) -> Item {
    let (round, now, press) = (room.played(), session.now(), ("data-room", room.id().0.to_string()));
    let heard = Now { instant: room.heard_at(), ..now };
    let day = day_of(session, heard.timestamp(), DateStyle::DayAndMonth);
    let Some(own) = room.player().filter(|_| room.has_friend()) else {
        let state = match room.role() {
            _ if room.is_cancelled() => say::invitation_cancelled(),
            Role::Joining => say::joining(),
            _ => say::waiting_headline(),
        };
        return row(
            round,
            None,
            [[Some(say::game(round.settings.game)), Some(state)], [Some(day), Some(heard.clock().into())]],
            press,
            false,
        );
    };
    let left = match room.presence(!own) {
        _ if room.has_left() => Some(say::left_room()),
        presence => (presence == Some(Presence::Left)).then(say::friend_has_left),
    };
    let is_stale = room.is_full() && now.instant > room.heard_at() + RELAY_KEEPS_MS;
    let played = session.live().rooms().last_played(room).map(|instant| Now { instant, ..now }.timestamp());
    row(
        round,
        Some(session.live().rooms().total(room).for_player(own)),
        [
            [whose_move(round), left],
            [played.and_then(|at| last_played(session, at)), is_stale.then(|| say::last_heard(day))],
        ],
        press,
        waits(session, room),
    )
}

fn whose_move(round: &Round) -> Option<Text> {
    let say = if round.is_own_turn() { say::your_move_in } else { say::their_move_in };
    (!round.history().is_over()).then(|| say(say::game(round.settings.game)))
}

fn last_played(session: &Session, at: Timestamp) -> Option<Text> {
    at.date().map(|_| say::last_played(day_of(session, at, DateStyle::DayAndMonth)))
}

/// `total` is for the player here, and `press` is the attribute that says where the row leads.
fn row(
    round: &Round,
    total: Option<Scoreline>,
    [state, when]: [[Option<Text>; 2]; 2],
    press: (&'static str, String),
    waits: bool,
) -> Item {
    let title = match (round.sole_player(), total) {
        (Some(_), None) => say::own_invitation(),
        (own, _) => name(round, own.map_or(Player::One, |own| !own)),
    };
    round_row::row(round, round.history().position(), title, Text::labels(&state), |slots| {
        slots.text("when", Text::labels(&when));
        slots.attribute("row", press.0, Some(press.1));
        slots.flag("row", "data-waits", waits);
        let Some(Scoreline { wins, losses, .. }) = total else { return };
        slots.text("points", format!("{wins}\u{2009}:\u{2009}{losses}").into());
        slots.text("spoken", say::stands_at(wins, losses));
    })
}
