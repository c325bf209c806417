//! Outlines the small boards that the cell being pointed at would send the other side to.

use super::dom;
use crate::board::Cells;
use web_sys::Element;

pub fn show(pointed_at: Option<&Element>) {
    let sends =
        pointed_at.and_then(|element| dom::closest(element, "[data-sends]")?.get_attribute("data-sends"));
    if sends.is_some() || dom::find("#areas [data-next]").is_some() {
        for board in Cells::ALL {
            let is_next = sends.as_ref().is_some_and(|sends| sends.contains(board.digit()));
            dom::set_flag(&dom::element(&format!("area-{board}")), "data-next", is_next);
        }
    }
}

/// After the board has changed under a pointer or a focus that stayed where it was.
pub fn renew() {
    let find = |state| dom::find(&format!("#board [data-sends]:{state}"));
    show(find("focus-visible").or_else(|| find("hover")).as_deref());
}
