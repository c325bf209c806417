//! Renders each view into the browser's document.

use super::move_list::MoveButtons;
use super::round_list::RoundRows;
use super::{dom, focus, preview};
use crate::prelude::*;
use crate::render::{BoardRenderer, Element, FactRenderer};
use crate::site::Page;
use crate::view::{RoundList, View};
use crate::words::Language;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement, HtmlTemplateElement};

pub struct Renderer {
    root: HtmlElement,
    board: BoardRenderer<HtmlElement>,
    pub facts: FactRenderer,
    moves: MoveButtons,
    pub rounds: RoundRows,
}

impl Renderer {
    /// It goes on from what the page was painted with.
    pub fn new() -> Self {
        let root = dom::element("root");
        let painted = Page::named(&root.get_attribute("data-page").unwrap_or_default());
        let board = BoardRenderer::adopt(&root, painted.game().rules().geometry);
        Self {
            root,
            board,
            facts: FactRenderer::default(),
            moves: MoveButtons::default(),
            rounds: RoundRows::default(),
        }
    }

    pub fn render(&mut self, view: View, language: &dyn Language) {
        let (geometry, has_groups) = (view.board.geometry, !view.board.groups.is_empty());
        focus::preserve(|| {
            self.board.render(&self.root, view.board, language);
            self.facts.render(&self.root, view.facts.0, language);
            self.moves.render(&view.moves, language);
        });
        focus::follow_last_move(geometry);
        if has_groups {
            preview::renew();
        }
    }

    pub fn render_rounds(&mut self, list: Option<RoundList>, language: &dyn Language) {
        focus::preserve(|| self.rounds.render(&self.root, list, language));
    }

    /// Makes the next view write everything again, as in another language.
    pub fn invalidate(&mut self) {
        self.facts = FactRenderer::default();
        self.board.invalidate();
        self.moves.invalidate();
        self.rounds.invalidate();
    }
}

impl Element for HtmlElement {
    fn by_id(&self, id: &str) -> Self {
        dom::element(id)
    }

    fn copy_contents(&self) -> Self {
        let content = self.unchecked_ref::<HtmlTemplateElement>().content();
        content.clone_node_with_deep(true).unwrap_throw().unchecked_into()
    }

    fn slot(&self, name: &str) -> Self {
        self.query_selector(&format!("[data-slot={name}]")).unwrap_throw().expect_throw(name).unchecked_into()
    }

    fn write_attribute(&self, name: &str, value: Option<&str>) {
        dom::set_attribute(self, name, value);
    }

    fn write_property(&self, name: &str, value: &str) {
        self.style().set_property(name, value).unwrap_throw();
    }

    fn write_text(&self, text: &str) {
        self.set_text_content(Some(text));
    }

    fn write_value(&self, value: &str) {
        self.unchecked_ref::<HtmlInputElement>().set_value(value);
    }

    fn write_checked(&self, checked: bool) {
        self.unchecked_ref::<HtmlInputElement>().set_checked(checked);
    }

    fn adopt(&self, child: &Self) {
        if child.parent_element().as_ref() != Some(self) {
            dom::append(self, child);
        }
    }

    fn fill(&self, copies: &[Self]) {
        let children = dom::document().create_document_fragment();
        copies.iter().for_each(|copy| dom::append(&children, copy));
        self.replace_children_with_node_1(&children);
    }
}
