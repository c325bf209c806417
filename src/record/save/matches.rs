//! The lines of one match in a save.

use super::{read_score, write_score};
use crate::named::Named;
use crate::play::{Match, Round, Settings};
use crate::record::escape::{escape, read_name};
use crate::record::lines::{Reader, Writer};
use crate::record::steps;

pub const KEY: &str = "match";
const NAME_KEYS: [&str; 2] = ["name-1", "name-2"];

pub fn write(played: &Match, out: &mut Writer) {
    out.line(KEY).numbers(&[played.id]).flag("linked", played.linked).flag("guest", played.guest);
    for (key, value) in played.settings.entries() {
        out.line(key).word(value);
    }
    for (key, name) in NAME_KEYS.iter().zip(&played.names) {
        if let Some(name) = name {
            out.line(key).word(&escape(name, '%', |c| c == ' ' || !c.is_control() && !c.is_whitespace()));
        }
    }
    write_score(played.earlier, out.line("earlier"));
    let round = played.round();
    out.line("round").word(round.starter().id()).numbers(&[played.seed]);
    out.flag("tossed", played.tossed).flag("helped", played.helped);
    out.flag("draw-offered", played.draw_offered).flag("counted", played.counted);
    steps::write(round.steps(), ' ', &mut out.line("moves").0);
    steps::write(&round.line()[round.steps().len()..], ' ', &mut out.line("redo").0);
}

/// Reads on from a line with [`KEY`].
pub fn read(r: &mut Reader) -> Match {
    let (id, linked, guest) = (r.number(), r.flag("linked"), r.flag("guest"));
    let mut settings = Settings::default();
    for (key, _) in settings.entries() {
        let changed = r.line(key).word().and_then(|value| settings.with(key, value));
        settings = r.or(changed, settings);
    }
    let mut names = [None, None];
    for (key, name) in NAME_KEYS.iter().zip(&mut names) {
        if r.has(key) {
            *name = read_name(r.text(), '%');
            r.expect(name.is_some());
        }
    }
    let earlier = read_score(r.line("earlier"));
    let mut round = Round::new(settings.variant(), r.line("round").id());
    let seed = r.number();
    let (tossed, helped) = (r.flag("tossed"), r.flag("helped"));
    let (draw_offered, counted) = (r.flag("draw-offered"), r.flag("counted"));
    let taken = replay(r.line("moves"), &mut round);
    replay(r.line("redo"), &mut round);
    round.seek(taken);
    Match {
        id,
        settings,
        names,
        earlier,
        table: round.into(),
        seed,
        tossed,
        helped,
        linked,
        guest,
        draw_offered,
        counted,
    }
}

/// Plays the rest of the line, and returns the count of steps in the round.
fn replay(r: &mut Reader, round: &mut Round) -> usize {
    while let Some(word) = r.word() {
        if let Err(fault) = steps::replay(round, word) {
            r.fail(fault);
        }
    }
    round.steps().len()
}
