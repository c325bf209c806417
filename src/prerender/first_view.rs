//! What a page shows on a first visit.

use super::catalog::Catalog;
use super::node::Node;
use crate::record::Nowhere;
use crate::render::{BoardRenderer, Element, FactRenderer};
use crate::session::{Event, Now, Session};
use crate::site::{Page, Site};
use crate::view::View;

/// The board gets these only once the game is running.
const RUNNING: [&str; 4] = ["data-turn", "data-result", "data-open", "data-solving"];

pub fn write(document: &Node, page: Page, catalog: &Catalog) {
    let mut session = Session::new(Box::new(Nowhere), 0);
    let is_tossed = page.game().match_defaults().toss;
    let start = is_tossed.then(|| Event::Set { key: "start".to_owned(), value: "one".to_owned() });
    // The daily puzzle of the first day is in Classic.
    for event in start.into_iter().chain(Event::opening(Some(page), Vec::new(), None)) {
        session.update(event, Now::default());
    }
    let view = View::of(&session, Site { address: &format!("/{}", page.name()), language: &catalog.id });
    BoardRenderer::build(document, view.board.geometry).render(document, view.board, catalog);
    FactRenderer::default().render(document, view.facts.0, catalog);
    RUNNING.iter().for_each(|name| document.by_id("board").write_attribute(name, None));
    // Which game the daily puzzle is in depends on the day.
    document.by_id("puzzle-banner").write_text("");
}
