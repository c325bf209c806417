//! Writes a view into the document. Text only ever goes in as text or as an attribute's value.

use super::move_list::MoveButtons;
use super::{dom, focus};
use crate::prelude::*;
use crate::text::{pieces, split};
use crate::view::{Content, Fact, View};
use web_sys::{DocumentFragment, Element};

#[derive(Default)]
pub struct Renderer {
    written: Vec<Fact>,
    moves: MoveButtons,
}

impl Renderer {
    pub fn render(&mut self, view: View) {
        focus::preserve(|| {
            for (index, fact) in view.facts.0.iter().enumerate() {
                if self.written.get(index) != Some(fact) {
                    write(fact);
                }
            }
            self.moves.render(&view.moves);
        });
        self.written = view.facts.0;
    }

    pub fn distrust(&mut self, id: &str) {
        for fact in self.written.iter_mut().filter(|fact| fact.id == id) {
            fact.id.clear();
        }
    }
}

fn write(Fact { id, content }: &Fact) {
    let element = dom::element(id);
    match content {
        Content::Text(text) => element.set_text_content(Some(text)),
        Content::Attribute(name, value) => dom::set_attribute(&element, name, value.as_deref()),
        Content::Value(value) => dom::input(id).set_value(value),
        Content::Checked(checked) => dom::input(id).set_checked(*checked),
        Content::Parent(parent) => dom::append(&dom::element(parent), &element),
        Content::Items(tag, texts) => fill(&element, &|items| {
            for (index, text) in texts.iter().enumerate() {
                dom::set_attribute(&dom::add(items, tag, text), "data-index", Some(&index.to_string()));
            }
        }),
        Content::Rows(rows) => fill(&element, &|body| {
            for cells in rows {
                let (row, (heading, numbers)) = (dom::add(body, "tr", ""), split(cells, |c| c == '\t'));
                let heading = dom::add(&row, "th", heading);
                dom::set_attribute(&heading, "scope", Some("row"));
                dom::set_attribute(&heading, "colspan", numbers.is_empty().then_some("5"));
                for number in pieces(numbers, |c| c == '\t').filter(|number| !number.is_empty()) {
                    dom::add(&row, "td", number);
                }
            }
        }),
    }
}

/// Replaces all children in one change, so that a live region speaks once.
fn fill(element: &Element, build: &dyn Fn(&DocumentFragment)) {
    let children = dom::document().create_document_fragment();
    build(&children);
    element.replace_children_with_node_1(&children);
}
