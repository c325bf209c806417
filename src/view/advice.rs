//! What the player has asked to be told, and what a lesson asks of them.

use super::cell::{Life, closed_words};
use super::players::Sides;
use super::{Content, Facts, hints, review, sharing};
use crate::board::Group;
use crate::games::Position;
use crate::session::{Advice, LessonScene, LessonState, ReviewScene, Session};
use crate::words::{Joint, Namer, Text, say};

/// Longer advice is set smaller.
const SHORT_ADVICE: usize = 100;

pub fn describe(session: &Session, facts: &mut Facts) {
    let (text, said) = (text(session), session.messages().advice());
    facts.state("advice", Content::Long(text.shown(), SHORT_ADVICE));
    facts.state("advice", Content::Announcement(text, said.map_or(0, |said| said.repeats)));
}

pub fn text(session: &Session) -> Text {
    match (session.messages().advice_given(), session.scene().lesson()) {
        (
            advice @ (None | Some(Advice::Hint(_) | Advice::RightMove(_) | Advice::WrongMove(..))),
            Some(scene),
        ) => in_lesson(session, scene, advice),
        (Some(advice), _) => words(session, advice),
        (None, None) => session.scene().review().map(|scene| of_review(session, scene)).unwrap_or_default(),
    }
}

fn of_review(session: &Session, scene: &ReviewScene) -> Text {
    let Some(review) = scene.review() else { return say::review_thinking() };
    let words = review::words(session.listed_round().history, review, &Sides::of(session));
    // While another move is looked at, the board has nothing to point at.
    match review.index().filter(|_| scene.frame().is_none() && review.subject().is_some()) {
        Some(index) => Text::either(say::review_elsewhere(index as u32 + 1), words),
        None => words,
    }
}

fn words(session: &Session, advice: &Advice) -> Text {
    let (position, sides) = (session.shown_round().position(), &Sides::of(session));
    match advice {
        Advice::Hint(hint) => hints::hint(position, hint, sides),
        Advice::RightMove(mv) => hints::instruction(position, *mv),
        Advice::Board(board) => read_out(position, *board),
        Advice::Retrying(mistake) => Text::sentences(&[
            Some(hints::wrong_move(position, mistake, sides)),
            Some(hints::better(position, mistake)),
        ]),
        Advice::WrongMove(_, mistake) => {
            mistake.as_ref().map(|it| hints::wrong_move(position, it, sides)).unwrap_or_default()
        }
        Advice::Shared { kind, copied, .. } => sharing::advice(session, *kind, *copied),
    }
}

fn in_lesson(session: &Session, scene: &LessonScene, advice: Option<&Advice>) -> Text {
    let (task, goal) = (say::lesson_task(scene.lesson(), scene.step()), scene.goal());
    let (position, sides) = (session.shown_round().position(), &Sides::of(session));
    Text::sentences(&match (scene.state(), advice) {
        (LessonState::Done, _) => [Some(say::lesson_moral(scene.lesson())), None, None],
        (LessonState::Cheering, _) => [Some(say::goal_met(goal)), None, None],
        (_, Some(Advice::Hint(hint))) => {
            [Some(task), Some(hints::instruction(position, hint.mv)), hints::reason(position, hint, sides)]
        }
        (_, Some(Advice::RightMove(mv))) => [Some(task), Some(hints::instruction(position, *mv)), None],
        (_, Some(Advice::WrongMove(mv, mistake))) => {
            let punished = mistake.as_ref().filter(|mistake| mistake.worth.percent() == 0);
            let lost_group = goal.lost_group(position, *mv).map(|reply| {
                say::then_board(sides.name(!scene.learner()), Namer(position.geometry()).mv(reply))
            });
            match punished {
                Some(mistake) => [Some(hints::wrong_move(position, mistake, sides)), lost_group, None],
                // Where the board shows no punishment, the task is the help.
                None => [
                    Some(say::goal_missed(goal)),
                    hints::vanishing(position, *mv),
                    Some(lost_group.unwrap_or(task)),
                ],
            }
        }
        _ => [Some(task), None, None],
    })
}

/// The squares of one group, or of a board that has none, or else the groups.
fn read_out(position: &Position, group: Option<Group>) -> Text {
    let geometry = position.geometry();
    let of_square = |square| {
        let name = if group.is_some() {
            geometry.number_in_group(square).into()
        } else {
            Namer(geometry).square(square)
        };
        let holding = position.mark_at(square).map_or_else(say::cell_empty, Text::from);
        say::read_cell(name, Text::labels(&[Some(holding), Life::of(position, square).map(Life::words)]))
    };
    let of_group = |group: Group| {
        let open = if position.is_playable(group) { say::board_in_play } else { say::board_open };
        say::read_cell(group.number().into(), position.group_ending(group).map_or_else(open, closed_words))
    };
    let (title, parts) = match group {
        None if geometry.group_side.is_some() => {
            (Some(say::read_large_board()), geometry.groups().map(of_group).collect())
        }
        _ => (group.map(say::read_small_board), geometry.members(group).into_iter().map(of_square).collect()),
    };
    Text::sentences(&[title, Some(Text::list(Joint::Sentences, parts))])
}
