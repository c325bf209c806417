//! The lines of one round.

use super::{LAST_INSTANT, read_instant};
use crate::board::Geometry;
use crate::coach::Accuracy;
use crate::play::{MAX_MOVES, MatchId, MoveHistory, MoveTree, Offer, Register, Round, RoundId, Timestamp};
use crate::play::{RoundResult, Settings, Status, Step};
use crate::prelude::*;
use crate::puzzle::Day;
use crate::record::lines::{Reader, Writer};
use crate::record::{Fault, UNSTATED, read_name, write_name};

const NAMES: [&str; 2] = ["name-1", "name-2"];

pub fn write(round: &Round, out: &mut Writer) {
    let (Round { settings, moves, status, .. }, history) = (round, round.history());
    let line = |out: &mut Writer, key, steps: &[Step]| {
        steps.iter().fold(out.line(key), |out, &step| out.word(&step.written(history.geometry())));
    };
    out.line("round").word(&round.id.0).word(&round.match_id.0).id(history.game()).id(history.starter());
    out.id(settings.seats[0]).id(settings.seats[1]).score(round.earlier);
    out.flag("tossed", round.tossed).flag("linked", round.linked);
    out.flag("helped", round.helped).flag("committed", round.committed);
    if round.changed != Timestamp::default() {
        out.line("changed").word(&round.changed.instant).word(&round.changed.day.0);
    }
    if round.amendments > 0
        || *settings != (Settings { seats: settings.seats, ..UNSTATED }).playing(history.game())
    {
        out.line("terms").id(settings.placement).id(settings.mark).id(settings.start).id(settings.next);
        out.id(settings.length).word(&round.amendments).id(settings.rule).id(settings.opening);
    }
    NAMES.into_iter().zip(&round.names).for_each(|(key, name)| write_name(key, name, out));

    let (taken, redo) = history.all().split_at(history.steps().len());
    line(out, "moves", taken);
    if !redo.is_empty() {
        line(out, "redo", redo);
    }
    moves.other_lines().iter().for_each(|other| line(out, "other", other));
    if moves.rewinds > 0 {
        out.line("rewound").word(&moves.rewinds);
    }
    if let Some(offer) = moves.offer() {
        out.line("offer").id(offer.by).word(&offer.number).flag("declined", offer.declined);
    }

    if status.changes > 0 {
        out.line("corrected").word(&status.changes).flag("void", status.value == Status::Void);
    }
    if let Some(RoundResult { at, outcome, helped, opponent_rating, steps, accuracy }) = round.result() {
        out.line("ended").word(&at.instant).word(&at.day.0).id(*outcome);
        out.numbers(&[opponent_rating.unwrap_or(0), accuracy.moves, accuracy.mistakes])
            .flag("helped", *helped);
        if steps != taken {
            line(out, "ended-after", steps);
        }
    }
}

/// Reads on from a `round` line's key.
pub fn read(r: &mut Reader) -> Result<Round, Fault> {
    read_with(r, true)
}

/// The same without replaying the moves, for what this browser has written itself.
pub fn read_unchecked(r: &mut Reader) -> Result<Round, Fault> {
    read_with(r, false)
}

fn read_with(r: &mut Reader, is_checked: bool) -> Result<Round, Fault> {
    let (id, match_id, game, starter) = (RoundId(r.number()?), MatchId(r.number()?), r.game()?, r.id()?);
    let (mut settings, earlier) = (Settings { seats: r.seats()?, ..UNSTATED }.playing(game), r.score()?);
    let [tossed, linked, helped, committed] =
        ["tossed", "linked", "helped", "committed"].map(|it| r.flag(it));
    let changed = if r.has("changed") { read_timestamp(r)? } else { Timestamp::default() };
    let mut amendments = 0;
    if r.has("terms") {
        (settings.placement, settings.mark, settings.start) = (r.id()?, r.id()?, r.id()?);
        (settings.next, settings.length, amendments) = (r.id()?, r.id()?, r.number()?);
        if r.has_words() {
            (settings.rule, settings.opening) = (r.id()?, r.id()?);
        }
        r.expect((settings.variant() == game).then_some(()))?;
    }
    let names = [read_name(NAMES[0], r)?, read_name(NAMES[1], r)?];

    let start = settings.history(starter);
    let line = |r: &mut Reader, before: Vec<Step>| {
        let steps = read_steps(r, before, start.geometry())?;
        if is_checked { check(&start, &steps).map(|()| steps) } else { Ok(steps) }
    };
    let taken = line(r.line("moves")?, Vec::new())?;
    let all = if r.has("redo") { line(r, taken.clone())? } else { taken.clone() };
    let mut history = start.with_steps(&all);
    history.seek(taken.len());
    let (mut moves, mut others) = (MoveTree::from(history), Vec::new());
    while r.has("other") {
        others.push(line(r, Vec::new())?);
    }
    moves.add_lines(others);
    if r.has("rewound") {
        moves.rewinds = r.number()?;
    }
    if r.has("offer") {
        moves.set_offer(Some(Offer { by: r.id()?, number: r.number()?, declined: r.flag("declined") }));
    }

    let mut status = Register::default();
    if r.has("corrected") {
        status = Register {
            changes: r.number()?,
            value: if r.flag("void") { Status::Void } else { Status::Open },
        };
        r.expect((status.changes > 0).then_some(()))?;
    }
    if r.has("ended") {
        let (at, outcome, rating) = (read_timestamp(r)?, r.id()?, r.number()?);
        status.value = Status::Ended(RoundResult {
            at,
            outcome,
            opponent_rating: Some(rating).filter(|&rating| rating > 0),
            accuracy: Accuracy { moves: r.number()?, mistakes: r.number()? },
            helped: r.flag("helped"),
            steps: if r.has("ended-after") { line(r, Vec::new())? } else { taken },
        });
    }
    Ok(Round {
        id,
        match_id,
        settings,
        amendments,
        names,
        earlier,
        linked,
        tossed,
        helped,
        committed,
        moves,
        status,
        changed,
    })
}

fn read_timestamp(r: &mut Reader) -> Result<Timestamp, Fault> {
    let (instant, day) = (read_instant(r)?, r.number::<u32>()?);
    r.expect((u64::from(day) <= LAST_INSTANT / Day::MS).then_some(Timestamp { instant, day: Day(day) }))
}

/// Adds the rest of the line to `steps`.
fn read_steps(r: &mut Reader, mut steps: Vec<Step>, geometry: Geometry) -> Result<Vec<Step>, Fault> {
    while r.has_words() {
        steps.push(Step::parse(r.word()?, geometry).ok_or(Fault::Move(steps.len() + 1))?);
        if Step::without_closing(&steps).len() > MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
    }
    steps.shrink_to_fit();
    Ok(steps)
}

/// It keeps no positions, so it is quicker than replaying the steps.
fn check(start: &MoveHistory, steps: &[Step]) -> Result<(), Fault> {
    let mut position = *start.position();
    for (index, &step) in steps.iter().enumerate() {
        if !start.opening().is_legal(&steps[..index], &position, step) {
            return Err(Fault::Move(index + 1));
        }
        position = step.as_move().map_or(position, |mv| position.after(mv));
    }
    Ok(())
}
