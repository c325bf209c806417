//! The move list's buttons. Only the tail that has changed is touched, and the buttons sit in pages
//! that the browser lays out only while they are in view.

use crate::board::Mark;
use crate::browser::dom;
use crate::named::Named;
use crate::play::Step;
use crate::rules::Game;
use crate::view::MoveList;
use crate::words::Language;
use std::mem;
use web_sys::HtmlElement;

/// Divisible by every likely count of columns, so that no page ends in a short row.
const PAGE: usize = 60;

#[derive(Default)]
pub struct MoveButtons {
    edition: Option<(Game, Mark, usize)>,
    buttons: Vec<(Step, HtmlElement)>,
    pages: Vec<HtmlElement>,
    /// The list's one tab stop.
    current: Option<HtmlElement>,
}

impl MoveButtons {
    pub fn render(&mut self, list: &MoveList, language: &dyn Language) {
        let edition = Some(list.edition());
        let same_edition = mem::replace(&mut self.edition, edition) == edition;
        let agreeing =
            self.buttons.iter().zip(list.moves).take_while(|((old, _), new)| same_edition && old == *new);
        self.truncate(agreeing.count());
        for (index, &step) in list.moves.iter().enumerate().skip(self.buttons.len()) {
            let Some(entry) = list.entry(index) else { break };
            if index / PAGE == self.pages.len() {
                self.pages.push(add(&dom::element("move-pages"), "div"));
            }
            let (button, written) = (add(&self.pages[index / PAGE], "button"), entry.mv.to_string());
            let verdict = entry.is_mistake.map(|mistake| if mistake { "mistake" } else { "good" });
            button.set_text_content(Some(&written));
            mark_current(&button, false);
            dom::set_attribute(&button, "data-move", Some(&written));
            dom::set_attribute(&button, "data-number", Some(&(index + 1).to_string()));
            dom::set_attribute(&button, "data-side", Some(entry.side.id()));
            dom::set_attribute(&button, "data-verdict", verdict);
            dom::set_attribute(&button, "aria-label", Some(&entry.label.in_language(language)));
            self.buttons.push((step, button));
        }
        let current = self.buttons.get(list.shown.saturating_sub(1)).map(|(_, button)| button.clone());
        if let Some(old) = mem::replace(&mut self.current, current) {
            mark_current(&old, false);
        }
        if let Some(new) = &self.current {
            mark_current(new, true);
            // On the empty board no move is current, but the list keeps its tab stop.
            dom::set_attribute(new, "aria-current", (list.shown > 0).then_some("step"));
        }
    }

    pub fn distrust(&mut self) {
        self.edition = None;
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

fn add(parent: &HtmlElement, tag: &str) -> HtmlElement {
    let child = dom::create(tag);
    dom::append(parent, &child);
    child
}

fn mark_current(button: &HtmlElement, current: bool) {
    dom::set_attribute(button, "tabindex", Some(if current { "0" } else { "-1" }));
    dom::set_attribute(button, "aria-current", current.then_some("step"));
}
