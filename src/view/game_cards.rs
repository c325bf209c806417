//! The games' cards, with their stars.

use super::{Facts, Item, ladder};
use crate::games::{Game, LISTED};
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{Seat, Settings};
use crate::session::{Screen, Session};
use crate::words::say;

pub fn describe(session: &Session, facts: &mut Facts) {
    let in_view = LISTED.iter().filter(|_| session.screen() == Screen::Games);
    facts.items("game-cards", in_view.map(|&game| card(game, session.present().settings.game, session)));
}

/// A game with several sizes keeps the one that is being played.
fn card(listed: Game, present: Game, session: &Session) -> Item {
    let game = if listed.kind() == present.kind() { present } else { listed };
    let star = |&level: &Level| {
        let (name, earned) = (
            say::opponent(Seat::Computer(level), game),
            session.statistics().is_some_and(|it| it.has_star(game, level)),
        );
        Item::new("star-template", |slots| {
            slots.flag("star", "data-earned", earned);
            slots.attribute(
                "star",
                "aria-label",
                Some(if earned { say::star_earned(name) } else { say::star_open(name) }),
            );
        })
    };
    Item::new("game-template", |slots| {
        let Settings { rule, opening, .. } = session.present().settings;
        ladder::lead_to("card", game.with_rule(rule), opening, slots);
        slots.attribute("card", "aria-current", (game == present).then_some("true"));
        slots.text("name", say::game(game));
        slots.text("line", say::pitch(game));
        slots.items("stars", Level::listed(game).iter().map(star));
        slots.attribute("play", "data-play", Some(game.id()));
        slots.attribute("play", "aria-label", Some(say::take_game(say::game(game))));
    })
}
