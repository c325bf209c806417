//! The coach's sentences: hints, reviews, wrong moves in puzzles, and the board read out.

use super::board::life_words;
use super::words::{self, count};
use super::{Facts, sharing};
use crate::board::{Cells, Mark};
use crate::coach::{Consequence, Hint, Mistake, Reason};
use crate::play::{Round, Step};
use crate::prelude::*;
use crate::rules::{Move, Position, tactics};
use crate::session::{Advice, Hinting, Session};
use crate::solver::{Outcome, Solution};
use core::fmt::Write;

pub fn describe(session: &Session, facts: &mut Facts) {
    let position = session.table().position();
    let reviewed = session.solution().filter(|_| session.is_reviewing());
    let text = match (&session.advice, session.hint) {
        (Some(Advice::Hint), Hinting::Given(given)) => hint(position, given),
        (Some(Advice::Board), _) => read_out(position),
        (Some(Advice::WrongMove(mistake)), _) => wrong_move(position, mistake),
        (Some(Advice::Shared { copied }), _) => sharing::advice(session, *copied),
        _ => reviewed.map(|solution| review(session, solution)).unwrap_or_default(),
    };
    facts.announce("advice", text, session.advice_repeats);
    facts.show("chart", reviewed.is_some());
    let round = session.table().round();
    let plot = reviewed.map(|solution| plot(round, solution));
    facts.attribute("plot", "viewBox", Some(&format!("0 0 {} 6", round.move_count() + 1)));
    facts.attribute("plot-line", "d", plot.as_deref());
}

fn hint(position: &Position, hint: Hint) -> String {
    let (other, turns) = (!position.turn(), u32::from(hint.value.turns));
    let moves = count(turns, "move");
    let why = match hint.reason {
        Reason::WinsNow(line) => &format!("wins now with the line {}", words::line(line)),
        Reason::Forks(cells) => {
            &format!("makes two threats at once, on {}, and {other} cannot stop both", words::all(cells))
        }
        Reason::Unstoppable(cell) => {
            &format!("threatens to win on {}, and {other} cannot stop it", words::all(cell))
        }
        Reason::Blocks(line) => &format!("blocks {other}’s line {}", words::line(line)),
        Reason::Traps => "traps the other side, who cannot slide and is skipped",
        Reason::StopsFork(fork) => {
            &format!("stops a fork: {} would make two threats at once", words::marked_move(other, fork))
        }
        Reason::OnlyMove => "is the only move that holds: every other move loses",
        Reason::Forces(cell) => {
            &format!("threatens to win on {}, so {other} has to block there", words::all(cell))
        }
        Reason::Outlook if hint.value.outcome == Outcome::Win => {
            &format!("wins in {moves}, whatever {other} does")
        }
        Reason::Outlook if hint.value.outcome == Outcome::Draw => {
            "is safe: the other side cannot force a win after it"
        }
        Reason::Outlook if turns == 0 => "loses, but so does every move: each makes a line",
        Reason::Outlook => &format!("holds out longest, but {other} can force a win in {moves}"),
    };
    let outlook = match (hint.value.outcome, hint.reason) {
        (Outcome::Draw, _) | (_, Reason::WinsNow(_) | Reason::Outlook) => "",
        (Outcome::Loss, _) => &format!(" {other} can still force a win in {moves}."),
        (Outcome::Win, _) => &format!(" You can force a win in {moves}."),
    };
    let verb = if matches!(hint.mv, Move::Slide { .. }) { "Slide" } else { "Play" };
    format!(
        "{verb} {}. It {why}.{outlook}{}",
        words::where_to(hint.mv),
        mirage(position, hint.mv).unwrap_or_default()
    )
}

/// Explains a line that `mv` seems to complete, but that loses one of its marks at the same time.
fn mirage(position: &Position, mv: Move) -> Option<String> {
    let gone = position.vanished_by(mv)?;
    let seeming = position.held(position.turn()) | mv.arrivals();
    let line =
        *position.game().rules().lines.iter().find(|line| line.contains(gone) && seeming.includes(**line))?;
    Some(format!(" {} is no line, because {gone} vanishes.", words::line(line)))
}

