//! The move list's buttons. Only the tail that has changed is touched, and the buttons sit in pages
//! that the browser lays out only while they are in view.

use crate::board::{Mark, Move};
use crate::browser::dom;
use crate::games::Game;
use crate::named::Named;
use crate::prelude::*;
use crate::render::Element;
use crate::view::{MoveGrade, MoveList, Placing};
use crate::words::Language;
use core::mem;
use web_sys::HtmlElement;

/// Divisible by every likely count of columns, so that no page ends in a short row.
const PAGE: usize = 60;

#[derive(Default)]
pub struct MoveButtons {
    opening: Option<(Game, Mark, bool)>,
    edition: Option<usize>,
    buttons: Vec<Button>,
    pages: Vec<HtmlElement>,
    /// The place of the move shown, and the list's one tab stop.
    current: Option<(usize, HtmlElement)>,
}

struct Button {
    key: (usize, Move),
    grade: MoveGrade,
    placing: Placing,
    element: HtmlElement,
}

impl MoveButtons {
    pub fn render(&mut self, list: &MoveList, language: &dyn Language) {
        let same_opening = self.opening.replace(list.opening()) == Some(list.opening());
        let agrees = |&(index, old): &(usize, &Button)| same_opening && list.key(index) == Some(old.key);
        let (before, agreeing) =
            (self.buttons.len(), self.buttons.iter().enumerate().take_while(agrees).count());
        self.truncate(agreeing);
        if mem::replace(&mut self.edition, list.edition()) != list.edition() {
            for (index, button) in self.buttons.iter_mut().enumerate() {
                let grade = list.grade(index);
                if mem::replace(&mut button.grade, grade) != grade {
                    button.write(list, index, language);
                }
            }
        }
        self.extend(list, language);
        if [before, list.count] != [agreeing; 2] {
            self.buttons.iter_mut().zip(list.placings()).for_each(|(button, placing)| button.place(placing));
        }
        self.show_current(list);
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

    fn extend(&mut self, list: &MoveList, language: &dyn Language) {
        for index in self.buttons.len()..list.count {
            let Some(key) = list.key(index) else { break };
            if index / PAGE == self.pages.len() {
                self.pages.push(dom::create("div"));
                dom::append(&dom::element("move-pages"), &self.pages[index / PAGE]);
            }
            let (element, placing) = (dom::create("button"), Placing::default());
            let button = Button { key, grade: list.grade(index), placing, element };
            button.element.set_tab_index(-1);
            button.write(list, index, language);
            dom::append(&self.pages[index / PAGE], &button.element);
            self.buttons.push(button);
        }
    }

    fn show_current(&mut self, list: &MoveList) {
        let shown = list.shown;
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
            // A round's list stays at its end by itself, which spares each move a layout.
            if shown < list.count || list.opening().2 {
                scroll_to(new);
            }
        }
    }
}

impl Button {
    fn write(&self, list: &MoveList, index: usize, language: &dyn Language) {
        let Some(entry) = list.entry(index, self.grade) else { return };
        self.element.write_text(&entry.written);
        for (name, value) in [
            ("data-move", Some(entry.written.as_str())),
            ("data-place", Some(&(index + 1).to_string())),
            ("data-number", Some(&entry.number.to_string())),
            ("data-side", Some(entry.side.id())),
            ("data-verdict", self.grade.is_mistake.map(|mistake| if mistake { "mistake" } else { "good" })),
            ("data-sign", self.grade.sign),
            ("aria-label", Some(&entry.label.in_language(language))),
        ] {
            dom::set_attribute(&self.element, name, value);
        }
    }

    fn place(&mut self, placing: Placing) {
        if mem::replace(&mut self.placing, placing) != placing {
            self.element.write_property("order", &placing.order.to_string());
            dom::set_attribute(&self.element, "data-depth", Some(&placing.depth.min(2).to_string()));
            dom::set_flag(&self.element, "data-starts-row", placing.starts_row);
        }
    }
}

/// Scrolls the list alone, and no further than it takes.
fn scroll_to(button: &HtmlElement) {
    let list = dom::element("moves");
    let (frame, place) = (list.get_bounding_client_rect(), button.get_bounding_client_rect());
    let excess = (place.top() - frame.top()).min(0.0) + (place.bottom() - frame.bottom()).max(0.0);
    list.scroll_by_with_x_and_y(0.0, excess);
}
