//! The board: its cells, its groups if it has any, and what is true of it as a whole.

use super::cell::{CellView, Life, owner, parity};
use super::drawing::Drawing;
use super::{Content, Facts, status, svg};
use crate::board::{Geometry, Group, Mark, Move, MoveKind, Square, Squares};
use crate::games::{Assessment, Effort, Ending, Illegal, Outcome, Position};
use crate::named::Named;
use crate::prelude::*;
use crate::session::{LessonState, News, Refusal, Session};

pub struct Board {
    pub geometry: Geometry,
    /// Row by row.
    pub cells: Vec<(Square, CellView)>,
    pub groups: Vec<(Group, GroupView)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GroupView {
    ending: Option<Ending>,
    /// The next move may be made in it.
    active: bool,
    /// It lies in a line that won the round.
    decides: bool,
    /// The coach speaks of it.
    hinted: bool,
    /// How many times in a row a move has been refused before, that should have been made here.
    refused: Option<u32>,
}

impl GroupView {
    pub fn attributes(self) -> [Content; 5] {
        [
            Content::attribute("data-owner", self.ending.map(owner)),
            Content::flag("data-active", self.active),
            Content::flag("data-winning", self.decides),
            Content::flag("data-hinted", self.hinted),
            Content::attribute("data-refused", self.refused.map(parity)),
        ]
    }
}

impl Board {
    pub(super) fn of(session: &Session, facts: &mut Facts) -> Self {
        let (position, drawing) = (session.shown_round().position(), Drawing::of(session));
        describe(session, facts);
        svg::describe(position, &drawing, session.shows_values() && session.check_turn().is_ok(), facts);
        Self {
            geometry: position.geometry(),
            cells: cells(session, &drawing),
            groups: groups(session, &drawing),
        }
    }

