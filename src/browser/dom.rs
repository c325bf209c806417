//! Short ways to say common things to the DOM. The page's own markup and fixed names cannot make
//! these calls fail, so a failure is a bug, and throws.

use crate::board::Cell;
use crate::prelude::*;
use crate::text;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

// `web_sys::window()` searches for the global object under four names.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = window, js_name = valueOf)]
    pub fn window() -> Window;
    #[wasm_bindgen(js_namespace = document, js_name = valueOf)]
    pub fn document() -> Document;
}

pub fn element(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect_throw(id).unchecked_into()
}

/// Also serves for a selector, whose `value` works the same way.
pub fn input(id: &str) -> HtmlInputElement {
    element(id).unchecked_into()
}

pub fn cell(cell: Cell) -> HtmlElement {
    element(&format!("cell-{cell}"))
}

/// The cell that `element` is part of.
pub fn cell_of(element: &Element) -> Option<Cell> {
    Cell::new(number(closest(element, "[data-cell]")?.as_ref(), "data-cell")?)
}

pub fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

pub fn append(parent: &web_sys::Node, child: &web_sys::Node) {
    parent.append_child(child).unwrap_throw();
}

/// Adds an element with some text at the end of `parent`.
pub fn add(parent: &web_sys::Node, tag: &str, text: &str) -> HtmlElement {
    let child = create(tag);
    child.set_text_content(Some(text));
    append(parent, &child);
    child
}

pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    }
    .unwrap_throw();
}

/// `element`, or the nearest one around it, that fits a selector.
pub fn closest(element: &Element, selector: &str) -> Option<HtmlElement> {
    element.closest(selector).unwrap_throw().map(JsCast::unchecked_into)
}

pub fn target(event: &web_sys::Event) -> Element {
    event.target().unwrap_throw().unchecked_into()
}

/// Scrolls no further than it takes.
pub fn bring_into_view(id: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element(id).scroll_into_view_with_scroll_into_view_options(&options);
}

/// The number in an attribute of `element`.
pub fn number(element: &Element, attribute: &str) -> Option<u32> {
    text::number(&element.get_attribute(attribute)?, 10)
}

/// Whether the browser has a feature that older ones, or pages without HTTPS, lack.
pub fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| !value.is_undefined())
}
