//! What the player has asked to be told, and what a lesson asks of them.

use super::players::Sides;
use super::{Content, Facts, hints, reading_out, review, sharing};
use crate::lesson::Failure;
use crate::session::{Advice, LessonScene, LessonState, Session};
use crate::words::{Namer, Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let (text, said) = (text(session), session.messages().advice());
    facts.state("advice", Content::Announcement(text, said.map_or(0, |said| said.repeats)));
}

pub fn text(session: &Session) -> Text {
    let (scene, advice) = (session.scene(), session.messages().advice_given());
    match (advice, scene.lesson(), scene.analysis().zip(scene.walkthrough())) {
        (None | Some(Advice::Hint(_) | Advice::RightMove(_) | Advice::WrongMove(..)), Some(lesson), _) => {
            in_lesson(session, lesson, advice)
        }
        (None | Some(Advice::RightMove(_)), _, Some((analysis, walkthrough))) => {
            review::words(session, analysis, walkthrough)
        }
        _ => advice.map(|advice| words(session, advice)).unwrap_or_default(),
    }
}

fn words(session: &Session, advice: &Advice) -> Text {
    let (position, sides) = (session.shown_round().position(), &Sides::of(session));
    match advice {
        Advice::Hint(hint) => hints::hint(position, hint, sides),
        Advice::RightMove(mv) => hints::instruction(position, *mv),
        Advice::Board(around) => reading_out::words(position, *around),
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
        (_, Some(&Advice::WrongMove(mv, ref mistake))) => {
            let other = sides.name(!scene.learner());
            let failure = match (
                mistake.as_ref().filter(|it| it.assessment.percent() == 0),
                goal.failure(position, mv),
            ) {
                (Some(mistake), _) => hints::wrong_move(position, mistake, sides),
                (_, Some(Failure::Allows(consequence))) => {
                    hints::consequence(position, mv, &consequence, sides)
                }
                (_, Some(Failure::Reply(reply))) => Text::sentences(&[
                    Some(say::goal_missed(goal)),
                    Some(say::then_answers(other, Namer(position.geometry()).mv(reply))),
                ]),
                _ => Text::sentences(&[Some(say::goal_missed(goal)), hints::vanishing(position, mv)]),
            };
            [Some(failure), Some(task), None]
        }
        _ => [Some(task), None, None],
    })
}
