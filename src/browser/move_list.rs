//! The move list's buttons. Only the tail that has changed is touched, and the buttons sit in pages
//! that the browser lays out only while they are in view.

use super::dom;
use crate::board::Mark;
use crate::play::Step;
use crate::prelude::*;
use crate::rules::Game;
use crate::view::MoveList;
use web_sys::HtmlElement;

/// Divisible by every likely count of columns, so that no page ends in a short row.
const PAGE: usize = 60;

#[derive(Default)]
pub struct MoveButtons {
    edition: Option<(Game, Mark, bool)>,
    buttons: Vec<(Step, HtmlElement)>,
    pages: Vec<HtmlElement>,
    /// The list's one tab stop.
    current: Option<HtmlElement>,
}

impl MoveButtons {
    pub fn render(&mut self, list: &MoveList) {
        let same_edition = self.edition.replace(list.edition()) == Some(list.edition());
        let agreeing =
            self.buttons.iter().zip(list.moves).take_while(|((old, _), new)| same_edition && old == *new);
        self.truncate(agreeing.count());
        for (index, &step) in list.moves.iter().enumerate().skip(self.buttons.len()) {
            let Some(entry) = list.entry(index) else { break };
            if index / PAGE == self.pages.len() {
                self.pages.push(dom::add(&dom::element("move-pages"), "div", ""));
            }
            let button = dom::add(&self.pages[index / PAGE], "button", &entry.written);
            mark_current(&button, false);
            dom::set_attribute(&button, "data-move", Some(&entry.written));
            dom::set_attribute(&button, "data-number", Some(&(index + 1).to_string()));
            dom::set_attribute(&button, "data-side", Some(entry.side));
            dom::set_attribute(&button, "data-verdict", entry.verdict);
            dom::set_attribute(&button, "aria-label", Some(&entry.label));
            self.buttons.push((step, button));
        }
        let current = self.buttons.get(list.shown.saturating_sub(1)).map(|(_, button)| button.clone());
        if let Some(old) = core::mem::replace(&mut self.current, current) {
            mark_current(&old, false);
        }
        if let Some(new) = &self.current {
            mark_current(new, true);
        }
    }

    fn truncate(&mut self, count: usize) {
        while self.pages.len() > count.div_ceil(PAGE) {
            self.pages.pop().inspect(|page| page.remove());
        }
        while self.buttons.len() > count {
            self.buttons.pop().inspect(|(_, button)| button.remove());
        }
    }
}

fn mark_current(button: &HtmlElement, current: bool) {
    dom::set_attribute(button, "tabindex", Some(if current { "0" } else { "-1" }));
    dom::set_attribute(button, "aria-current", current.then_some("step"));
}
