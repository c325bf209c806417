//! The buttons that lead on from the board, and which of them are in the row under it.

use super::cell::parity;
use super::players::name;
use super::{Content, Facts, tools};
use crate::board::MoveKind;
use crate::named::Named;
use crate::play::Seat;
use crate::prelude::*;
use crate::session::{Action, LessonState, Phase, PuzzleState, Screen, Session, Source, Walkthrough};
use crate::words::{Text, say};

/// These keep their places, and are only disabled.
const FIXED: [Action; 8] = [
    Action::Undo,
    Action::Redo,
    Action::Rematch,
    Action::NewMatch,
    Action::Resign,
    Action::Share,
    Action::Explore,
    Action::ShowStart,
];

/// These are there only while they apply.
const PASSING: [Action; 23] = [
    Action::Keep,
    Action::Swap,
    Action::AddTwo,
    Action::PuzzleHard,
    Action::Review,
    Action::Return,
    Action::Confirm,
    Action::Decline,
    Action::CopyInvitation,
    Action::ShareInvitation,
    Action::LessonOn,
    Action::OfferDraw,
    Action::AcceptDraw,
    Action::DeclineDraw,
    Action::Retry,
    Action::PreviousMatch,
    Action::DownloadDamaged,
    Action::TakeImportBack,
    Action::PuzzleShare,
    Action::PuzzleExit,
    Action::LessonExit,
    Action::ExploreExit,
    Action::ExploreStep,
];

/// Those that can be the one main button, most pressing first.
const MAIN: [Action; 13] = [
    Action::Confirm,
    Action::ShareInvitation,
    Action::LessonOn,
    Action::AcceptDraw,
    Action::Retry,
    Action::NextMoment,
    Action::Return,
    Action::PuzzleShare,
    Action::ExploreStep,
    Action::Share,
    Action::Rematch,
    Action::PuzzleNext,
    Action::LessonNext,
];

/// Those that are at home in the row under the board.
const IN_ROW: [Action; 14] = [
    Action::Keep,
    Action::Swap,
    Action::AddTwo,
    Action::PuzzleHard,
    Action::CopyInvitation,
    Action::ShareInvitation,
    Action::LessonOn,
    Action::DeclineDraw,
    Action::AcceptDraw,
    Action::Return,
    Action::ExploreStep,
    Action::Review,
    Action::Retry,
    Action::PuzzleShare,
];

/// That row holds at most so many buttons.
const ROW_LENGTH: usize = 3;

/// A button calls someone with a longer name by their mark.
const NAME_ON_BUTTON: usize = 12;

/// A button that waits at its home, and comes out under the board when it is a likely next step.
struct Mover {
    action: Action,
    home: &'static str,
    label: Text,
    out: bool,
    /// It is what the player most likely wants.
    pressing: bool,
}

pub fn describe(session: &Session, facts: &mut Facts) {
    FIXED.iter().for_each(|&action| facts.enable(action.id(), session.allows(action)));
    PASSING.iter().for_each(|&action| facts.show(action.id(), is_shown(session, action)));
    facts.show("history", session.scene().shows_history());
    let (is_match, is_daily) =
        (session.scene().is_match(), session.scene().puzzle_source().and_then(Source::day).is_some());
    let can_embed = is_match || is_daily || session.allows(Action::ExploreExit);
    for (id, shown) in [
        ("resign", is_match),
        ("rematch", is_match || session.allows(Action::Rematch)),
        ("new-match", session.scene().analysis().is_none()),
        ("explore", session.scene().analysis().is_none() || session.allows(Action::Explore)),
        ("copy-game", is_match),
        ("copy-daily", is_daily),
        ("addresses", can_embed),
    ] {
        facts.show(id, shown);
    }

    let mut movers = movers(session);
    fit_in_row(session, &mut movers);
    let is_pressing = |&action: &Action| match movers.iter().find(|mover| mover.action == action) {
        Some(mover) => mover.out && mover.pressing,
        None => is_shown(session, action),
    };
    let main = match session.screen() {
        Screen::Play => MAIN.into_iter().find(is_pressing),
        screen => (screen == Screen::Learn).then_some(Action::LessonNext),
    };
    MAIN.iter().for_each(|&action| facts.flag(action.id(), "data-main", Some(action) == main));
    let is_taken = main.is_some_and(|main| main != Action::Confirm) || is_shown(session, Action::Keep);
    tools::describe(session, is_taken, facts);
    for Mover { action, home, label, out, .. } in movers {
        facts.text(action.id(), label);
        facts.state(
            action.id(),
            Content::Parent(if out && session.screen() == Screen::Play { "actions" } else { home }),
        );
    }
    let after_end = session.messages().refusal().filter(|said| said.what.is_after_end());
    facts.attribute("row", "data-pointed", after_end.map(|said| parity(said.repeats)));
    let (label, home) = match session.store().has_just_imported() {
        true => (say::take_back_import(), "kept-actions"),
        false => (say::bring_back(), "match-actions"),
    };
    facts.text("previous-match", label);
    facts.state("previous-match", Content::Parent(home));
    describe_proposals(session, facts);
    facts.text("review", if is_match { say::review() } else { say::review_game() });
    let position = session.shown_round().position();
    let geometry = position.geometry();
    let example = match position.move_kind() {
        _ if geometry.is_paper() => geometry.name(geometry.centre()).into(),
        _ if geometry.group_side.is_some() => say::entry_nested(),
        MoveKind::Place => say::entry_place(),
        MoveKind::PlaceThree => say::entry_three(),
        MoveKind::Slide => say::entry_slide(),
    };
    facts.attribute("move", "placeholder", Some(example));
    facts.attribute("move", "inputmode", Some(if geometry.is_paper() { "text" } else { "numeric" }));
}

