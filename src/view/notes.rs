//! The notes over the board: trouble, one suggestion and the rules, and which of all notes a phone has room for.

use super::{Content, Facts, Item, advice, connection, puzzles, refusals};
use crate::games::Game;
use crate::lesson::Lesson;
use crate::live::Outdated;
use crate::named::Named;
use crate::play::Seat;
use crate::record::Trouble;
use crate::session::{Action, Advice, Session, Suggestion, Task};
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    describe_trouble(session, facts);
    let (suggestion, shows_rules) = (session.suggestion(), session.shows_rules());
    describe_suggestion(session, suggestion, facts);

    let game = session.shown_round().history.game();
    let rules = say::rules(game).map(|rule| Item::new("rule-template", |slots| slots.text("rule", rule)));
    facts.show("rules", game != Game::Classic);
    facts.text("goal", say::pitch(game));
    facts.items("guide", rules.clone());
    facts.show("rules-note", shows_rules);
    facts.items("rules-note", rules);
    let note = most_pressing(session, suggestion.is_some(), shows_rules);
    facts.attribute("play", "data-note", note);
    facts.state("switch-side", Content::Parent(if note.is_some() { "match-actions" } else { "live-note" }));
}

fn most_pressing(session: &Session, suggests: bool, shows_rules: bool) -> Option<&'static str> {
    let has_news_of_friend =
        session.room().is_some_and(|room| !connection::is_well(session, room) || !room.missed().is_empty());
    let notes = [
        (
            "share",
            matches!(session.messages().advice_given(), Some(Advice::Shared { .. }))
                && !session.shows_invitation(),
        ),
        ("trouble", session.thinking().failed().is_some()),
        ("advice", !advice::text(session).is_empty()),
        ("trouble", !trouble_text(session).is_empty()),
        ("daily", puzzles::shows_daily_card(session)),
        ("connection", connection::is_pressing(session)),
        ("suggestion", suggests && !has_news_of_friend),
        ("rules", shows_rules && !has_news_of_friend),
    ];
    notes.iter().find(|(_, applies)| *applies).map(|&(note, _)| note)
}

/// Whether a live friend has a later release.
fn is_outdated(session: &Session) -> bool {
    session.live().room().is_some_and(|room| room.outdated() == Some(Outdated::Own))
}

fn trouble_text(session: &Session) -> Text {
    match session.store().trouble() {
        _ if session.thinking().failed() == Some(Task::FetchPuzzles) => say::puzzles_failed(),
        _ if session.thinking().failed() == Some(Task::FetchOpenings) => say::openings_failed(),
        _ if session.thinking().failed().is_some() => say::engine_failed(),
        Some(trouble) => refusals::trouble(trouble),
        None if is_outdated(session) => say::live_outdated(),
        None if session.warns_of_clearing() => say::storage_is_cleared(),
        None => Text::default(),
    }
}

fn describe_trouble(session: &Session, facts: &mut Facts) {
    let engine_failed = session.thinking().failed().is_some();
    let trouble = session.store().trouble().filter(|_| !engine_failed);
    let warns = trouble_text(session) == say::storage_is_cleared();
    facts.text("trouble", trouble_text(session));
    facts.show("dismiss", warns || trouble.is_some_and(|trouble| trouble != Trouble::Newer));
    facts.show("back-up", warns || trouble == Some(Trouble::CannotSave));
    facts.show("rescue", trouble == Some(Trouble::Damaged));
    facts.show("reload", trouble == Some(Trouble::Newer) || is_outdated(session));
    facts.show("retry-engine", engine_failed);
}

fn describe_suggestion(session: &Session, suggestion: Option<Suggestion>, facts: &mut Facts) {
    let name = |level| say::opponent(Seat::Computer(level), session.present().settings.game);
    let level = |level| say::take_level(name(level));
    let (text, button) = match suggestion {
        None => (Text::default(), None),
        Some(Suggestion::EndFullRound) => (say::round_full(), None),
        Some(Suggestion::AgreeDraw) => (say::suggest_draw(), None),
        Some(Suggestion::Gentler(gentler)) => (say::suggest_gentler(), Some(level(gentler))),
        Some(Suggestion::Harder(harder)) => (say::suggest_harder(), Some(level(harder))),
        Some(Suggestion::Fitting(fitting)) => (say::suggest_fitting(name(fitting)), Some(level(fitting))),
        Some(Suggestion::Game(game)) => (say::suggest_game(), Some(say::take_game(say::game(game)))),
        Some(Suggestion::Ultimate) => {
            (say::suggest_ultimate(), Some(say::take_game(say::game(Game::Ultimate))))
        }
        Some(Suggestion::Lesson(id)) => (
            say::suggest_lesson(Lesson::with_id(id).map(say::lesson).unwrap_or_default()),
            Some(say::take_lesson()),
        ),
    };
    facts.text("suggestion", text);
    facts.show("change-level", button.is_some());
    facts.text("change-label", button.unwrap_or_default());
    facts.attribute("change-level", "data-level", suggestion.and_then(Suggestion::level).map(Named::id));
    facts.attribute("change-level", "data-game", suggestion.and_then(Suggestion::game).map(Named::id));
    let (within_round, full) =
        (suggestion.is_some_and(|it| !it.leads_on()), suggestion == Some(Suggestion::EndFullRound));
    facts.show("suggest-draw", within_round && session.allows(Action::OfferDraw));
    facts.show("suggest-resign", full);
    facts.show("suggest-restart", full);
}
