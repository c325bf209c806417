//! The lines of one match in a save.

use super::{ENDINGS, word};
use crate::play::{Match, MoveHistory, Offer, Round, RoundId, Seat, Settings};
use crate::record::lines::{Reader, Writer};
use crate::record::{Fault, UNSTATED, escape};

const SETTINGS: [&str; 5] = ["placement", "mark", "start", "next", "length"];
const NAMES: [&str; 2] = ["name-1", "name-2"];

pub fn write(played: &Match, out: &mut Writer) {
    let (settings, round, history) = (played.settings, &played.round, played.history());
    out.line("match").word(&played.id).flag("linked", played.linked);
    out.line("game").game(settings.game).line("seats").seat(settings.seats[0]).seat(settings.seats[1]);
    for (key, value) in settings.entries().into_iter().filter(|(key, _)| SETTINGS.contains(key)) {
        out.line(key).word(&value);
    }
    if played.amendments > 0 {
        out.line("amended").word(&played.amendments);
    }
    for (key, name) in NAMES.into_iter().zip(&played.names) {
        write_name(key, name, out);
    }
    out.line("earlier").score(played.earlier);
    out.line("round").word(&round.id().0).id(history.starter());
    out.flag("tossed", round.tossed()).flag("helped", round.helped());
    let (taken, redo) = history.all().split_at(history.steps().len());
    for (key, steps) in [("moves", taken), ("redo", redo)] {
        steps.iter().fold(out.line(key), |out, step| out.word(&word(step, history.geometry())));
    }
    if let Some(offer) = round.offer() {
        out.line("offer").id(offer.by).word(&offer.number).flag("declined", offer.declined);
    }
}

/// Reads on from a `match` line's key.
pub fn read(r: &mut Reader) -> Result<Match, Fault> {
    let (id, linked) = (r.number()?, r.flag("linked"));
    let game = r.line("game")?.game()?;
    r.expect(game.variant_of().is_none().then_some(()))?;
    let seats = [r.line("seats")?.id()?, r.id()?];
    r.expect(matches!(seats, [Seat::Person, _] | [Seat::Friend, Seat::Person | Seat::Friend]).then_some(()))?;
    let settings = r.entries(Settings { game, seats, ..UNSTATED }, &SETTINGS, Settings::with)?;
    let amendments = if r.has("amended") { r.number()? } else { 0 };
    let names = [read_name(NAMES[0], r)?, read_name(NAMES[1], r)?];
    let earlier = r.line("earlier")?.score()?;
    let (round_id, starter) = (RoundId(r.line("round")?.number()?), r.id()?);
    let (tossed, helped) = (r.flag("tossed"), r.flag("helped"));
    let mut round =
        Round::new(round_id, r.steps(MoveHistory::new(settings.variant(), starter), &ENDINGS)?, tossed);
    round.note_help(helped);
    if r.has("offer") {
        round.set_offer(Some(Offer { by: r.id()?, number: r.number()?, declined: r.flag("declined") }));
    }
    Ok(Match { id, settings, amendments, names, earlier, round, linked })
}

/// A name is one word of ASCII, which no change of encoding or spacing can harm.
pub fn write_name(key: &str, name: &Option<String>, out: &mut Writer) {
    if let Some(name) = name {
        out.line(key).word(&escape::escape(name, '%', |c| c.is_ascii_graphic()));
    }
}

pub fn read_name(key: &str, r: &mut Reader) -> Result<Option<String>, Fault> {
    if !r.has(key) {
        return Ok(None);
    }
    let word = r.word()?;
    r.expect(escape::read_name(word, '%')).map(Some)
}
