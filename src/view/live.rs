//! Playing a friend: the Friend screen, the invitation, and the line that tells of the connection.

use super::players::name;
use super::status_text::StatusText;
use super::{Content, Facts};
use crate::live::{Role, Room};
use crate::named::Named;
use crate::play::{Match, Player};
use crate::session::{Action, RelayStatus, Scene, Screen, Session, ShareKind};
use crate::words::{Text, say};

/// The status of someone who is not in the match yet.
pub fn status(session: &Session) -> Option<StatusText> {
    let game = say::game(session.shown_round().history.game());
    let (headline, aside) = match (session.scene(), session.live().room().map(Room::role)) {
        (Scene::Invited(_), _) => (say::invited(), say::invited_to(game)),
        (scene, Some(Role::Joining)) if scene.is_live() => (say::joining(), say::joining_note()),
        _ => return None,
    };
    Some(StatusText { narration: aside.clone(), headline, aside })
}

pub fn describe(session: &Session, facts: &mut Facts) {
    let live = session.live();
    let room = live.room();
    let relay_note = live.relay().map(|address| say::relay_note(address.to_owned().into()));
    facts.show("live", live.relay().is_some());
    facts.text("relay-note", relay_note.clone().unwrap_or_default());
    facts.show("leave", session.allows(Action::Leave));
    facts.show("free-seat", session.allows(Action::FreeSeat));
    facts.show("join-box", session.can_join());
    facts.value("join-name", session.profile().names.own.as_deref().map(Text::name).unwrap_or_default());

    let is_host = room.is_some_and(|room| room.role() == Role::Player(Player::One));
    let is_alone = is_host && !room.is_some_and(Room::has_guest);
    let is_on_show = session.messages().is_sharing(ShareKind::Invitation);
    let comes_out = is_alone && !is_on_show && session.screen() == Screen::Play && session.scene().is_match();
    facts.text("invite", if room.is_some() { say::invite_again() } else { say::invite() });
    facts.state("invite", Content::Parent(if comes_out { "actions" } else { "live-actions" }));
    facts.flag("invite", "data-main", session.screen() == Screen::Friend);

    let state = room.map(|room| match room.role() {
        _ if live.trouble().is_some() => "offline",
        Role::Joining => "waiting",
        _ if room.has_guest() => "connected",
        _ => "waiting",
    });
    let present = session.present();
    let seat = room.and_then(|room| match room.role() {
        Role::Player(player) => Some(present.mark_of(player).id()),
        Role::Watching => Some("watching"),
        Role::Joining => None,
    });
    facts.attribute("board", "data-live", state);
    facts.attribute("board", "data-seat", seat);
    facts.attribute("connection", "data-live", state);
    let line = if matches!(session.scene(), Scene::Invited(_)) {
        relay_note.unwrap_or_default()
    } else {
        connection(session)
    };
    facts.text("connection", line);

    let is_own_turn = state == Some("connected") && is_own_turn(present);
    facts.text("page-title", if is_own_turn { say::title_your_turn() } else { say::site_name() });
    for (player, id) in [(Player::One, "name-1"), (Player::Two, "name-2")] {
        facts.flag(id, "readonly", room.is_some_and(|room| room.role() != Role::Player(player)));
    }
}

fn is_own_turn(played: &Match) -> bool {
    !played.history().is_over()
        && played.sole_player() == Some(played.player_of(played.history().position().turn()))
}

/// Which side is this screen's, and how the friend is connected.
fn connection(session: &Session) -> Text {
    let (live, present) = (&session.live(), session.present());
    let own = present.sole_player().filter(|_| present.is_shared());
    let side =
        own.filter(|_| session.shown_match().is_some()).map(|player| say::you_are(present.mark_of(player)));
    let Some(room) = live.room() else { return side.unwrap_or_default() };
    let state = match (live.trouble(), room.role()) {
        _ if room.is_outdated() => say::live_outdated(),
        (Some(RelayStatus::Refusing), _) => say::relay_refusing(),
        (Some(_), _) => say::relay_unreachable(),
        (_, Role::Joining) => return Text::default(),
        (_, Role::Watching) if room.has_guest() => say::watching(),
        (_, Role::Watching) => say::seat_is_free(),
        (_, Role::Player(own)) if room.has_guest() && is_own_turn(present) && !session.scene().is_match() => {
            return say::live_awaits_you(name(present, !own));
        }
        (_, Role::Player(own)) if room.has_guest() => say::live_with(name(present, !own)),
        _ if room.left().is_some() => say::has_left(name(present, Player::Two)),
        _ => say::waiting_for_friend(),
    };
    Text::sentences(&[Some(state), side.filter(|_| live.trouble().is_none())])
}
