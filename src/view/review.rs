//! A review's moment: its words, its status and its drawing.

use super::drawing::Drawing;
use super::hints;
use super::narration::Account;
use super::players::Sides;
use super::status_text::StatusText;
use crate::board::{Mark, Squares};
use crate::coach::{Consequence, Hint, KeyMoment, Mistake, MomentKind, Review};
use crate::games::{Assessment, Outcome, Position};
use crate::prelude::*;
use crate::session::{Advice, AnalysisScene, Phase, Session, Walkthrough};
use crate::words::{Namer, Text, say};

/// The review's moment, if the board shows it: its move and what came of that, or its question.
fn at_hand<'a>(analysis: &AnalysisScene, walkthrough: &'a Walkthrough) -> Option<&'a KeyMoment> {
    let moment = walkthrough.moment()?;
    let is_told = matches!(walkthrough.phase(), Phase::Told { .. })
        && analysis.line()[..=analysis.ply()].get(moment.index + 1).copied() == walkthrough.subject();
    (is_told || walkthrough.is_asked_at(analysis.node())).then_some(moment)
}

pub fn words(session: &Session, analysis: &AnalysisScene, walkthrough: &Walkthrough) -> Text {
    let (review, sides) = (walkthrough.review(), &Sides::of(session));
    let Some(moment) = at_hand(analysis, walkthrough) else {
        return match walkthrough.moment() {
            Some(moment) => say::review_elsewhere(moment.index as u32 + 1),
            None if !walkthrough.is_complete() => Text::default(),
            None => steady(review),
        };
    };
    let (position, KeyMoment { index, kind, mistake }) = (&review.positions[moment.index], moment);
    let (number, who) = (*index as u32 + 1, sides.who(position.turn()));
    match (walkthrough.phase(), kind) {
        (Phase::Told { .. }, _) => {
            let line = last_line(session, review, moment).map(|line| Namer(position.geometry()).line(line));
            Text::sentences(&[Some(told(position, moment, sides)), line.map(say::review_last_line)])
        }
        (Phase::Answered(_), _) => {
            let (names, idea) = (Namer(position.geometry()), idea(session, position, moment));
            let [first, second] = match (kind, &idea) {
                (MomentKind::BestMove, _) => {
                    [Some(say::review_found(number, who, names.mv(mistake.mv))), None]
                }
                (_, Some(hint)) => [
                    Some(hints::better(position, &Mistake { better: vec![hint.mv], ..mistake.clone() })),
                    None,
                ],
                (_, None) => [
                    Some(hints::wrong_move(position, mistake, sides)),
                    Some(hints::better(position, mistake)),
                ],
            };
            Text::sentences(&[first, second.or_else(|| hints::reason(position, &idea?, sides))])
        }
        (_, MomentKind::BestMove) => Text::sentences(&[
            (walkthrough.current() == 0).then(|| steady(review)),
            Some(say::review_hard_move(number, who)),
        ]),
        _ => say::review_asks(number, who, Namer(position.geometry()).mv(mistake.mv)),
    }
}

/// Whether the position on the board came up in the game.
fn is_real(session: &Session, review: &Review) -> bool {
    let round = session.shown_round();
    review.positions.get(round.shown()) == Some(round.position())
}

/// The line that ended a lost game, unless the drawing of the deciding move tells enough.
fn last_line(session: &Session, review: &Review, moment: &KeyMoment) -> Option<Squares> {
    let line = *review
        .last()
        .deciding_lines()
        .first()
        .filter(|_| moment.kind == MomentKind::Decided && is_real(session, review))?;
    let is_small = review.last().game().rules().is_solvable;
    let tells = |drawn: &Squares| is_small || 2 * (*drawn & line).len() > line.len();
    (!Drawing::of_mistake(&moment.mistake, Mark::X).lines.iter().any(tells)).then_some(line)
}

