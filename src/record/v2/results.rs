//! The lines of the statistics and the puzzles in a save.

use crate::games::Game;
use crate::named::Named;
use crate::play::{CountedRound, Rating, RoundId, Statistics, StatisticsRow, Streak, Tally, VALUES_KEPT};
use crate::puzzle::{Dailies, Day, DayResult, Practice, Progress};
use crate::record::Fault;
use crate::record::lines::{Reader, Writer};

/// More lines of one kind than any release writes, so that a made-up file cannot slow the game down.
const MAX_LINES: usize = 300;

pub fn write_statistics(statistics: &Statistics, out: &mut Writer) {
    for row in &statistics.rows {
        out.line("results").game(row.game).seat(row.opponent).flag("star", row.star);
        for (key, tally) in [("unaided", row.unaided), ("helped", row.helped)] {
            out.line(key).score(tally.score).numbers(&[tally.moves, tally.mistakes]);
        }
        let (latest, before) = row.latest;
        out.line("streak").id(row.streak.0).numbers(&[row.streak.1, latest.0]).id(before.0).word(&before.1);
    }
    for entry in &statistics.counted {
        out.line("counted").word(&entry.round.0).game(entry.game).seat(entry.opponent).id(entry.outcome);
        out.numbers(&[entry.moves, entry.mistakes]);
        out.flag("helped", entry.helped).flag("linked", entry.linked);
    }
    for Rating { game, values, rounds, reversals, is_rising, latest } in &statistics.ratings {
        out.in_latest_version().line("rating").game(*game).numbers(&[*rounds, *reversals, latest.0]);
        out.flag("rising", *is_rising).numbers(values);
    }
}

pub fn read_statistics(r: &mut Reader) -> Result<Statistics, Fault> {
    let tally = |r: &mut Reader| Ok(Tally { score: r.score()?, moves: r.number()?, mistakes: r.number()? });
    let streak = |r: &mut Reader| Ok(Streak(r.id()?, r.number()?));
    let mut statistics = Statistics::default();
    while r.has("results") {
        let (game, opponent, star) = (r.game()?, r.id()?, r.flag("star"));
        r.expect(statistics.row(game, opponent).is_none().then_some(()))?;
        let (unaided, helped) = (tally(r.line("unaided")?)?, tally(r.line("helped")?)?);
        let (streak, latest) = (streak(r.line("streak")?)?, (RoundId(r.number()?), streak(r)?));
        statistics.rows.push(StatisticsRow { game, opponent, unaided, helped, streak, latest, star });
    }
    while statistics.counted.len() < MAX_LINES && r.has("counted") {
        statistics.counted.push(CountedRound {
            round: RoundId(r.number()?),
            game: r.game()?,
            opponent: r.id()?,
            outcome: r.id()?,
            moves: r.number()?,
            mistakes: r.number()?,
            helped: r.flag("helped"),
            linked: r.flag("linked"),
        });
    }
    while r.has("rating") {
        let (game, rounds, reversals, latest) = (r.game()?, r.number()?, r.number()?, RoundId(r.number()?));
        r.expect((game.rules().is_rated && statistics.rating(game).is_none()).then_some(()))?;
        let (is_rising, mut values) = (r.flag("rising"), vec![r.number()?]);
        while values.len() < VALUES_KEPT && r.has_words() {
            values.push(r.number()?);
        }
        statistics.ratings.push(Rating { game, values, rounds, reversals, is_rising, latest });
    }
    Ok(statistics)
}

pub fn write_puzzles(puzzles: &Progress, out: &mut Writer) {
    out.line("puzzles").word(&puzzles.solved).game(puzzles.turn);
    for (&game, served) in Game::ALL.iter().zip(puzzles.served).filter(|&(_, served)| served > 0) {
        out.line("served").game(game).word(&served);
    }
    for practice in &puzzles.practice {
        out.in_latest_version()
            .line("practice")
            .game(practice.game)
            .numbers(&[practice.step, practice.served]);
    }
    if let Some(game) = puzzles.chosen {
        out.in_latest_version().line("practising").game(game);
    }
    if let Some(day) = puzzles.hard_solved {
        out.in_latest_version().line("hard-one").word(&day.0);
    }
}

pub fn read_puzzles(r: &mut Reader) -> Result<Progress, Fault> {
    let mut puzzles =
        Progress { solved: r.line("puzzles")?.number()?, turn: r.game()?, ..Progress::default() };
    r.expect(puzzles.turn.rules().is_solvable.then_some(()))?;
    while r.has("served") {
        let game = r.game()?;
        puzzles.served[game as usize] = r.number()?;
    }
    let practised = |r: &mut Reader| r.game().and_then(|game| r.expect(Practice::game_for(game)));
    while r.has("practice") {
        let practice = Practice { game: practised(r)?, step: r.number()?, served: r.number()? };
        *puzzles.practice_mut(practice.game) = practice;
    }
    if r.has("practising") {
        puzzles.chosen = Some(practised(r)?);
    }
    if r.has("hard-one") {
        puzzles.hard_solved = Some(Day(r.number()?));
    }
    Ok(puzzles)
}

pub fn write_dailies(dailies: &Dailies, out: &mut Writer) {
    for &DayResult { day, streak, wrong_moves, hints, hinted } in &dailies.0 {
        out.line("daily").numbers(&[day.0, streak, wrong_moves, hints, hinted]);
    }
}

pub fn read_dailies(r: &mut Reader) -> Result<Dailies, Fault> {
    let mut days = Vec::new();
    while days.len() < MAX_LINES && r.has("daily") {
        let (day, streak) = (Day(r.number()?), r.number()?);
        days.push(DayResult {
            day,
            streak,
            wrong_moves: r.number()?,
            hints: r.number()?,
            hinted: r.number()?,
        });
    }
    Ok(Dailies(days))
}
