//! The board and its cells.

use super::{Facts, words};
use crate::board::{Cell, Cells, Mark};
use crate::named::Named;
use crate::prelude::*;
use crate::rules::{Ending, Move, Position, Shape};
use crate::session::{Hinting, Refusal, Session};

pub fn describe(session: &Session, facts: &mut Facts) {
    let (table, attempt) = (session.table(), session.attempt());
    let position = table.position();
    let (turn, result) = match table.ending() {
        None => (position.turn().id(), ""),
        Some(Ending::Won(winner)) => ("", winner.id()),
        Some(Ending::Drawn) => ("", "draw"),
    };
    facts.attribute("board", "data-turn", Some(turn));
    facts.attribute("board", "data-result", Some(result));
    facts.flag("board", "data-solving", session.solving.is_some());
    facts.flag("board", "data-open", session.check_turn().is_ok());
    facts.flag("board", "data-slides", position.game().rules().slides());
    facts.flag("board", "data-cheer", !result.is_empty() && session.is_cheering());

    let setup = attempt.map(|attempt| written(&attempt.puzzle.moves));
    facts.attribute("board", "data-puzzle-game", attempt.map(|attempt| attempt.puzzle.game.id()));
    facts.attribute("board", "data-puzzle-moves", setup.as_deref());
    facts.attribute("board", "data-puzzle", attempt.map(|attempt| attempt.state.id()));

    facts.attribute("paths", "d", Some(&paths(position)));
    let mut strike = String::new();
    for line in position.lines() {
        draw(line, &mut strike);
    }
    facts.attribute("strike", "d", Some(&strike));
    facts.attribute("strike", "data-side", (!strike.is_empty()).then(|| (!position.turn()).id()));
    for cell in Cells::ALL {
        describe_cell(session, cell, facts);
    }
}

fn describe_cell(session: &Session, cell: Cell, facts: &mut Facts) {
    let id = &format!("cell-{cell}");
    let table = session.table();
    let position = table.position();
    let (mark, open) = (position.mark_at(cell), session.check_turn().is_ok());
    let sliding = open && position.shape() == Shape::Slide;
    let last_move = table.last_move().map(|(_, mv)| mv);
    let solution = session.solution().filter(|_| open && session.coaching());
    let value = solution.and_then(|solution| solution.best_value(position, &table.moves_through(cell)));
    let worth = value.map(words::value).unwrap_or_default();
    facts.attribute(id, "data-outcome", value.map(|value| value.outcome.id()));
    facts.text(&format!("value-{cell}"), &worth);
    facts.attribute(id, "data-mark", Some(mark.map_or("", Named::id)));

    let life = position.life(cell);
    facts.attribute(id, "data-life", life.map(|life| ["1", "2", "3"][life - 1]));

    // The name begins with the text that the cell shows, so that voice control finds it.
    let mut label = cell.to_string();
    let mut name = |part: &str| {
        if !part.is_empty() {
            label.push_str(", ");
            label.push_str(part);
        }
    };
    name(&worth);
    name(mark.map_or("empty", Mark::letter));
    name(life.map_or("", |life| life_words(position, cell, life)));
    let hinted = matches!(session.hint, Hinting::Given(hint) if hint.mv.cells().contains(cell));
    let target = sliding && table.chosen().first().is_some_and(|from| position.targets(from).contains(cell));
    let mut state = |attribute, word, set| {
        facts.flag(id, attribute, set);
        name(if set { word } else { "" });
    };
    state("data-chosen", "chosen", table.chosen().contains(cell));
    state("data-target", "target", target);
    state("data-winning", "in the deciding line", position.lines().any(|line| line.contains(cell)));
    state("data-last", "last move", last_move.is_some_and(|mv| mv.arrivals().contains(cell)));
    state("data-hint", "hint", hinted);
    state("data-movable", "", sliding && mark == Some(position.turn()));
    state("data-left", "", matches!(last_move, Some(Move::Slide { from, .. }) if from == cell));
    facts.attribute(id, "aria-label", Some(&label));

    let glide = match last_move {
        Some(Move::Slide { from, to }) if to == cell => Some(direction(to, from)),
        _ => None,
    };
    facts.attribute(id, "data-from", glide);
    let gone = table.last_move().filter(|(before, mv)| before.vanished_by(*mv) == Some(cell));
    facts.attribute(id, "data-gone", gone.map(|(before, _)| before.turn().id()));
    // The value alternates so that the shake starts again.
    let refused = matches!(session.refusal, Some(Refusal::Illegal(_, Some(at))) if at == cell);
    facts.attribute(
        id,
        "data-refused",
        refused.then_some(["even", "odd"][session.refusal_repeats as usize % 2]),
    );
}

/// A mark's place in its side's order of going.
pub fn life_words(position: &Position, cell: Cell, life: usize) -> &'static str {
    let held = position.mark_at(cell).map_or(0, |mark| position.held(mark).len());
    match life + held {
        _ if life == 1 => "goes first, about to vanish",
        4 => "goes first",
        5 => "goes second",
        _ => "goes third",
    }
}

/// The compass direction from one cell to its neighbour.
fn direction(from: Cell, to: Cell) -> &'static str {
    let (down, right) = (to.row() - from.row(), to.column() - from.column());
    ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"][(down * 3 + right + 4) as usize]
}

fn written(moves: &[Move]) -> String {
    let mut text = String::new();
    for mv in moves {
        mv.write(&mut text);
        text.push(' ');
    }
    text.pop();
    text
}

/// The lines that pieces slide along.
fn paths(position: &Position) -> String {
    let rules = position.game().rules();
    let mut path = String::new();
    for &line in rules.lines.iter().filter(|_| rules.slides()) {
        draw(line, &mut path);
    }
    path
}

/// Adds a line to an SVG path, on a board six units wide.
fn draw(line: Cells, path: &mut String) {
    path.push('M');
    for cell in line {
        for place in [cell.column(), cell.row()] {
            path.push_str([" 1", " 3", " 5"][place as usize]);
        }
    }
}
