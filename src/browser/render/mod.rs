//! Writes a view into the document. Text only ever goes in as text or as an attribute's value.

mod board;
mod move_list;

use super::{dom, focus, preview};
use crate::view::{Content, Fact, Item, View};
use crate::words::Language;
use board::BoardRenderer;
use move_list::MoveButtons;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

pub struct Renderer {
    written: Vec<Fact>,
    cells: BoardRenderer,
    moves: MoveButtons,
}

impl Renderer {
    pub fn new() -> Self {
        Self { written: Vec::new(), cells: BoardRenderer::in_markup(), moves: MoveButtons::default() }
    }

    pub fn render(&mut self, view: View, language: &dyn Language) {
        let has_groups = !view.board.groups.is_empty();
        focus::preserve(|| {
            self.cells.render(view.board, language);
            for (index, fact) in view.facts.0.iter().enumerate() {
                if self.last_written(fact, index) != Some(&fact.content) {
                    write(&dom::element(fact.id), &fact.content, language);
                }
            }
            self.moves.render(&view.moves, language);
        });
        if has_groups {
            preview::renew();
        }
        self.written = view.facts.0;
    }

    /// What the last view said about the same thing. That is usually at the same index.
    fn last_written(&self, fact: &Fact, index: usize) -> Option<&Content> {
        let is_same = |old: &&Fact| old.id == fact.id && old.content.aspect() == fact.content.aspect();
        self.written.get(index).into_iter().chain(&self.written).find(is_same).map(|old| &old.content)
    }

    /// What was last written into a control.
    pub fn value(&self, id: &str, language: &dyn Language) -> Option<String> {
        self.written.iter().find_map(|fact| match &fact.content {
            Content::Value(text) if fact.id == id => Some(text.in_language(language)),
            _ => None,
        })
    }

    /// Makes the next view write everything again, as in another language.
    pub fn invalidate_all(&mut self) {
        self.written.clear();
        self.cells.invalidate();
        self.moves.invalidate();
    }

    pub fn invalidate(&mut self, id: &str) {
        self.written.retain(|fact| fact.id != id);
    }
}

fn write(element: &Element, content: &Content, language: &dyn Language) {
    let control: &HtmlInputElement = element.unchecked_ref();
    match content {
        Content::Text(text) => element.set_text_content(Some(&text.in_language(language))),
        Content::Announcement(text, repeats) => {
            // Every other repeat gets a space added, so that the text differs.
            let space = if repeats % 2 == 1 && !text.is_empty() { "\u{a0}" } else { "" };
            let (spoken, shown) = (text.in_language(language), text.shown().in_language(language));
            if spoken == shown {
                element.set_text_content(Some(&(spoken + space)));
            } else {
                let both = Item::new("two-wordings-template", |slots| {
                    slots.text("spoken", (spoken + space).into());
                    slots.text("shown", shown.into());
                });
                fill(element, &[both], language);
            }
        }
        Content::Attribute(name, value) => {
            dom::set_attribute(
                element,
                name,
                value.as_ref().map(|text| text.in_language(language)).as_deref(),
            );
        }
        Content::Long(text, limit) => {
            dom::set_flag(element, content.aspect(), text.in_language(language).chars().count() > *limit);
        }
        Content::Value(text) => control.set_value(&text.in_language(language)),
        Content::Checked(checked) => control.set_checked(*checked),
        Content::Items(items) => fill(element, items, language),
        Content::Parent(id) => {
            if element.parent_element().is_none_or(|parent| parent.id() != *id) {
                dom::append(&dom::element(id), element);
            }
        }
    }
}

/// Replaces all children in one change, so that a live region speaks once.
fn fill(element: &Element, items: &[Item], language: &dyn Language) {
    let children = dom::document().create_document_fragment();
    for Item { template, slots } in items {
        let copy = dom::copy_template(template);
        for Fact { id, content } in &slots.0 {
            write(&dom::slot(&copy, id), content, language);
        }
        dom::append(&children, &copy);
    }
    element.replace_children_with_node_1(&children);
}
