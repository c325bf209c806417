//! The board: its cells, its small boards if it has any, and what is true of it as a whole.

use super::cell::{CellView, Life, owner, parity};
use super::drawing::Drawing;
use super::{Facts, status};
use crate::board::{Cell, Cells, Geometry, Mark, Spot};
use crate::games::{Ending, Illegal, Move, Position, Shape, small, ultimate};
use crate::games::{Outcome, Worth};
use crate::named::Named;
use crate::play::ShownRound;
use crate::session::{Announcement, LessonState, News, Refusal, Scene, Session};

const AREAS: [&str; 9] =
    ["area-1", "area-2", "area-3", "area-4", "area-5", "area-6", "area-7", "area-8", "area-9"];

pub struct Board {
    pub geometry: Geometry,
    /// Row by row.
    pub cells: Vec<(Spot, CellView)>,
}

impl Board {
    pub(super) fn of(session: &Session, facts: &mut Facts) -> Self {
        let (round, messages) = (session.shown_round(), &session.context().messages);
        let (position, open) = (round.position(), session.check_turn().is_ok());
        let drawing = Drawing::of(session);
        let report =
            (open && session.coaching()).then(|| session.context().evaluations().report(position)).flatten();
        let (hinted, last) =
            (messages.hinted().map(Move::spots), round.last_move().map(|(_, mv)| mv.spots()));
        let refused = messages.refusal().and_then(|said| match said.what {
            Refusal::Illegal(_, spot) => Some((spot?, said.repeats)),
            _ => None,
        });
        let view = |spot: Spot| {
            let judged = report.iter().flat_map(|report| report.moves());
            let among = |spots: &Option<Vec<Spot>>| spots.as_ref().is_some_and(|spots| spots.contains(&spot));
            let mark = position.mark_at(spot);
            let shared = CellView {
                mark,
                worth: Worth::best_of(
                    judged.filter(|(mv, _)| round.leads_to(spot, *mv)).map(|&(_, worth)| worth),
                ),
                last: mark.is_some() && among(&last),
                hint: among(&hinted) || drawing.points_at(spot),
                threat: drawing.threat_on(spot),
                ghost: drawing.ghost_on(spot),
                refused: refused.filter(|&(at, _)| at == spot).map(|(_, repeats)| repeats),
                ..CellView::default()
            };
            match (position, spot.board) {
                (Position::Ultimate(position), Some(board)) => {
                    nested(position, board, spot.cell, open, shared)
                }
                (Position::Small(position), _) => plain(round, position, spot.cell, open, shared),
                _ => shared,
            }
        };
        describe(session, facts);
        describe_areas(session, facts);
        drawing.describe(position, facts);
        let geometry = position.game().rules().geometry;
        Self { geometry, cells: geometry.spots().map(|spot| (spot, view(spot))).collect() }
    }
}

fn plain(
    round: ShownRound,
    position: &small::Position,
    cell: Cell,
    open: bool,
    shared: CellView,
) -> CellView {
    let (chosen, sliding) = (round.cursor.chosen, open && position.shape() == Shape::Slide);
    let slide = round.last_move().and_then(|(_, mv)| mv.slide());
    let outcome = if position.game().rules().line_loses { Outcome::Loss } else { Outcome::Win };
    let gone = match round.last_move() {
        Some((Position::Small(before), Move::Small(mv))) if before.vanished_by(mv) == Some(cell) => {
            Some(before.turn())
        }
        _ => None,
    };
    CellView {
        life: Life::of(position, cell),
        legal: open && !sliding && shared.mark.is_none(),
        decides: position.lines().any(|line| line.contains(cell)).then_some(outcome),
        chosen: chosen.contains(cell),
        movable: sliding && shared.mark == Some(position.turn()),
        target: sliding && chosen.first().is_some_and(|from| position.targets(from).contains(cell)),
        left: slide.is_some_and(|(from, _)| from == cell),
        came_from: slide.filter(|&(_, to)| to == cell).map(|(from, _)| from),
        gone,
        ..shared
    }
}