    /// The group in which the next move has to be made, if there is just one.
    pub fn only_active_group(&self) -> Option<Group> {
        let mut active = self.groups.iter().filter(|(_, view)| view.active).map(|&(group, _)| group);
        active.next().filter(|_| active.next().is_none())
    }
}

fn cells(session: &Session, drawing: &Drawing) -> Vec<(Square, CellView)> {
    let (round, messages) = (session.shown_round(), session.messages());
    let (position, open, chosen) = (round.position(), session.check_turn().is_ok(), round.cursor.chosen);
    let (geometry, turn, sliding) =
        (position.geometry(), position.turn(), open && position.move_kind() == MoveKind::Slide);
    let report = (open && session.shows_values())
        .then(|| session.evaluations().report_with(position, Effort::GLANCE))
        .flatten();
    let (own, other) = (position.held(turn), position.held(!turn));
    // On a large board every empty cell is legal, and marking them all at each turn would be slow.
    let moves = if open && !sliding && !geometry.is_large() { position.moves() } else { Vec::new() };
    let placeable: Squares = moves.into_iter().map(Move::arrivals).collect();
    let targets = chosen.first().filter(|_| sliding).map_or(Squares::NONE, |from| position.targets(from));
    let deciding = deciding_marks(position);
    let outcome = if position.game().rules().line_loses { Outcome::Loss } else { Outcome::Win };
    let hinted = messages.hinted().map_or(Squares::NONE, Move::squares);
    let better: Squares = drawing.better.iter().map(|mv| mv.arrivals()).collect();
    let last = round.last_move().map_or(Squares::NONE, |(_, mv)| mv.arrivals());
    let slide = round.last_move().and_then(|(_, mv)| mv.slide());
    let vanished = round.last_move().and_then(|(before, mv)| Some((before.vanished_by(mv)?, before.turn())));
    let refused = messages.refusal().and_then(|said| match said.what {
        Refusal::Illegal(Illegal::Taken(square), _) | Refusal::Illegal(_, Some(square)) => {
            Some((square, said.repeats))
        }
        _ => None,
    });
    let numbers = move_numbers(session);
    let view = |square: Square| {
        let (group, legal) = (geometry.group_of(square), placeable.contains(square));
        let is_empty = !(own | other).contains(square);
        let ghost = drawing.ghost_on(square).filter(|_| is_empty);
        let evaluated = report.as_ref().map_or(&[][..], |report| report.moves()).iter();
        CellView {
            mark: own.contains(square).then_some(turn).or(other.contains(square).then_some(!turn)),
            life: Life::of(position, square),
            assessment: Assessment::best_of(
                evaluated.filter(|(mv, _)| round.leads_to(square, *mv)).map(|&(_, assessment)| assessment),
            ),
            legal,
            sends: group
                .filter(|_| legal)
                .map(|_| position.after(Move::Place(square)).playable_groups())
                .unwrap_or_default(),
            closed: group.and_then(|group| position.group_ending(group)),
            decides: deciding.contains(square).then_some(outcome),
            chosen: chosen.contains(square),
            movable: sliding && own.contains(square),
            target: targets.contains(square),
            last: last.contains(square),
            left: slide.is_some_and(|(from, _)| from == square),
            came_from: slide.filter(|&(_, to)| to == square).map(|(from, _)| from),
            gone: vanished.filter(|&(at, _)| at == square).map(|(_, mark)| mark),
            hint: hinted.contains(square),
            mistake: drawing.mistake.is_some_and(|mv| mv.arrivals().contains(square)),
            better: better.contains(square),
            pointer: drawing.pointer.filter(|&(at, _)| at == square).map(|(_, waits)| waits),
            threat: drawing.threat_on(square),
            forks: [Mark::X, Mark::O].map(|side| drawing.open_lines(side).forks.contains(square)),
            ghost: ghost.map(|(mark, _)| mark),
            order: match is_empty {
                true => ghost.filter(|_| drawing.is_line).map(|(_, place)| place),
                false => numbers.get(usize::from(square.0)).copied(),
            },
            refused: refused.filter(|&(at, _)| at == square).map(|(_, repeats)| repeats),
        }
    };
    geometry.squares().map(|square| (square, view(square))).collect()
}

/// By square, the number of the last move that arrived there, if the analysis board shows those.
fn move_numbers(session: &Session) -> Vec<usize> {
    let is_shown = session.scene().analysis().is_some() && session.analysis_options().numbers;
    let mut numbers = vec![0; if is_shown { Squares::CAPACITY } else { 0 }];
    for (index, (_, mv)) in session.shown_round().history.moves().enumerate().take_while(|_| is_shown) {
        mv.arrivals().into_iter().for_each(|square| numbers[usize::from(square.0)] = index + 1);
    }
    numbers
}

/// The marks that ended the game. In a line of groups, those are the ones that won each group.
fn deciding_marks(position: &Position) -> Squares {
    let (deciding, held): (Squares, _) =
        (position.deciding_lines().into_iter().collect(), position.held(!position.turn()));
    position.lines_through(deciding).into_iter().filter(|&line| (held & deciding).includes(line)).collect()
}

fn groups(session: &Session, drawing: &Drawing) -> Vec<(Group, GroupView)> {
    let round = session.shown_round();
    let (position, geometry) = (round.position(), round.position().geometry());
    let deciding = geometry.groups_in(position.deciding_lines().into_iter().collect());
    let misplaced = session.messages().refusal().filter(|said| {
        matches!(said.what, Refusal::Illegal(Illegal::WrongGroup(_) | Illegal::GroupClosed(_), _))
    });
    let view = |group| {
        let active = round.ending().is_none() && position.is_playable(group);
        let refused = misplaced.filter(|_| active).map(|said| said.repeats);
        GroupView {
            ending: position.group_ending(group),
            active,
            decides: deciding.contains(&group),
            hinted: drawing.groups.contains(&group),
            refused,
        }
    };
    geometry.groups().map(|group| (group, view(group))).collect()
}

fn describe(session: &Session, facts: &mut Facts) {
    let round = session.shown_round();
    let (position, geometry, mood) = (round.position(), round.position().geometry(), status::mood(session));
    let (turn, result) = match round.ending() {
        None => (round.turn().id(), ""),
        Some(ending) => ("", ending.winner().map_or("draw", Named::id)),
    };
    let owners: String =
        geometry.groups().map(|group| position.group_ending(group).map_or(".", owner)).collect();
    facts.attribute("board", "data-turn", Some(turn));
    facts.attribute("board", "data-result", Some(result));
    facts.attribute("board", "data-boards", geometry.group_side.map(|_| owners));
    facts.flag("board", "data-dense", geometry.is_dense());
    let paper = if geometry.is_large() { "large" } else { "small" };
    facts.attribute("stage", "data-paper", geometry.is_paper().then_some(paper));
    facts.flag("board", "data-even", session.are_first_moves_equal());
    facts.flag("board", "data-slides", position.game().slides());
    facts.flag("board", "data-solving", session.thinking().is_thinking());
    facts.flag("board", "data-open", session.check_turn().is_ok());
    facts.flag("board", "data-cheer", mood.is_some() && session.messages().news() != News::Redone);
    let champion = session.shown_match().and_then(|played| Some(played.mark_of(played.winner()?).id()));
    facts.attribute("board", "data-match", champion);
    facts.attribute(
        "stage",
        "data-lit",
        Some(turn).filter(|_| session.scene().is_match() && result.is_empty()),
    );
    facts.attribute("stage", "data-mood", mood.map(Named::id));
    facts.flag("stage", "data-grand", status::is_grand(session));

    let puzzle = session.scene().puzzle();
    facts.attribute("board", "data-puzzle-game", puzzle.map(|_| position.game().id()));
    facts.attribute("board", "data-puzzle-moves", puzzle.map(|puzzle| puzzle.setup()));
    facts.attribute("board", "data-puzzle", puzzle.map(|puzzle| puzzle.state().id()));
    let lesson = session
        .scene()
        .lesson()
        .map(|scene| if scene.state() == LessonState::Done { "done" } else { "open" });
    facts.attribute("board", "data-lesson", lesson);
}
