//! The move list's buttons. Only the tail that has changed is touched, and the buttons sit in pages
//! that the browser lays out only while they are in view.

use crate::board::Mark;
use crate::browser::dom;
use crate::games::Game;
use crate::named::Named;
use crate::play::Step;
use crate::view::{Entry, MoveList};
use crate::words::Language;
use std::mem;
use web_sys::HtmlElement;

/// Divisible by every likely count of columns, so that no page ends in a short row.
const PAGE: usize = 60;

#[derive(Default)]
pub struct MoveButtons {
    opening: Option<(Game, Mark)>,
    edition: Option<usize>,
    buttons: Vec<Button>,
    pages: Vec<HtmlElement>,
    /// The count of moves shown, and the list's one tab stop.
    current: Option<(usize, HtmlElement)>,
}

struct Button {
    step: Step,
    is_mistake: Option<bool>,
    element: HtmlElement,
}

impl MoveButtons {
    pub fn render(&mut self, list: &MoveList, language: &dyn Language) {
        let same_opening = self.opening.replace(list.opening()) == Some(list.opening());
        let agreeing =
            self.buttons.iter().zip(list.moves).take_while(|(old, new)| same_opening && old.step == **new);
        self.truncate(agreeing.count());
        if mem::replace(&mut self.edition, list.edition()) != list.edition() {
            self.renew_verdicts(list, language);
        }
        self.extend(list, language);
        self.show_current(list.shown);
    }

    pub fn invalidate(&mut self) {
        self.opening = None;
    }

    fn truncate(&mut self, count: usize) {
        // A page takes its buttons with it.
        while self.pages.len() > count.div_ceil(PAGE) {
            self.pages.pop().inspect(|page| page.remove());
        }
        self.buttons.truncate(self.pages.len() * PAGE);
        while self.buttons.len() > count {
            self.buttons.pop().inspect(|button| button.element.remove());
        }
    }

    fn renew_verdicts(&mut self, list: &MoveList, language: &dyn Language) {
        for (index, button) in self.buttons.iter_mut().enumerate() {
            if button.is_mistake != list.is_mistake(index)
                && let Some(entry) = list.entry(index)
            {
                button.is_mistake = entry.is_mistake;
                write_verdict(&button.element, &entry, language);
            }
        }
    }

    fn extend(&mut self, list: &MoveList, language: &dyn Language) {
        for (index, &step) in list.moves.iter().enumerate().skip(self.buttons.len()) {
            let Some(entry) = list.entry(index) else { break };
            if index / PAGE == self.pages.len() {
                self.pages.push(dom::create("div"));
                dom::append(&dom::element("move-pages"), &self.pages[index / PAGE]);
            }
            let (element, written) = (dom::create("button"), &entry.written);
            element.set_text_content(Some(written));
            element.set_tab_index(-1);
            dom::set_attribute(&element, "data-move", Some(written));
            dom::set_attribute(&element, "data-number", Some(&(index + 1).to_string()));
            dom::set_attribute(&element, "data-side", Some(entry.side.id()));
            write_verdict(&element, &entry, language);
            dom::append(&self.pages[index / PAGE], &element);
            self.buttons.push(Button { step, is_mistake: entry.is_mistake, element });
        }
    }

    fn show_current(&mut self, shown: usize) {
        let current = self.buttons.get(shown.saturating_sub(1)).map(|button| (shown, button.element.clone()));
        if current == self.current {
            return;
        }
        if let Some((_, old)) = mem::replace(&mut self.current, current) {
            old.set_tab_index(-1);
            dom::set_attribute(&old, "aria-current", None);
        }
        if let Some((_, new)) = &self.current {
            new.set_tab_index(0);
            // On the empty board no move is current, but the list keeps its tab stop.
            dom::set_attribute(new, "aria-current", (shown > 0).then_some("step"));
        }
    }
}

fn write_verdict(button: &HtmlElement, entry: &Entry, language: &dyn Language) {
    let verdict = entry.is_mistake.map(|mistake| if mistake { "mistake" } else { "good" });
    dom::set_attribute(button, "data-verdict", verdict);
    dom::set_attribute(button, "aria-label", Some(&entry.label.in_language(language)));
}
