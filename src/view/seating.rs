//! Two people who face each other. The words are turned to whoever is on turn, or has won.

use super::Facts;
use crate::games::Ending;
use crate::live::Reaction;
use crate::named::Named;
use crate::play::{Player, Seating};
use crate::session::Session;
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let (seating, round) = (session.profile().preferences.options.seating, session.shown_round());
    facts.value("seating", seating.id().into());
    facts.show("seating-box", session.is_for_two());
    let addressed = round.ending().map_or(Some(round.turn()), Ending::winner);
    let is_far = addressed == Some(session.present().mark_of(Player::Two));
    let is_facing = session.is_for_two() && seating == Seating::Facing;
    facts.attribute("play", "data-facing", is_facing.then_some(if is_far { "far" } else { "near" }));
    let other = match round.ending() {
        None => say::wait(),
        Some(Ending::Drawn) => say::drawn(),
        Some(Ending::Won(_)) => say::reaction(Reaction::GoodGame),
    };
    facts.text("other-words", if is_facing { other } else { Text::default() });
}
