//! Keeps the focus in view and never lets it fall off the page.

use super::dom;
use crate::board::Geometry;
use crate::prelude::*;
use web_sys::{Element, HtmlElement};

/// Focuses the one element of a group that the Tab key stops at.
pub fn tab_stop(group: &str) {
    let _ = dom::find(&format!("#{group} [tabindex='0']")).map(|stop| stop.focus());
}

/// The board's tab stop follows the focus, and a popover closes when the focus goes behind it.
pub fn follow(focused: &Element) {
    if focused.has_attribute("data-cell") {
        move_tab_stop(focused);
    }
    if !belongs_to_popover(focused) {
        close_popovers();
    }
}

/// The Tab key enters a large board at its last move, or else at its centre.
pub fn follow_last_move(geometry: Geometry) {
    if geometry.is_large() && dom::find("#board:focus-within").is_none() {
        move_tab_stop(
            &dom::find("#board [data-last]").unwrap_or_else(|| dom::cell(geometry, geometry.centre())),
        );
    }
}

fn move_tab_stop(cell: &Element) {
    dom::find("#board [tabindex='0']").inspect(|old| dom::set_attribute(old, "tabindex", Some("-1")));
    dom::set_attribute(cell, "tabindex", Some("0"));
}

/// Notes a pressed button as the row to return to, if it is one of My games.
pub fn note_row(button: &Element) {
    if button.has_attribute("data-round") {
        dom::find("[data-opened]").inspect(|old| dom::set_flag(old, "data-opened", false));
        dom::set_flag(button, "data-opened", true);
    }
}

/// Focusing the row scrolls the list back to it.
pub fn return_to_row() {
    let _ = dom::find("[data-screen=my-games] #rounds [data-opened]").map(|row| row.focus());
}

pub fn belongs_to_popover(element: &Element) -> bool {
    dom::closest(element, ":popover-open, [popovertarget]").is_some()
}

/// The menu, or the tools under More.
pub fn open_popover() -> Option<HtmlElement> {
    ["menu", "more"]
        .map(dom::element)
        .into_iter()
        .find(|popover| popover.matches(":popover-open") == Ok(true))
}

pub fn close_popovers() {
    let _ = open_popover().map(|popover| popover.hide_popover());
}

/// Runs `change`. If that hides, disables, moves or removes the focused control, the board takes over,
/// or the present tab where the board is out of view.
pub fn preserve(change: impl FnOnce()) {
    let focused = dom::document()
        .active_element()
        .filter(|element| dom::closest(element, "button, input, select").is_some());
    change();
    let Some(focused) = focused else { return };
    let out_of_view = "[hidden], :disabled, :root:not([data-screen=play]) #play, [data-screen=play] .screen";
    if dom::document().active_element().as_ref() != Some(&focused)
        || dom::closest(&focused, out_of_view).is_some()
    {
        // In a review, a further press of Enter on the board would be an answer.
        let _ = dom::find("[data-review] #chart-move")
            .or_else(|| dom::find("[data-screen=play] #board [tabindex='0'], #tabs [aria-current]"))
            .map(|next| next.focus());
    }
}
