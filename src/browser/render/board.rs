//! The board's cells, built from its geometry. Only those that have changed are touched.

use super::write;
use crate::board::{Geometry, Spot};
use crate::browser::dom;
use crate::view::{Board, CellView, Content};
use crate::words::Language;
use web_sys::HtmlElement;

pub struct BoardRenderer {
    geometry: Geometry,
    /// Row by row, each with what was last written to it.
    cells: Vec<(HtmlElement, Option<CellView>)>,
}

impl BoardRenderer {
    /// The board that the page is painted with before the game runs.
    pub fn in_markup() -> Self {
        let geometry = Geometry::Plain;
        Self { geometry, cells: geometry.spots().map(|spot| (dom::cell(spot), None)).collect() }
    }

    pub fn render(&mut self, board: Board, language: &dyn Language) {
        if board.geometry != self.geometry {
            *self = Self::build(board.geometry);
        }
        for ((element, written), (spot, view)) in self.cells.iter_mut().zip(board.cells) {
            let old = written.replace(view);
            if old != Some(view) {
                update(element, spot, old, view, language);
            }
        }
    }

    pub fn invalidate(&mut self) {
        self.cells.iter_mut().for_each(|(_, written)| *written = None);
    }

    fn build(geometry: Geometry) -> Self {
        let (board, mut cells) = (dom::element("board"), Vec::new());
        board.replace_children_with_node_0();
        for row in 0..geometry.side() {
            let row_element = dom::slot(&dom::copy_template("row-template"), "row");
            for spot in (0..geometry.side()).filter_map(|column| geometry.at(column, row)) {
                let (copy, number) = (dom::copy_template("cell-template"), spot.to_string());
                let cell = dom::slot(&copy, "cell");
                cell.set_id(&format!("cell-{number}"));
                dom::set_attribute(&cell, "data-cell", Some(&number));
                dom::set_attribute(&cell, "tabindex", Some(if cells.is_empty() { "0" } else { "-1" }));
                dom::slot(&copy, "number").set_text_content(Some(&number));
                dom::slot(&copy, "value").set_id(&format!("value-{number}"));
                dom::append(&row_element, &cell);
                cells.push((cell, None));
            }
            dom::append(&board, &row_element);
        }
        Self { geometry, cells }
    }
}

fn update(element: &HtmlElement, spot: Spot, old: Option<CellView>, new: CellView, language: &dyn Language) {
    let before = old.map(|old| old.attributes(spot));
    for (index, attribute) in new.attributes(spot).iter().enumerate() {
        let is_there = match &before {
            Some(before) => before[index] == *attribute,
            None => matches!(attribute, Content::Attribute(_, None)),
        };
        if !is_there {
            write(element, attribute, language);
        }
    }
    if old.and_then(|old| old.worth) != new.worth {
        write(&dom::element(&format!("value-{spot}")), &Content::Text(new.value(spot)), language);
    }
}
