//! The last step of a round, told in words.

use super::words::{self, is_you, who};
use crate::board::{Cells, LINES, Mark};
use crate::opponent::Level;
use crate::opponent::machine::{self, Motive};
use crate::play::Step;
use crate::prelude::*;
use crate::rules::{Move, Position, Shape};
use crate::session::Session;

/// After longer news than this, a prompt would not fit on a small phone.
const ROOM_FOR_PROMPT: usize = 70;

/// The step that led to what is shown, with all that came of it.
pub fn last_step(session: &Session) -> String {
    let table = session.table();
    let happened = match (table.ending().and(table.round().steps().last()), table.last_move()) {
        (Some(&Step::Resign(mark)), _) => format!("{} resigned.", who(session, mark)),
        (Some(Step::AgreeDraw), _) => "The draw was agreed.".to_owned(),
        (_, Some((before, mv))) => report(session, before, mv),
        (_, None) => opening(session),
    };
    let position = table.position();
    let prompt = match position.shape() {
        _ if session.check_turn().is_err() => "",
        Shape::PlaceThree if table.shown() == 0 => " Choose three cells, such as 1 5 9.",
        Shape::PlaceThree => " Choose three empty cells.",
        // Said once, when a side has placed its last piece.
        Shape::Slide if !has_slid(session) && happened.len() < ROOM_FOR_PROMPT => " Now slide a piece.",
        _ => "",
    };
    happened + prompt
}

fn has_slid(session: &Session) -> bool {
    let table = session.table();
    let own_last = table.shown().checked_sub(2).and_then(|index| table.round().move_at(index));
    matches!(own_last, Some((_, Move::Slide { .. })))
}

fn opening(session: &Session) -> String {
    let (played, starter) = (session.shown_match(), session.table().round().starter());
    let (name, round) = (who(session, starter), played.round_id().number);
    if played.tossed {
        format!("{name} won the toss and will play {starter}.")
    } else {
        format!(
            "Round {round}. {name} start{} as {starter}.",
            if is_you(session, starter) { "" } else { "s" }
        )
    }
}

fn report(session: &Session, before: &Position, mv: Move) -> String {
    let (mover, after) = (before.turn(), before.after(mv));
    let verb = if matches!(mv, Move::Slide { .. }) { "slid" } else { "played" };
    // The computer opens too quickly for the news of the toss to be read.
    let opened = session.table().shown() == 1 && session.computer() == Some(mover) && !session.in_puzzle();
    let toss = if opened && session.shown_match().tossed { "won the toss and " } else { "" };
    let mut text = format!("{} {toss}{verb} {}", who(session, mover), words::where_to(mv));
    if let Some(gone) = before.vanished_by(mv) {
        text += &format!(", and {gone} vanished");
    }
    text.push('.');
    let by_machine = session.shown_match().settings.opponent == Some(Level::Machine) && !session.in_puzzle();
    let made = |&line: &Cells| after.held(mover).includes(line) && line.meets(mv.arrivals());
    if by_machine && session.computer() == Some(mover) {
        text += &motive(machine::motive(before, mv));
    } else if let Some(line) = after.lines().next() {
        let loses = if before.game().rules().line_loses { ", which loses" } else { "" };
        text += &format!(" That makes the line {}{loses}.", words::line(line));
    }
    if after.ending().is_none() && LINES.iter().any(made) {
        text += " A diagonal does not count.";
    }
    if after.turn() == mover {
        text += &skip(session, !mover);
    }
    text
}

fn skip(session: &Session, mark: Mark) -> String {
    format!(
        " {} cannot slide and {} skipped.",
        who(session, mark),
        if is_you(session, mark) { "are" } else { "is" }
    )
}

fn motive(motive: Motive) -> String {
    let (reason, line) = match motive {
        Motive::Wins(line) => ("Power Move: completes", line),
        Motive::Blocks(line) => ("Power Move: blocks", line),
        Motive::Attacks(line, 1) => ("Attack: starts on", line),
        Motive::Attacks(line, _) => ("Attack: builds", line),
        Motive::Defends(line, _) => ("Defence: breaks up", line),
        Motive::KeepsShort(_) => return " It keeps its own lines short.".to_owned(),
        Motive::Cornered => return " Every cell left made a line.".to_owned(),
        Motive::Waits => return " A waiting move.".to_owned(),
    };
    format!(" {reason} {}.", words::line(line))
}
