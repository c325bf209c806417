//! What the player has asked to be told, and what a lesson asks of them.

use super::players::Sides;
use super::{Content, Facts, hints, reading_out, review, sharing};
use crate::session::{Advice, LessonScene, LessonState, ReviewScene, Session};
use crate::words::{Namer, Text, say};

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
        Advice::Board(around) => reading_out::words(position, *around),
        Advice::Retrying(mistake) => Text::sentences(&[
            Some(hints::wrong_move(position, mistake, sides)),
            Some(hints::better(position, mistake)),
        ]),
        Advice::WrongMove(_, mistake) => {
            mistake.as_ref().map(|it| hints::wrong_move(position, it, sides)).unwrap_or_default()
        }
        Advice::SlowMove(mv) => say::wins_more_slowly(Namer(position.geometry()).mv(*mv)),
        Advice::RefutedMove(mv, reply) => hints::refuted_move(position, *mv, *reply, sides),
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