/// What follows from a move in `position`.
fn consequence(position: &Position, consequence: Consequence) -> String {
    let (mark, other) = (position.turn(), !position.turn());
    let then = |mv| {
        format!(
            "{other} can {} {}",
            if matches!(mv, Move::Slide { .. }) { "slide" } else { "play" },
            words::where_to(mv)
        )
    };
    match consequence {
        Consequence::OwnLine(line) => format!("it makes the line {}", words::line(line)),
        Consequence::Line(mv, line) => format!("{} and complete {}", then(mv), words::line(line)),
        Consequence::Threats(mv, cell) if cell.len() == 1 => {
            format!("{}, and then {mark} cannot stop it from winning on {}", then(mv), words::all(cell))
        }
        Consequence::Threats(mv, cells) => {
            format!("{} for a fork, two threats at once, on {}", then(mv), words::all(cells))
        }
        Consequence::ForcedFork(mv) => {
            format!("{other} can force a fork (two threats at once), starting with {}", words::where_to(mv))
        }
        Consequence::LossIn(_) if position.game().rules().line_loses => {
            format!("{other} can play so that {mark} has to make a line in the end")
        }
        Consequence::LossIn(turns) => format!("{other} can force a win in {}", count(turns.into(), "move")),
        Consequence::Draw => format!("{other} can now hold a draw"),
        Consequence::WinIn(turns) => format!("it needs {} to win", count(turns.into(), "move")),
    }
}

fn wrong_move(position: &Position, mistake: &Mistake) -> String {
    let verdict = match mistake.consequence {
        Consequence::WinIn(_) => "is too slow",
        Consequence::Draw => "lets the win slip",
        _ => "loses",
    };
    format!(
        "{} {verdict}: {}.",
        words::marked_move(position.turn(), mistake.mv),
        consequence(position, mistake.consequence)
    )
}

fn review(session: &Session, solution: &Solution) -> String {
    let round = session.table().round();
    if session.ended_early() {
        let how = match round.steps().last() {
            Some(Step::Resign(mark)) => format!("{mark} resigned"),
            _ => "The draw was agreed".to_owned(),
        };
        return match favoured(round.position(), solution) {
            Some(mark) => format!("{how}, but {mark} could have forced a win."),
            None => format!("{how}, but best play would have drawn."),
        };
    }
    let Some((index, (position, mv))) =
        session.deciding_move().and_then(|index| Some((index, round.move_at(index)?)))
    else {
        return match favoured(round.position(), solution) {
            Some(mark) => format!("Both played perfectly. In this game the starter, {mark}, can always win."),
            None => "Both played perfectly: nobody made a mistake.".to_owned(),
        };
    };
    let mistake = Mistake::explain(position, mv, solution);
    format!(
        "Move {}, {}, {}: {}. {} would have {}.",
        index + 1,
        words::marked_move(position.turn(), mv),
        if matches!(mistake.consequence, Consequence::Draw) { "let the win slip" } else { "lost" },
        consequence(position, mistake.consequence),
        better(position.turn(), &mistake.better),
        if mistake.missed == Outcome::Win { "led to a win" } else { "drawn" },
    )
}

/// The subject of "… would have drawn".
fn better(mark: Mark, moves: &[Move]) -> String {
    let single_cells = matches!(moves.first(), Some(Move::Place(_)));
    match (moves.first(), tactics::arrivals(moves)) {
        (_, Cells::CORNERS) if single_cells => "Any corner".to_owned(),
        (_, Cells::EDGES) if single_cells => "Any edge".to_owned(),
        (_, cells) if single_cells => format!("{mark} on {}", words::any(cells)),
        (first, _) => first.map(|&mv| words::marked_move(mark, mv)).unwrap_or_default(),
    }
}

/// Who stands to win.
fn favoured(position: &Position, solution: &Solution) -> Option<Mark> {
    solution.value(position).outcome.winner(position.turn())
}

/// An SVG path, one unit a move: high while X stands to win, low while O does.
fn plot(round: &Round, solution: &Solution) -> String {
    let (mut path, mut last) = (String::new(), None);
    for moves in 0..=round.move_count() {
        let height = favoured(round.position_at(moves), solution).map_or(3, |mark| 1 + 4 * mark as u32);
        match last.replace(height) {
            None => path = format!("M0 {height}"),
            Some(last) if last != height => path += &format!("H{moves}V{height}"),
            Some(_) => {}
        }
    }
    format!("{path}H{}", round.move_count() + 1)
}

fn read_out(position: &Position) -> String {
    let mut text = String::new();
    for cell in Cells::ALL {
        let _ = match (position.mark_at(cell), position.life(cell)) {
            (None, _) => write!(text, "{cell} empty"),
            (Some(mark), None) => write!(text, "{cell} {mark}"),
            (Some(mark), Some(life)) => write!(text, "{cell} {mark} ({})", life_words(position, cell, life)),
        };
        text.push_str(if cell.column() == 2 { ". " } else { ", " });
    }
    text.pop();
    text
}
