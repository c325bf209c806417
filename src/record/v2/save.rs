//! The order of a save's parts, and its small ones.

use super::{matches, results};
use crate::play::{MAX_KEPT, Matches, Names, Options, Profile};
use crate::record::Fault;
use crate::record::lineage::Lineage;
use crate::record::lines::{Reader, Writer};
use crate::record::long_matches::LongMatches;

const OPTIONS: [&str; 4] = ["pace", "theme", "coach", "sound"];
const NAMES: [&str; 3] = ["own-name", "other-name", "computer-name"];
const MAX_LESSONS: usize = 200;

pub fn write_lineage(lineage: &Lineage, out: &mut Writer) {
    if *lineage != Lineage::default() {
        out.line("revision").word(&lineage.epoch).word(&lineage.revision).flag("imported", lineage.imported);
        out.numbers(&lineage.ancestors);
    }
}

pub fn write_profile(profile: &Profile, long: &LongMatches, out: &mut Writer) {
    for (key, value) in profile.options.entries().into_iter().filter(|(key, _)| OPTIONS.contains(key)) {
        out.line(key).word(&value);
    }
    out.line("language").word(&profile.language);
    let Names { own, other, computer } = &profile.names;
    for (key, name) in NAMES.into_iter().zip([own, other, computer]) {
        matches::write_name(key, name, out);
    }
    matches::write(&profile.matches.present, out);
    for kept in &profile.matches.kept {
        match long.checksum_of(kept) {
            Some(checksum) => _ = out.in_latest_version().line("long-match").word(&checksum),
            None => matches::write(kept, out),
        }
    }
    results::write_statistics(&profile.statistics, out);
    results::write_puzzles(&profile.puzzles, out);
    results::write_dailies(&profile.dailies, out);
    let too_many = profile.lessons.len().saturating_sub(MAX_LESSONS);
    profile.lessons[too_many..].iter().fold(out.line("lessons"), |out, id| out.word(id));
}

pub fn read(r: &mut Reader, long: &LongMatches) -> Result<(Profile, Lineage), Fault> {
    let mut lineage = Lineage::default();
    if r.has("revision") {
        (lineage.epoch, lineage.revision, lineage.imported) = (r.number()?, r.number()?, r.flag("imported"));
        while r.has_words() {
            lineage.ancestors.push(r.number()?);
        }
    }
    let options = r.entries(Options::default(), &OPTIONS, Options::with)?;
    let language = r.line("language")?.word()?;
    let language = r.expect(Profile::language_id(language))?;
    let [own, other, computer] = NAMES.map(|key| matches::read_name(key, r));
    let names = Names { own: own?, other: other?, computer: computer? };
    let mut matches = Matches { present: matches::read(r.line("match")?)?, kept: Vec::new() };
    for _ in 0..MAX_KEPT {
        if r.has("match") {
            matches.kept.push(matches::read(r)?.into());
        } else if r.has("long-match") {
            matches.kept.extend(long.get(r.number()?));
        }
    }
    let statistics = results::read_statistics(r)?;
    let (puzzles, dailies) = (results::read_puzzles(r)?, results::read_dailies(r)?);
    let mut lessons = Vec::new();
    r.line("lessons")?;
    while lessons.len() < MAX_LESSONS && r.has_words() {
        lessons.push(r.word()?.to_owned());
    }
    Ok((Profile { options, language, names, matches, statistics, puzzles, dailies, lessons }, lineage))
}
