//! Mistakes in words: a round's review with its chart, and a wrong move in a puzzle.

use super::words::{self, count};
use crate::board::{Cells, Mark};
use crate::coach::{Consequence, Mistake};
use crate::play::{Round, Step};
use crate::prelude::*;
use crate::rules::{Move, Position, tactics};
use crate::session::Session;
use crate::solver::{Outcome, Solution};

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

pub fn wrong_move(position: &Position, mistake: &Mistake) -> String {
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

pub fn review(session: &Session, solution: &Solution) -> String {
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
pub fn plot(round: &Round, solution: &Solution) -> String {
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
