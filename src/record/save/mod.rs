//! The text of a save, which is also the text of a backup.

mod matches;
mod statistics;

use super::Fault;
use super::lines::{Reader, Writer, seal};
use crate::named::Named;
use crate::play::{MAX_KEPT, Options, Profile, Score, Shelf};
use crate::prelude::*;
use crate::puzzle::{Daily, Day, Progress};
use crate::rules::Game;

/// How many earlier revisions a save remembers.
pub const ANCESTORS: usize = 8;

/// Where a save stands among those written by all tabs. A backup has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineage {
    pub revision: u32,
    /// The checksums of the saves that this one grew from, latest first.
    pub ancestors: Vec<u32>,
    /// No match has changed since a backup was imported.
    pub imported: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Save {
    pub profile: Profile,
    pub lineage: Lineage,
    pub checksum: u32,
}

/// A profile's lines, without header, lineage or footer.
#[derive(Default, PartialEq, Eq)]
pub struct Body(String);

impl Body {
    pub fn of(profile: &Profile) -> Self {
        let mut out = Writer::default();
        for (key, value) in profile.options.entries() {
            out.line(key).word(value);
        }
        for played in profile.shelf.all() {
            matches::write(played, &mut out);
        }
        statistics::write(&profile.statistics, &mut out);
        write_puzzles(&profile.puzzles, &profile.daily, &mut out);
        Self(out.0)
    }

    /// The whole text, and its checksum.
    pub fn sealed(&self, lineage: Option<&Lineage>) -> (String, u32) {
        let mut out = Writer::default();
        if let Some(lineage) = lineage {
            out.line("revision").numbers(&[lineage.revision]).flag("imported", lineage.imported);
            out.numbers(&lineage.ancestors);
        }
        seal(&out.0, &self.0)
    }
}

pub fn read(text: &str) -> Result<Save, Fault> {
    let mut reader = Reader::open(text);
    let r = &mut reader;
    let mut lineage = Lineage::default();
    if r.has("revision") {
        lineage.revision = r.number();
        lineage.imported = r.flag("imported");
        while r.has_words() {
            lineage.ancestors.push(r.number());
        }
    }
    let mut options = Options::default();
    for (key, _) in options.entries() {
        let changed = r.line(key).word().and_then(|value| options.with(key, value));
        options = r.or(changed, options);
    }
    let mut shelf = Shelf { present: matches::read(r.line(matches::KEY)), kept: Vec::new() };
    while shelf.kept.len() < MAX_KEPT && r.has(matches::KEY) {
        shelf.kept.push(matches::read(r));
    }
    let statistics = statistics::read(r);
    let (puzzles, daily) = read_puzzles(r);
    let profile = Profile { options, shelf, statistics, puzzles, daily };
    Ok(Save { profile, lineage, checksum: reader.close()? })
}

fn write_puzzles(puzzles: &Progress, daily: &Daily, out: &mut Writer) {
    out.line("puzzles").numbers(&[puzzles.solved]).word(puzzles.turn.id());
    for (game, &served) in Game::ALL.iter().zip(&puzzles.served).filter(|(_, served)| **served > 0) {
        out.line("served").word(game.id()).numbers(&[served]);
    }
    out.line("daily").numbers(&[daily.day.0, daily.streak, daily.wrong_moves, daily.hints]);
}

fn read_puzzles(r: &mut Reader) -> (Progress, Daily) {
    let mut puzzles = Progress { solved: r.line("puzzles").number(), turn: r.id(), ..Progress::default() };
    while r.has("served") {
        let game: Game = r.id();
        puzzles.served[game as usize] = r.number();
    }
    let day = Day(r.line("daily").number());
    (puzzles, Daily { day, streak: r.number(), wrong_moves: r.number(), hints: r.number() })
}

fn write_score(score: Score, out: &mut Writer) {
    out.numbers(&[score.wins, score.draws, score.losses]);
}

fn read_score(r: &mut Reader) -> Score {
    Score { wins: r.number(), draws: r.number(), losses: r.number() }
}