/// The idea of the move that answers a question, unless the mistake has an idea of its own to show.
fn idea(session: &Session, position: &Position, moment: &KeyMoment) -> Option<Hint> {
    let Mistake { mv, assessment, consequence, better, best } = &moment.mistake;
    let (moves, assessment) = match (moment.kind, consequence) {
        (MomentKind::BestMove, _) => (core::slice::from_ref(mv), assessment),
        (MomentKind::MissedWin, _) | (_, Consequence::Estimate(_) | Consequence::LossIn(_)) => {
            (&better[..], best)
        }
        _ => return None,
    };
    Hint::among(position, moves, *assessment, session.evaluations())
}

/// For a game without a mistake to show.
fn steady(review: &Review) -> Text {
    match review.reader {
        Some(_) => say::review_own_steady(),
        None if review.positions[0].game().rules().is_solvable => say::review_flawless(),
        None => say::review_steady(),
    }
}

/// What a moment's move did, without the better one. `position` is the one before it.
pub fn told(position: &Position, KeyMoment { index, kind, mistake }: &KeyMoment, sides: &Sides) -> Text {
    let (side, Mistake { assessment, best, .. }) = (position.turn(), mistake);
    let sentence = match (*kind, best.percent(), assessment.percent()) {
        (MomentKind::EndedEarly(left), ..) => {
            return match left.proven().map(|value| value.outcome) {
                Some(Outcome::Win) => say::review_early_win(sides.who(side)),
                Some(_) => say::review_early_draw(),
                None => say::review_early_chance(left.percent().into()),
            };
        }
        (_, 0, _) => say::review_lost_anyway,
        (.., 0) => say::review_lost,
        (_, 100, _) if assessment.proven().is_some() => say::review_slipped,
        (MomentKind::Decided, 20.., _) if mistake.cost() >= 10 => say::review_decided,
        (MomentKind::Decided, 20.., _) => say::review_last_chance,
        _ => say::review_swing,
    };
    Text::sentences(&[
        Some(sentence(*index as u32 + 1, sides.who(side), Namer(position.geometry()).mv(mistake.mv))),
        Some(hints::consequence(position, mistake.mv, &mistake.consequence, sides)),
    ])
}

pub(super) fn status(session: &Session, analysis: &AnalysisScene, walkthrough: &Walkthrough) -> StatusText {
    let (round, sides, moment) = (session.shown_round(), Sides::of(session), at_hand(analysis, walkthrough));
    let is_real = is_real(session, walkthrough.review());
    let was_wrong = matches!(session.messages().advice_given(), Some(Advice::WrongMove(..)));
    let (phase, kind) = (moment.map(|_| walkthrough.phase()), moment.map(|moment| moment.kind));
    let headline = match (phase, kind) {
        _ if walkthrough.moment().is_none() && !walkthrough.is_complete() => say::review_thinking(),
        (Some(Phase::Asking), _) if was_wrong => say::puzzle_try_again(),
        (Some(Phase::Answered(Some(_))), _) => say::lesson_right(),
        (Some(Phase::Answered(None)), _) => say::review_answer(),
        (Some(Phase::Asking | Phase::Trying(_)), Some(MomentKind::BestMove)) => say::find_best(),
        (Some(Phase::Asking | Phase::Trying(_)), Some(MomentKind::MissedWin)) => say::find_win(),
        (Some(Phase::Asking | Phase::Trying(_)), Some(MomentKind::Hastened)) => say::find_defence(),
        (Some(Phase::Asking | Phase::Trying(_)), _) => say::find_better_move(),
        _ if !is_real => say::review_follows(),
        _ => say::review_played(round.shown() as u32),
    };
    let is_question = !matches!(phase, None | Some(Phase::Told { .. }));
    let change = moment.filter(|_| !is_question).and_then(|moment| chances(&moment.mistake, moment.kind));
    let result = round.ending().filter(|_| is_real).map(|ending| {
        ending.winner().map_or_else(say::review_drawn, |winner| say::review_won(sides.who(winner)))
    });
    let Drawing { side, threats, .. } = Drawing::of(session);
    let is_at_subject = walkthrough.subject() == Some(analysis.node());
    let threats = side
        .filter(|_| !threats.is_empty() && !is_at_subject && !is_question)
        .map(|side| say::review_threats(sides.who(side), Namer(round.history.geometry()).all(threats)));
    let step = match is_question {
        true => say::puzzle_side(round.position().turn()),
        false => Account::of(session).in_full(),
    };
    let once = change.filter(|_| is_at_subject);
    let aside = if is_question { Some(step.clone()) } else { result.clone().or(once.clone()) };
    StatusText {
        narration: Text::sentences(&[Some(step), threats, result, once]),
        headline,
        aside: aside.unwrap_or_default(),
    }
}

