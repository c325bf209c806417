//! The opponents: their selector, and a game's ladder of faces with the player's rating.

use super::{Facts, Item};
use crate::games::Game;
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{Opening, Rating, RatingChange, Seat, level_rating};
use crate::prelude::*;
use crate::puzzle::Practice;
use crate::session::Session;
use crate::words::{Text, say};
use core::fmt::Write;

/// The graph spans at least so many points, so that small changes look small.
const LEAST_SPAN: u32 = 200;

/// It shows the rating after each of so many rounds.
const GRAPH_ROUNDS: usize = 60;

pub fn describe(session: &Session, facts: &mut Facts) {
    describe_selector(session, facts);
    let rating_in = |game| session.statistics()?.rating(game);
    let value = |game| rating_in(game).and_then(Rating::value);
    let present = value(session.present().settings.game);
    facts.text("rating", present.map(Text::from).unwrap_or_default());
    facts.show("rating-badge", present.is_some() && session.present().computer().is_some());

    let terms = session.screen().ladder();
    let shown = session.screen().ladder_game();
    let rating = shown.and_then(rating_in);
    let levels =
        shown.into_iter().flat_map(|game| Level::listed(game).iter().map(move |&level| (game, level)));
    facts.items("faces", levels.map(|(game, level)| face(session, game, level)));
    let sizes = |(game, opening): (Game, Opening)| game.sizes().map(move |it| size(it, opening, it == game));
    facts.items("ladder-sizes", terms.into_iter().flat_map(sizes));
    facts.show("rating-card", shown.is_some_and(|game| game.rules().is_rated));
    facts.text("ladder-rating", shown.and_then(value).map_or("–".into(), Text::from));
    facts.show("no-rating", rating.is_none());
    let (view_box, path) = rating
        .and_then(|rating| graph(&rating.values[rating.values.len().saturating_sub(GRAPH_ROUNDS)..]))
        .unzip();
    facts.show("rating-graph", path.is_some());
    facts.attribute("rating-graph", "viewBox", view_box);
    facts.attribute("rating-line", "d", path);
    let practised = shown.and_then(Practice::game_for);
    facts.show("ladder-puzzles", practised.is_some());
    facts.attribute("ladder-puzzles", "data-practise", practised.map(Named::id));
}

fn describe_selector(session: &Session, facts: &mut Facts) {
    let settings = session.present().settings;
    let option = |seat: Seat| {
        let is_live = seat == Seat::Person && session.room().is_some();
        let label = if is_live { say::opponent_live() } else { say::opponent(seat, settings.game) };
        let dots = if let Seat::Computer(level) = seat {
            Some(difficulty(level, settings.game).into())
        } else {
            None
        };
        let mut option = Item::option(
            seat.id().into(),
            Text::sentences(&[Some(label.clone()), dots]),
            seat == settings.opponent(),
        );
        option.slots.attribute("option", "aria-label", Some(label));
        option
    };
    let levels = Level::listed(settings.game).iter().map(|&level| Seat::Computer(level));
    facts.items("opponent", [Seat::Person].into_iter().chain(levels).map(option));
}

/// Such as `●●○○`. A long ladder goes up by half a dot.
fn difficulty(level: Level, game: Game) -> String {
    let ladder = Level::listed(game);
    let step = if game.rules().is_rated { 1 } else { 2 };
    let halves = step * ladder.iter().take_while(|&&other| other != level).count();
    let dot = |index: usize| ['○', '◐', '●'][(halves + 2).saturating_sub(2 * index).min(2)];
    (0..=step * (ladder.len() - 1) / 2).map(dot).collect()
}

fn face(session: &Session, game: Game, level: Level) -> Item {
    let (statistics, settings) = (session.statistics(), session.present().settings);
    let (name, earned) =
        (say::opponent(Seat::Computer(level), game), statistics.is_some_and(|it| it.has_star(game, level)));
    let fits = statistics.and_then(|it| it.rating(game)?.fitting_level()) == Some(level);
    Item::new("face-template", |slots| {
        slots.attribute("face", "data-level", Some(level.id()));
        slots.attribute("face", "data-challenge", Some(level.id()));
        slots.attribute(
            "face",
            "aria-current",
            (settings.game == game && settings.level() == Some(level)).then_some("true"),
        );
        slots.text("name", name);
        slots.flag("star", "data-earned", earned);
        slots.attribute(
            "star",
            "aria-label",
            Some(if earned { say::has_star() } else { say::has_no_star() }),
        );
        slots.text("rating", level_rating(game, level).map(Text::from).unwrap_or_default());
        slots.text("fits", if fits { say::fits_you() } else { Text::default() });
    })
}

/// Makes a button open a ladder.
pub fn lead_to(slot: &'static str, game: Game, opening: Opening, slots: &mut Facts) {
    slots.attribute(slot, "data-game", Some(game.id()));
    slots.attribute(slot, "data-opening", Some(opening.id()));
}

fn size(game: Game, opening: Opening, is_shown: bool) -> Item {
    Item::new("button-template", |slots| {
        lead_to("button", game, opening, slots);
        slots.switch("button", "aria-pressed", is_shown);
        slots.text("button", say::size(game));
    })
}

/// An SVG's box and path, one unit a round and a point. It takes two values.
fn graph(values: &[u32]) -> Option<(String, String)> {
    let (least, most) = (*values.get(1).and(values.iter().min())?, *values.iter().max()?);
    let span = (most - least).max(LEAST_SPAN);
    let mut path = String::from("M");
    for (round, value) in values.iter().enumerate() {
        let _ = write!(path, " {round} {}", most - value + (span - (most - least)) / 2);
    }
    Some((format!("0 0 {} {span}", values.len() - 1), path))
}

/// What the ending on the board did to the rating. A round that was tried again may have ended otherwise than it counted.
pub fn rating_news(session: &Session) -> Option<Text> {
    let played = session
        .kept_round()
        .filter(|it| session.shown_round().ending().is_some() && it.result_on_board().is_some())?;
    session.statistics()?.reward(played).rating.map(rating_change)
}

pub fn rating_change(change: RatingChange) -> Text {
    match change.points() {
        None => say::first_rating(change.after),
        Some(0) => say::rating_stays(change.after),
        Some(points @ 1..) => say::rating_up(change.after, points as u32),
        Some(points) => say::rating_down(change.after, points.unsigned_abs() as u32),
    }
}