fn is_shown(session: &Session, action: Action) -> bool {
    session.allows(action)
        && match action {
            Action::Review => !session.allows(Action::Return) && !session.allows(Action::Confirm),
            // Until someone plays, the button that brings back the last match does this.
            Action::TakeImportBack => !session.store().has_just_imported(),
            Action::ExploreStep => {
                !session.allows(Action::Confirm) && session.scene().walkthrough().is_none()
            }
            // The friend chooses, or a draw is answered first.
            Action::Keep | Action::Swap | Action::AddTwo => {
                !(session.is_by_message() && has_news_to_send(session) || session.allows(Action::AcceptDraw))
            }
            Action::Retry => !session.allows(Action::Confirm),
            _ => true,
        }
}

/// Those for which the row has no room stay at home, the least pressing first.
fn fit_in_row(session: &Session, movers: &mut [Mover]) {
    // The analysis board has its arrows there, and a review one more button.
    let own = usize::from(session.scene().analysis().is_some())
        + usize::from(session.scene().walkthrough().is_some_and(Walkthrough::is_asking));
    let taken = own + IN_ROW.iter().filter(|&&action| is_shown(session, action)).count();
    let (pressing, others): (Vec<_>, Vec<_>) =
        movers.iter_mut().filter(|mover| mover.out).partition(|mover| mover.pressing);
    pressing
        .into_iter()
        .chain(others)
        .skip(ROW_LENGTH.saturating_sub(taken))
        .for_each(|mover| mover.out = false);
}

fn movers(session: &Session) -> [Mover; 4] {
    let scene = session.scene();
    let (present, history) = (session.present(), session.present().history());
    let busy = session.allows(Action::Return) || session.allows(Action::AcceptDraw);
    let own_news = has_news_to_send(session);
    let solved = scene.puzzle().is_some_and(|scene| scene.state() == PuzzleState::Solved);
    let source = scene.puzzle().map(|puzzle| puzzle.source());
    let has_run_out = source == Some(Source::Mistakes) && !session.allows(Action::Mistakes);
    let in_practice = source.is_some_and(Source::is_practice) && !has_run_out;
    let mover = |action, home, label, out, pressing| Mover { action, home, label, out, pressing };
    let rematch = match (history.is_over(), present.winner()) {
        (false, _) if scene.analysis().is_some() => say::to_next_round(),
        (false, _) if present.is_at_stake() => say::resign_and_restart(),
        (false, _) => say::restart_round(),
        (true, None) => say::play_again(),
        (true, Some(_)) => say::new_match(),
    };
    let puzzle = match scene.puzzle() {
        None => say::puzzle_practise(),
        Some(_) if in_practice => say::puzzle_next(),
        Some(_) => say::puzzle_more(),
    };
    let lesson = if session.profile().lessons.is_empty() { say::lesson_start() } else { say::lesson_next() };
    let lesson_done = scene.lesson().is_some_and(|scene| scene.state() == LessonState::Done);
    let course_done = lesson_done && session.profile().has_done_course();
    [
        mover(
            Action::Rematch,
            "match-actions",
            rematch,
            session.allows(Action::Rematch)
                && scene.walkthrough().map_or(history.is_over() && scene.is_match(), |it| {
                    it.is_complete() && !it.has_next() && it.phase() != Phase::Asking
                }),
            true,
        ),
        mover(
            Action::Share,
            "share-actions",
            if own_news { say::send_move() } else { say::share_round() },
            session.is_by_message() && (own_news || !busy && history.is_over()),
            own_news,
        ),
        mover(
            Action::PuzzleNext,
            "puzzle-actions",
            puzzle,
            in_practice || solved || course_done,
            solved || course_done,
        ),
        mover(Action::LessonNext, "lesson-actions", lesson, lesson_done && !course_done, true),
    ]
}

/// Whether the last thing that happened between two people was done at this screen.
fn has_news_to_send(session: &Session) -> bool {
    let (present, history) = (session.present(), session.present().history());
    let actor = match (present.moves.offer(), history.last_actor()) {
        (Some(offer), _) => Some(if offer.declined { !offer.by } else { offer.by }),
        // A round that the friend begins is news to them too.
        (None, _) if history.steps_by_players() == 0 => return present.is_for_friend_to_start(),
        // A turn may take several steps.
        (None, last) if !history.is_over() && last == Some(history.turn()) => return false,
        (None, last) => last,
    };
    let is_own = |mark| present.seat(present.player_of(mark)) == Seat::Person;
    present.computer().is_none() && actor.is_none_or(is_own)
}

/// Between two people at one screen, these buttons say whom they speak for.
fn describe_proposals(session: &Session, facts: &mut Facts) {
    let present = session.present();
    let (mark, player) = (present.proposer(), present.player_of(present.proposer()));
    let is_long = present.name(player).is_some_and(|name| name.chars().count() > NAME_ON_BUTTON);
    let proposer =
        present.sole_player().is_none().then(|| if is_long { mark.into() } else { name(present, player) });
    facts.text(
        "new-match",
        if present.is_at_stake() { say::resign_and_new_match() } else { say::new_match() },
    );
    facts.text("resign", proposer.clone().map_or_else(say::resign, say::resign_as));
    facts.text("offer-draw", proposer.map_or_else(say::offer_draw, say::offer_draw_as));
}
