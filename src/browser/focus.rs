//! Keeps the focus in view and never lets it fall off the page.

use super::dom;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

fn find_tab_stop(group: &str) -> Option<HtmlElement> {
    dom::element(group).query_selector("[tabindex='0']").ok()?.map(JsCast::unchecked_into)
}

/// Focuses the one element of a group that the Tab key stops at.
pub fn tab_stop(group: &str) {
    let _ = find_tab_stop(group).map(|stop| stop.focus());
}

/// The board's tab stop follows the focus, and the menu closes when the focus goes behind it.
pub fn follow(focused: &Element) {
    if dom::cell_of(focused).is_some() {
        if let Some(old) = find_tab_stop("board") {
            dom::set_attribute(&old, "tabindex", Some("-1"));
        }
        dom::set_attribute(focused, "tabindex", Some("0"));
    }
    if dom::closest(focused, "#menu, #menu-button").is_none() {
        close_menu();
    }
}

pub fn menu_is_open() -> bool {
    dom::closest(&dom::element("menu"), ":popover-open").is_some()
}

pub fn close_menu() {
    if menu_is_open() {
        let _ = dom::element("menu").hide_popover();
    }
}

/// Runs `change`. If that hides, disables, moves or removes the focused control, the board takes over.
pub fn preserve(change: impl FnOnce()) {
    let focused =
        dom::document().active_element().filter(|element| dom::closest(element, "button, input").is_some());
    change();
    if let Some(focused) = focused
        && (dom::document().active_element().as_ref() != Some(&focused)
            || dom::closest(&focused, "[hidden], :disabled").is_some())
    {
        tab_stop("board");
    }
}
