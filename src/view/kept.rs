//! What can be brought back: earlier matches, and data that an import has replaced.

use super::players::name;
use super::{Facts, Item};
use crate::play::{Match, Player, Profile};
use crate::session::Session;
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let profile = session.profile();
    facts.show("kept-note", profile.matches.kept.is_empty());
    facts.items(
        "kept",
        profile
            .matches
            .kept
            .iter()
            .enumerate()
            .map(|(index, kept)| button("data-kept", index, summary(kept))),
    );
    let entry = |(index, data): (usize, &Profile)| {
        let words = [say::switch_data(data.statistics.rounds()), summary(&data.matches.present)];
        button("data-replaced", index, Text::sentences(&words.map(Some)))
    };
    facts.items("replaced", session.store().replaced().map(entry));
}

fn button(attribute: &'static str, index: usize, label: Text) -> Item {
    Item::new("button-template", |slots| {
        slots.attribute("button", attribute, Some(index as u32));
        slots.text("button", label);
    })
}

fn summary(kept: &Match) -> Text {
    let [(one, wins), (two, losses)] =
        [Player::One, Player::Two].map(|player| (name(kept, player), kept.wins(player)));
    let score = say::kept_match(say::sized_game(kept.settings.game), one, wins, losses, two);
    Text::sentences(&[
        Some(score),
        Some(say::kept_round(kept.round_number(), kept.history().move_count() as u32)),
    ])
}
