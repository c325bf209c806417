//! A round's review: its words, its status, its chart and its controls.

use super::drawing::Drawing;
use super::narration::Account;
use super::players::who;
use super::status_text::StatusText;
use super::{Facts, hints};
use crate::board::Mark;
use crate::coach::{Conclusion, Evaluations, Missed, Review};
use crate::named::Named;
use crate::play::MoveHistory;
use crate::session::{Action, Session};
use crate::words::{Joint, Namer, Text, say};
use std::fmt::Write;

/// Room above and below the chart's line, in points of chance.
const MARGIN: u32 = 10;

pub fn words(history: &MoveHistory, review: &Review) -> Text {
    let (mover, names) = (|index: usize| history.position_at(index).turn(), Namer(history.geometry()));
    let mut sentences = match &review.conclusion {
        Conclusion::EndedEarly { best, .. } => {
            vec![best.winner().map_or_else(say::review_early_draw, say::review_early_win)]
        }
        Conclusion::Flawless => vec![say::review_flawless()],
        Conclusion::LostFromStart { winner } => vec![say::review_lost_from_start(*winner)],
        Conclusion::Steady => vec![say::review_steady()],
        conclusion @ (Conclusion::Decided { index, mistake } | Conclusion::Swing { index, mistake }) => {
            let opening = match conclusion {
                Conclusion::Swing { .. } => say::review_swing,
                _ if mistake.worth.percent() == 0 => say::review_lost,
                _ => say::review_slipped,
            };
            let consequence = hints::consequence(history.position_at(*index), mistake);
            vec![
                opening(*index as u32 + 1, mover(*index), names.mv(mistake.mv)),
                consequence,
                hints::better(history.position_at(*index), mistake),
            ]
        }
    };
    // What the verdict has explained already is not said twice.
    let explained = review.index().filter(|_| sentences.len() > 1);
    let told = |missed: Option<Missed>, sentence: fn(u32, Mark, _) -> Text| {
        missed.map(|Missed { index, mv, .. }| (index, sentence(index as u32 + 1, mover(index), names.mv(mv))))
    };
    let (win, block) = (
        told(review.missed_win, say::review_missed_win),
        told(review.missed_block, say::review_missed_block),
    );
    // They come in the order of the moves, and a missed win says all about its move.
    let misses = match (&win, &block) {
        (Some((won, _)), Some((blocked, _))) if won == blocked => [win, None],
        (Some((won, _)), Some((blocked, _))) if won < blocked => [win, block],
        _ => [block, win],
    };
    sentences.extend(
        misses.into_iter().flatten().filter(|&(index, _)| Some(index) != explained).map(|(_, text)| text),
    );
    Text::list(Joint::Sentences, sentences)
}

/// While the board shows a frame of the demonstration.
pub(super) fn status(session: &Session, frame: usize, mut account: Account) -> StatusText {
    let (round, listed) = (session.shown_round(), session.listed_round());
    let names = Namer(round.history.geometry());
    let headline = match round.last_move() {
        _ if frame == 0 => say::review_before(round.shown() as u32 + 1),
        Some((before, mv)) if round.shown() > listed.shown() => {
            account.step = say::review_could_play(before.turn(), names.mv(mv));
            say::review_follows()
        }
        _ => say::review_played(round.shown() as u32),
    };
    let Drawing { side, threats, better, .. } = Drawing::of(session);
    let cells = names.all(threats);
    let threats = side.filter(|_| !threats.is_empty()).map(|side| say::review_threats(side, cells));
    let told = (frame > 0).then(|| account.in_full());
    // How the round really ended is said as the demonstration begins, and where it comes to rest.
    let result = listed.history.ending().filter(|_| frame == 0 || !round.looks_back()).map(|ending| {
        ending.winner().map_or_else(say::review_drawn, |winner| say::review_won(who(session, winner)))
    });
    let step = (frame > 0).then_some(account.step);
    let aside = Text::sentences(&[step, threats.clone(), (!better.is_empty()).then(say::review_better)]);
    StatusText { narration: Text::sentences(&[told, threats, result]), headline, aside }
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