/// Before a move and after it, where the engine could only estimate either.
fn chances(Mistake { best, assessment, .. }: &Mistake, kind: MomentKind) -> Option<Text> {
    let is_estimate = [best, assessment].iter().any(|it| matches!(it, Assessment::Estimate(_)));
    (is_estimate && best != assessment && !matches!(kind, MomentKind::EndedEarly(_)))
        .then(|| say::review_chances(best.percent().into(), assessment.percent().into()))
}

pub(super) fn drawing(
    session: &Session,
    analysis: &AnalysisScene,
    walkthrough: &Walkthrough,
) -> Option<Drawing> {
    let moment @ KeyMoment { index, kind, mistake } = at_hand(analysis, walkthrough)?;
    let (position, round) = (&walkthrough.review().positions[*index], session.shown_round());
    Some(match (walkthrough.phase(), kind) {
        (_, MomentKind::EndedEarly(_)) => Drawing::default(),
        (Phase::Told { .. }, _) => {
            let (mut drawing, played) =
                (Drawing::of_mistake(mistake, position.turn()), round.shown() - index);
            let ghosts = drawing.ghosts.iter().map(|&(mv, _)| mv);
            // What it allowed stays in view for as long as play goes that way.
            if !ghosts.zip(round.history.moves().skip(*index)).all(|(ghost, (_, mv))| ghost == mv) {
                drawing = Drawing { mistake: drawing.mistake, ..Drawing::default() };
            }
            drawing.ghosts.drain(..played.min(drawing.ghosts.len()));
            // A short attack is numbered. Of a long one, only the marks in its lines are shown.
            let in_lines: Squares = drawing.lines.iter().copied().collect();
            match drawing.ghosts.len() {
                9.. => drawing.ghosts.retain(|(mv, _)| in_lines.meets(mv.arrivals())),
                count => drawing.is_line = count > 2,
            }
            if played > 1 {
                let threats = Drawing::wins_of(!position.turn(), round.position());
                (drawing.side, drawing.threats) = (Some(!position.turn()), threats.threats);
                drawing.lines.extend(threats.lines);
            }
            let review = walkthrough.review();
            let is_over = round.position().ending().is_some();
            if let Some(line) = last_line(session, review, moment).filter(|_| !is_over) {
                // A line of groups cannot be drawn together with a line of cells.
                drawing.lines.retain(|_| position.geometry().is_paper());
                drawing.lines.push(line);
                drawing.side = Some(!review.last().turn());
            }
            drawing
        }
        (Phase::Answered(found), _) => {
            let (mut drawing, better) = match idea(session, position, moment) {
                Some(hint) => (Drawing::of_hint(&hint, position.turn()), vec![hint.mv]),
                None => (Drawing::of_mistake(mistake, position.turn()), hints::shown_better(mistake)),
            };
            (drawing.better, drawing.mistake) =
                (better, Some(mistake.mv).filter(|_| *kind != MomentKind::BestMove));
            drawing.better.extend(found);
            drawing
        }
        (_, MomentKind::BestMove) => Drawing::default(),
        _ => Drawing::tried(mistake.mv, position.turn()),
    })
}
