//! The list of friends, and the sign on its tab while one of them waits for a move.

use super::my_games::day_of;
use super::players::name;
use super::{Facts, Item, round_row};
use crate::live::{Presence, RELAY_KEEPS_MS, Role, Room, SILENT_MS};
use crate::play::{Moment, Player, Round, Score, Status, sorted};
use crate::session::{Now, Screen, Session};
use crate::words::{DateStyle, Text, say};

/// `waiting` is the count of [`waiting_elsewhere`].
pub fn describe(session: &Session, waiting: u32, facts: &mut Facts) {
    facts.text("friends-waiting", if waiting > 0 { waiting.into() } else { Text::default() });
    facts.text("friends-state", if waiting > 0 { say::your_move() } else { Text::default() });
    facts.items("friends", if session.screen() == Screen::Friend { rows(session) } else { Vec::new() });
}

/// How many friends wait for a move in a match that is not in view.
pub fn waiting_elsewhere(session: &Session) -> u32 {
    let (rounds, now) = (&session.profile().rounds, session.now());
    let shown = session
        .shown_match()
        .filter(|_| session.screen() == Screen::Play && session.scene().review().is_none());
    let is_elsewhere = |round: &Round| shown.is_none_or(|shown| shown.key() != round.key());
    let by_message = rounds.unfinished().filter(|round| {
        now.instant < round.changed.instant + SILENT_MS
            && is_by_message(session, round)
            && round.compact().is_own_turn()
            && rounds.present_of(round.match_id) == Some(round)
            && is_elsewhere(round)
    });
    let in_rooms = session.live().rooms().standing().filter(|room| {
        let round = round_of(session, room);
        waits(room, &round, now) && is_elsewhere(&round)
    });
    (by_message.count() + in_rooms.count()) as u32
}

/// After leaving, a room's match goes on by message.
fn round_of(session: &Session, room: &Room) -> Round {
    let kept = session.profile().rounds.present_of(room.played().match_id).filter(|_| room.has_left());
    kept.map_or(room.played(), |kept| kept).compact()
}

/// Whether the friend waits for a move: in the room, or since they sent a link.
fn waits(room: &Room, round: &Round, now: Now) -> bool {
    let has_gone_on = !room.is_removed() && !round.history().has_steps_of(room.played().history());
    room.awaits_move(now.instant)
        || has_gone_on && round.is_own_turn() && now.instant < round.changed.instant + SILENT_MS
}

/// Whether a round is of the last match with a friend by message.
fn is_by_message(session: &Session, round: &Round) -> bool {
    round.is_shared()
        && round.sole_player().is_some()
        && round.status.value != Status::Void
        && !session.profile().rounds.has_successor(round)
        && !session.live().rooms().all().iter().any(|room| room.has_played(round.match_id))
}

/// Those who wait come first, and then the latest.
fn rows(session: &Session) -> Vec<Item> {
    let (rounds, now) = (&session.profile().rounds, session.now());
    let is_listed = |room: &&Room| {
        room.has_friend() && !room.is_removed() || !room.has_left() && room.role() != Role::Watching
    };
    let mut rows = Vec::new();
    for room in session.live().rooms().standing().filter(is_listed) {
        let round = &round_of(session, room);
        let waits = waits(room, round, now);
        rows.push((waits, room.used_at().max(room.entered_at()), of_room(session, room, round, waits)));
    }
    for round in rounds.presents().into_iter().filter(|it| it.is_match_begun() && is_by_message(session, it))
    {
        let round = &round.compact();
        let waits = round.is_own_turn();
        let total = round.sole_player().map(|own| round.score().for_player(own));
        let lines = [
            [whose_move(round), Some(say::played_by_message())],
            [last_played(session, round.changed), None],
        ];
        let row = row(round, total, lines, ("data-go-on", round.key().to_string()), waits);
        rows.push((waits, round.changed.instant, row));
    }
    let order = sorted(rows.iter().enumerate().map(|(index, row)| (row.0, row.1, index)).collect());
    order.iter().rev().map(|&(.., index)| rows[index].2.clone()).collect()
}

fn of_room(session: &Session, room: &Room, round: &Round, waits: bool) -> Item {
    let (now, press) = (session.now(), ("data-room", room.id().0.to_string()));
    let [heard, played] = [room.heard_at(), room.used_at()].map(|instant| Now { instant, ..now });
    let day = day_of(session, heard.moment(), DateStyle::DayAndMonth);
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
    let (heard, played) = (is_stale.then(|| say::last_heard(day)), played.moment());
    row(
        round,
        Some(session.live().rooms().total(room).for_player(own)),
        [[whose_move(round), left], [last_played(session, played).filter(|_| room.has_begun()), heard]],
        press,
        waits,
    )
}

fn whose_move(round: &Round) -> Option<Text> {
    let say = if round.is_own_turn() { say::your_move_in } else { say::their_move_in };
    (!round.history().is_over()).then(|| say(say::game(round.settings.game)))
}

fn last_played(session: &Session, at: Moment) -> Option<Text> {
    at.date().map(|_| say::last_played(day_of(session, at, DateStyle::DayAndMonth)))
}

/// `total` is for the player here, and `press` is the attribute that says where the row leads.
fn row(
    round: &Round,
    total: Option<Score>,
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
        let Some(Score { wins, losses, .. }) = total else { return };
        slots.text("points", format!("{wins}\u{2009}:\u{2009}{losses}").into());
        slots.text("spoken", say::stands_at(wins, losses));
    })
}
