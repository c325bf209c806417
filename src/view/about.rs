//! The page's title, and the text below the game. Both follow the board, whichever page was opened.

use super::{Facts, Item};
use crate::play::Seat;
use crate::session::{Session, Source};
use crate::site::Page;
use crate::words::say;

/// `waiting` counts the friends who wait for a move in a match that is not in view.
pub fn describe(session: &Session, opened: Page, waiting: u32, facts: &mut Facts) {
    let page = fitting_page(session, opened);
    let is_awaited = session.live().waiting(session.now()).next().is_some() || waiting > 0;
    facts.text("page-title", if is_awaited { say::title_your_turn() } else { say::page(page, "title") });
    facts.text("about-heading", say::page(page, "heading"));
    let rules = match page {
        Page::Daily => ["rule_1", "rule_2", "rule_3"].map(|part| say::page(page, part)),
        _ => say::rules(page.game()),
    };
    facts
        .items("about-rules", rules.map(|rule| Item::new("rule-template", |slots| slots.text("rule", rule))));
    // A page holds only its own.
    facts.show("about-names", page == opened);
    facts.show("about-tips", page == opened);
}

fn fitting_page(session: &Session, opened: Page) -> Page {
    let is_for_two = session.shown_match().is_some_and(|played| played.settings.opponent() == Seat::Person);
    match Page::of(session.shown_round().history.game()) {
        _ if session.scene().puzzle_source().and_then(Source::day).is_some() => Page::Daily,
        Page::Index if opened == Page::TwoPlayers && is_for_two => opened,
        page => page,
    }
}
