//! A save of version 2 or 3.

use super::matches;
use crate::play::{Round, RoundId};
use crate::puzzle::{Day, DayResult, Practice};
use crate::record::Fault;
use crate::record::lines::Reader;
use crate::record::older_save::{MAX_KEPT, MAX_LINES, OlderSave};

/// `long` holds the matches that the save may name by their checksums.
pub fn read(r: &mut Reader, long: &[(u32, Round)]) -> Result<OlderSave, Fault> {
    if r.has("revision") {
        r.text();
    }
    let mut save = OlderSave::default();
    save.profile.preferences = r.preferences()?;
    save.matches.push(matches::read(r.line("match")?)?);
    for _ in 0..MAX_KEPT {
        if r.has("match") {
            save.matches.push(matches::read(r)?);
        } else if r.has("long-match") {
            let sum: u32 = r.number()?;
            save.matches.extend(long.iter().find(|it| it.0 == sum).map(|it| it.1.clone()));
        }
    }
    save.read_statistics(r, |r| Ok(RoundId(r.number()?)))?;
    while r.has("rating") {
        let (game, rounds, reversals, _latest) = (r.game()?, r.number()?, r.number()?, r.word()?);
        save.totals.add_rating(&r.rating(game, rounds, reversals)?);
    }
    save.read_puzzles(r)?;
    let profile = &mut save.profile;
    while r.has("practice") {
        let (game, step, served) = (r.practised_game()?, r.number()?, r.number()?);
        *profile.puzzles.practice_mut(game) = Practice { game, step, served, changes: 0 };
    }
    if r.has("practising") {
        profile.preferences.practised = Some(r.practised_game()?);
    }
    if r.has("hard-one") {
        profile.hard_ones.add(DayResult { day: Day(r.number()?), solved: 1, ..DayResult::default() });
    }
    while profile.dailies.all().len() < MAX_LINES && r.has("daily") {
        profile.dailies.add(r.day_result()?);
    }
    r.line("lessons")?;
    while profile.lessons.len() < MAX_LINES && r.has_words() {
        profile.finish_lesson(r.word()?);
    }
    Ok(save)
}
