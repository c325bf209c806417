//! What the player has asked to be told, and what a lesson asks of them.

use super::board::ending_of;
use super::cell::{Life, closed_words};
use super::{Content, Facts, hints, review, sharing};
use crate::board::{Cell, Cells, Mark};
use crate::games::Position;
use crate::session::{Advice, LessonScene, LessonState, Session};
use crate::words::{Joint, Text, say};

/// Longer advice is set smaller.
const SHORT_ADVICE: usize = 110;

pub fn describe(session: &Session, facts: &mut Facts) {
    let (said, scene) = (session.context().messages.advice(), session.scene().lesson());
    let text = match (said.map(|said| &said.what), scene) {
        (
            advice @ (None | Some(Advice::Hint(_) | Advice::RightMove(_) | Advice::WrongMove(..))),
            Some(scene),
        ) => in_lesson(session, scene, advice),
        (Some(advice), _) => words(session, advice),
        (None, None) => Text::default(),
    };
    facts.flag("play", "data-advising", !text.is_empty());
    facts.state("advice", Content::Long(text.clone(), SHORT_ADVICE));
    facts.state("advice", Content::Announcement(text, said.map_or(0, |said| said.repeats)));
}

fn words(session: &Session, advice: &Advice) -> Text {
    let position = session.shown_round().position();
    match advice {
        Advice::Hint(hint) => hints::hint(position, hint),
        Advice::RightMove(mv) => hints::instruction(*mv),
        Advice::Board(board) => read_out(position, *board),
        Advice::Review(reviewing) => reviewing
            .review()
            .map_or_else(say::review_thinking, |it| review::words(session.listed_round().history, it)),
        Advice::Retrying(mistake) => {
            Text::sentences(&[Some(hints::wrong_move(position, mistake)), Some(hints::better(mistake))])
        }
        Advice::WrongMove(_, mistake) => {
            mistake.as_ref().map(|it| hints::wrong_move(position, it)).unwrap_or_default()
        }
        Advice::Shared { kind, copied, .. } => sharing::advice(session, *kind, *copied),
    }
}

fn in_lesson(session: &Session, scene: &LessonScene, advice: Option<&Advice>) -> Text {
    let (task, goal) = (say::lesson_task(scene.lesson(), scene.step()), scene.goal());
    let (position, other) = (session.shown_round().position(), !scene.learner());
    Text::sentences(&match (scene.state(), advice) {
        (LessonState::Done, _) => [Some(say::lesson_moral(scene.lesson())), None, None],
        (LessonState::Cheering, _) => [Some(say::goal_met(goal)), None, None],
        (_, Some(Advice::Hint(hint))) => {
            [Some(task), Some(hints::instruction(hint.mv)), hints::reason(hint, other)]
        }
        (_, Some(Advice::RightMove(mv))) => [Some(task), Some(hints::instruction(*mv)), None],
        (_, Some(Advice::WrongMove(mv, mistake))) => {
            let punished = mistake.as_ref().filter(|mistake| mistake.worth.percent() == 0);
            let lost_board = goal.lost_board(position, *mv).map(|reply| say::then_board(other, reply));
            match punished {
                Some(mistake) => [Some(hints::wrong_move(position, mistake)), lost_board, None],
                // Where the board shows no punishment, the task is the help.
                None => [Some(say::goal_missed(goal)), Some(lost_board.unwrap_or(task)), None],
            }
        }
        _ => [Some(task), None, None],
    })
}

/// Nine cells: the board's, a small board's, or the large board's.
fn read_out(position: &Position, small_board: Option<Cell>) -> Text {
    let holding = |mark: Option<Mark>| mark.map_or_else(say::cell_empty, Text::from);
    let state = |cell: Cell| match (position, small_board) {
        (Position::Small(position), _) => {
            let life = Life::of(position, cell).map(Life::words).unwrap_or_default();
            Text::list(Joint::Commas, vec![holding(position.mark_at(cell)), life])
        }
        (Position::Ultimate(position), Some(board)) => holding(position.mark_at(board, cell)),
        (Position::Ultimate(position), None) if position.playable().contains(cell) => say::board_in_play(),
        (Position::Ultimate(position), None) => {
            ending_of(position, cell).map_or_else(say::board_open, closed_words)
        }
    };
    let is_nested = matches!(position, Position::Ultimate(_));
    let title = is_nested.then(|| small_board.map_or_else(say::read_large_board, say::read_small_board));
    let cells = Cells::ALL.into_iter().map(|cell| say::read_cell(cell, state(cell)));
    Text::sentences(&[title, Some(Text::list(Joint::Sentences, cells.collect()))])
}
