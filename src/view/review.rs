//! A round's review: its words, its status, its chart and its controls.

use super::drawing::Drawing;
use super::narration::Account;
use super::players::Sides;
use super::status_text::StatusText;
use super::{Facts, hints};
use crate::board::Mark;
use crate::coach::{Accuracy, Conclusion, Evaluations, Missed, Review, Subject};
use crate::named::Named;
use crate::play::MoveHistory;
use crate::session::{Action, Session};
use crate::words::{Joint, Namer, Text, Who, say};
use std::fmt::Write;

/// Room above and below the chart's line, in points of chance.
const MARGIN: u32 = 10;

pub fn words(history: &MoveHistory, review: &Review, sides: &Sides) -> Text {
    let names = Namer(history.geometry());
    let about = |sentence: fn(u32, Who, Text) -> Text, index: usize, mv| {
        sentence(index as u32 + 1, sides.who(history.position_at(index).turn()), names.mv(mv))
    };
    let mut sentences = match &review.conclusion {
        Conclusion::EndedEarly { best, .. } => {
            vec![
                best.winner()
                    .map_or_else(say::review_early_draw, |mark| say::review_early_win(sides.who(mark))),
            ]
        }
        Conclusion::Flawless => vec![say::review_flawless()],
        Conclusion::LostFromStart { winner } => vec![say::review_lost_from_start(sides.who(*winner))],
        Conclusion::Steady => vec![say::review_steady()],
        conclusion @ (Conclusion::Decided { index, mistake } | Conclusion::Swing { index, mistake }) => {
            let opening = match conclusion {
                _ if mistake.worth.percent() == 0 => say::review_lost,
                Conclusion::Swing { .. } => say::review_swing,
                _ => say::review_slipped,
            };
            let position = history.position_at(*index);
            vec![
                about(opening, *index, mistake.mv),
                hints::consequence(position, mistake, sides),
                hints::better(position, mistake),
            ]
        }
    };
    // They come in the order of the moves, and a missed win says all about its move.
    let mut misses = vec![
        (review.missed_win, say::review_missed_win as fn(_, _, _) -> _),
        (review.missed_block, say::review_missed_block),
    ];
    misses.sort_by_key(|(missed, _)| missed.map(|it| it.index));
    misses.dedup_by_key(|(missed, _)| missed.map(|it| it.index));
    for (missed, sentence) in misses {
        let Some(missed @ Missed { index, mv, .. }) = missed else { continue };
        match review.subject() {
            Some(Subject::Mistake(_)) if review.index() == Some(index) => {}
            Some(Subject::Missed(shown)) if shown == missed => sentences.push(about(sentence, index, mv)),
            _ => sentences.push(about(sentence, index, mv).only_spoken()),
        }
    }
    Text::list(Joint::Sentences, sentences)
}

/// While the board shows a frame of the demonstration.
pub(super) fn status(session: &Session, frame: usize, mut account: Account) -> StatusText {
    let (round, listed) = (session.shown_round(), session.listed_round());
    let (names, sides) = (Namer(round.history.geometry()), Sides::of(session));
    let headline = match round.last_move() {
        _ if frame == 0 => say::review_before(round.shown() as u32 + 1),
        Some((before, mv)) if round.shown() > listed.shown() => {
            account.step = say::review_could_play(sides.name(before.turn()), names.mv(mv));
            say::review_follows()
        }
        _ => say::review_played(round.shown() as u32),
    };
    let Drawing { side, threats, .. } = Drawing::of(session);
    let cells = names.all(threats);
    let threats =
        side.filter(|_| !threats.is_empty()).map(|side| say::review_threats(sides.who(side), cells));
    let told = (frame > 0).then(|| account.in_full());
    // How the round really ended is said as the demonstration begins, and where it comes to rest.
    let result = listed.history.ending().filter(|_| frame == 0 || !round.looks_back()).map(|ending| {
        ending.winner().map_or_else(say::review_drawn, |winner| say::review_won(sides.who(winner)))
    });
    let accuracy = accuracy(session).filter(|_| frame == 0);
    let aside = accuracy.clone().or(threats.clone()).unwrap_or_default();
    StatusText { narration: Text::sentences(&[told, threats, result, accuracy]), headline, aside }
}

/// During a review: the reader's, or both sides' where there is no one reader.
pub(super) fn accuracy(session: &Session) -> Option<Text> {
    session.scene().review()?.review()?;
    let percent =
        |side| Accuracy::of(session.listed_round().history.moves(), side, session.evaluations())?.percent();
    match session.distant_side() {
        Some(other) => percent(!other).map(say::own_accuracy),
        None => Some(say::both_accuracies(percent(Mark::X)?, percent(Mark::O)?)),
    }
}

pub fn describe(session: &Session, facts: &mut Facts) {
    let (reviewing, listed, evaluations) =
        (session.scene().review(), session.listed_round(), session.evaluations());
    let (ready, positions) = (reviewing.is_some_and(|it| it.review().is_some()), listed.history.positions());
    let evaluated = || positions.iter().filter(|position| evaluations.report(position).is_some()).count();
    facts.show("review-box", reviewing.is_some());
    facts.show("chart", ready);
    facts
        .progress("review-progress", (reviewing.is_some() && !ready).then(|| (evaluated(), positions.len())));
    facts.attribute(
        "plot",
        "viewBox",
        ready.then(|| format!("0 0 {} {}", positions.len(), 100 + 2 * MARGIN)),
    );
    facts.attribute("plot-line", "d", ready.then(|| plot(listed.history, evaluations)));
    facts.attribute("plot-now", "d", ready.then(|| format!("M{}.5 0V{}", listed.shown(), 100 + 2 * MARGIN)));
    for action in [Action::ReviewBack, Action::ReviewOn, Action::ReviewPlay] {
        facts.enable(action.id(), session.allows(action));
    }
    facts.switch("review-play", "aria-pressed", reviewing.is_some_and(|it| it.is_playing()));
}

/// An SVG path of X's chances, one unit a move: high while X stands to win, low while O does.
fn plot(history: &MoveHistory, evaluations: &Evaluations) -> String {
    let heights: Vec<u32> = history
        .positions()
        .iter()
        .filter_map(|position| {
            let percent = u32::from(evaluations.report(position)?.worth().percent());
            Some(MARGIN + if position.turn() == Mark::X { 100 - percent } else { percent })
        })
        .collect();
    let mut path = String::from("M");
    for (moves, height) in heights.iter().enumerate() {
        // A level stretch needs only its ends.
        let neighbours =
            [moves.checked_sub(1).and_then(|before| heights.get(before)), heights.get(moves + 1)];
        if neighbours != [Some(height); 2] {
            let _ = write!(path, " {moves}.5 {height}");
        }
    }
    path
}