fn nested(position: &ultimate::Position, board: Cell, cell: Cell, open: bool, shared: CellView) -> CellView {
    let legal = open && shared.mark.is_none() && position.playable().contains(board);
    let in_line = |line: Cells| line.contains(cell);
    let wins_board = ultimate::lines_in(position.held(board, !position.turn())).any(in_line);
    CellView {
        legal,
        sends: if legal { position.after(ultimate::Move { board, cell }).playable() } else { Cells::NONE },
        closed: ending_of(position, board),
        decides: (wins_board && position.lines().any(|line| line.contains(board))).then_some(Outcome::Win),
        ..shared
    }
}

/// How a small board ended.
pub(super) fn ending_of(position: &ultimate::Position, board: Cell) -> Option<Ending> {
    let winner = Mark::ALL.iter().find(|&&mark| position.won(mark).contains(board));
    position.closed().contains(board).then(|| winner.map_or(Ending::Drawn, |&mark| Ending::Won(mark)))
}

fn describe(session: &Session, facts: &mut Facts) {
    let (round, context) = (session.shown_round(), session.context());
    let (turn, result) = match round.ending() {
        None => (round.position().turn().id(), ""),
        Some(ending) => ("", ending.winner().map_or("draw", Named::id)),
    };
    let (rules, mood) = (round.history.game().rules(), status::mood(session));
    facts.attribute("board", "data-turn", Some(turn));
    facts.attribute("board", "data-result", Some(result));
    facts.attribute("board", "data-size", Some(rules.geometry.side() as u32));
    facts.flag("board", "data-slides", round.history.game().slides());
    facts.flag("board", "data-solving", context.thinking.is_thinking());
    facts.flag("board", "data-open", session.check_turn().is_ok());
    facts.flag("board", "data-cheer", mood.is_some() && context.messages.news() != News::Redone);
    let champion = session.shown_match().and_then(|played| Some(played.mark_of(played.winner()?).id()));
    facts.attribute("board", "data-match", champion);
    facts.attribute("stage", "data-mood", mood.map(Named::id));
    facts.flag("stage", "data-grand", status::is_grand(session));

    let scene = session.scene().puzzle();
    facts.attribute("board", "data-puzzle-game", scene.map(|_| round.history.game().id()));
    facts.attribute("board", "data-puzzle-moves", scene.map(|scene| scene.setup()));
    facts.attribute("board", "data-puzzle", scene.map(|scene| scene.state().id()));
    facts.flag("board", "data-explore", matches!(session.scene(), Scene::Explore(_)));
    let lesson = session
        .scene()
        .lesson()
        .map(|scene| if scene.state() == LessonState::Done { "done" } else { "open" });
    facts.attribute("board", "data-lesson", lesson);
}

fn describe_areas(session: &Session, facts: &mut Facts) {
    let round = session.shown_round();
    let position = if let Position::Ultimate(position) = round.position() { Some(position) } else { None };
    let ending = |board| ending_of(position?, board);
    let boards = position
        .map(|_| Cells::ALL.into_iter().map(|board| ending(board).map_or(".", owner)).collect::<String>());
    facts.attribute("board", "data-boards", boards);
    let lit = position.filter(|_| round.ending().is_none()).map_or(Cells::NONE, ultimate::Position::playable);
    let deciding: Cells = position.iter().flat_map(|position| position.lines()).collect();
    let misplaced = match session.context().messages.refusal() {
        Some(Announcement {
            what: Refusal::Illegal(Illegal::WrongBoard(_) | Illegal::BoardClosed(_), _),
            repeats,
        }) => Some(parity(*repeats)),
        _ => None,
    };
    for (board, id) in Cells::ALL.into_iter().zip(AREAS) {
        facts.attribute(id, "data-owner", ending(board).map(owner));
        facts.flag(id, "data-active", lit.contains(board));
        facts.flag(id, "data-winning", deciding.contains(board));
        facts.attribute(id, "data-refused", misplaced.filter(|_| lit.contains(board)));
    }
}
