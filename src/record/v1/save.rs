//! A save of version 1.

use super::{ENDINGS, offer_draw, round_id};
use crate::play::{CountedRound, MAX_KEPT, Match, MoveHistory, Names, Options, Profile, Round, RoundId};
use crate::play::{Matches, Seat, Settings, Statistics, StatisticsRow, Streak, Tally};
use crate::puzzle::{Dailies, Day, DayResult, Progress};
use crate::record::escape::read_name;
use crate::record::lineage::Lineage;
use crate::record::lines::Reader;
use crate::record::{Fault, UNSTATED};

const OPTIONS: [&str; 4] = ["pace", "theme", "coach", "sound"];
const SETTINGS: [&str; 5] = ["opponent", "placement", "mark", "start", "next"];
const MAX_COUNTED: usize = 250;

pub fn read(r: &mut Reader) -> Result<(Profile, Lineage), Fault> {
    let mut lineage = Lineage::default();
    if r.has("revision") {
        (lineage.revision, lineage.imported) = (r.number()?, r.flag("imported"));
        while r.has_words() {
            lineage.ancestors.push(r.number()?);
        }
    }
    let options = r.entries(Options::default(), &OPTIONS, Options::with)?;
    let mut found = vec![read_match(r.line("match")?)?];
    while found.len() <= MAX_KEPT && r.has("match") {
        found.push(read_match(r)?);
    }
    let names = sort_names_out(&mut found);
    let mut kept: Vec<_> = found.into_iter().map(|(played, _)| played).collect();
    let matches = Matches { present: kept.remove(0), kept: kept.into_iter().map(Into::into).collect() };
    let (statistics, puzzles, dailies) = (read_statistics(r)?, read_puzzles(r)?, read_daily(r)?);
    let language = Profile::BROWSERS_LANGUAGE.to_owned();
    Ok((
        Profile { options, language, names, matches, statistics, puzzles, dailies, lessons: Vec::new() },
        lineage,
    ))
}

/// With whether its names came from a friend's link.
fn read_match(r: &mut Reader) -> Result<(Match, bool), Fault> {
    let (id, linked, guest) = (r.number()?, r.flag("linked"), r.flag("guest"));
    let game = r.line("game")?.game()?;
    let settings = r.expect(UNSTATED.against(Seat::Person).with("game", &game.to_string()))?;
    let mut played = Match::new(id, r.entries(settings, &SETTINGS, Settings::with)?, Default::default());
    played.linked = linked;
    if linked && guest && played.computer().is_none() {
        played.settings.seats = [Seat::Friend; 2];
    }
    for (key, name) in ["name-1", "name-2"].into_iter().zip(&mut played.names) {
        if r.has(key) {
            let text = r.text();
            *name = Some(r.expect(read_name(text, '%'))?);
        }
    }
    played.earlier = r.line("earlier")?.score()?;
    let (starter, seed) = (r.line("round")?.id()?, r.number()?);
    let [tossed, helped, offered, _] =
        ["tossed", "helped", "draw-offered", "counted"].map(|flag| r.flag(flag));
    let history = r.steps(MoveHistory::new(played.settings.variant(), starter), &ENDINGS)?;
    // A round that no counted round or link can name goes by its seed, which tells it from its restarted copy.
    let is_named = linked || helped || history.is_over();
    let round_id = if is_named { round_id(id, played.round_number()) } else { RoundId(seed) };
    played.round = Round::new(round_id, history, tossed);
    played.round.note_help(helped);
    if offered {
        let computer = played.computer();
        offer_draw(&mut played.round, computer);
    }
    Ok((played, guest))
}

/// Version 1 handed a second person's name on to the computer.
fn sort_names_out(found: &mut [(Match, bool)]) -> Names {
    let mut names = Names::default();
    for (played, _) in found.iter().rev().filter(|(_, guest)| !guest) {
        names.remember(played);
    }
    if names.other.is_some() && names.computer == names.other {
        names.computer = None;
        for (played, _) in found.iter_mut().filter(|(played, _)| played.computer().is_some()) {
            played.names[1].take_if(|name| Some(&*name) == names.other.as_ref());
        }
    }
    names
}

fn read_statistics(r: &mut Reader) -> Result<Statistics, Fault> {
    let tally = |r: &mut Reader| Ok(Tally { score: r.score()?, moves: r.number()?, mistakes: r.number()? });
    let streak = |r: &mut Reader| Ok(Streak(r.id()?, r.number()?));
    let mut statistics = Statistics::default();
    while r.has("results") {
        let (game, opponent) = (r.game()?, r.id()?);
        r.expect(statistics.row(game, opponent).is_none().then_some(()))?;
        let (unaided, helped) = (tally(r.line("unaided")?)?, tally(r.line("helped")?)?);
        let (streak, latest) = (streak(r.line("streak")?)?, (read_round_id(r)?, streak(r)?));
        let row = StatisticsRow { game, opponent, unaided, helped, streak, latest, star: false };
        statistics.rows.push(StatisticsRow { star: row.deserves_star(), ..row });
    }
    while statistics.counted.len() < MAX_COUNTED && r.has("counted") {
        statistics.counted.push(CountedRound {
            round: read_round_id(r)?,
            game: r.game()?,
            opponent: r.id()?,
            outcome: r.id()?,
            moves: r.number()?,
            mistakes: r.number()?,
            helped: r.flag("helped"),
            linked: r.flag("linked"),
        });
    }
    Ok(statistics)
}

fn read_round_id(r: &mut Reader) -> Result<RoundId, Fault> {
    Ok(round_id(r.number()?, r.number()?))
}

fn read_puzzles(r: &mut Reader) -> Result<Progress, Fault> {
    let mut puzzles =
        Progress { solved: r.line("puzzles")?.number()?, turn: r.game()?, ..Progress::default() };
    r.expect(puzzles.turn.rules().is_solvable.then_some(()))?;
    while r.has("served") {
        let game = r.game()?;
        puzzles.served[game as usize] = r.number()?;
    }
    Ok(puzzles)
}

fn read_daily(r: &mut Reader) -> Result<Dailies, Fault> {
    let day = Day(r.line("daily")?.number()?);
    let last =
        DayResult { day, streak: r.number()?, wrong_moves: r.number()?, hints: r.number()?, hinted: 0 };
    Ok(Dailies(Vec::from_iter(Some(last).filter(DayResult::is_solved))))
}
