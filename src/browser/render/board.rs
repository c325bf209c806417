//! The board's cells and groups, built from its geometry. Only those that have changed are touched.

use super::write;
use crate::board::{Geometry, Group, Square};
use crate::browser::dom;
use crate::play::Settings;
use crate::view::{Board, CellView, Content, GroupView};
use crate::words::Language;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlElement;

/// An element, and what was last written to it.
type Part<View> = (HtmlElement, Option<View>);

pub struct BoardRenderer {
    geometry: Geometry,
    /// Row by row.
    cells: Vec<Part<CellView>>,
    groups: Vec<Part<GroupView>>,
}

impl BoardRenderer {
    /// The board that the page is painted with before the game runs.
    pub fn in_markup() -> Self {
        let geometry = Settings::default().game.rules().geometry;
        let cells = geometry.squares().map(|square| (dom::cell(geometry, square), None)).collect();
        Self { geometry, cells, groups: Vec::new() }
    }

    pub fn render(&mut self, board: Board, language: &dyn Language) {
        if board.geometry != self.geometry {
            *self = Self::build(board.geometry);
        }
        for ((element, written), (square, view)) in self.cells.iter_mut().zip(board.cells) {
            if written.as_ref() != Some(&view) {
                let attributes = |view: &CellView| view.attributes(board.geometry, square);
                update(
                    element,
                    written.as_ref().map(attributes).as_ref().map(|old| &old[..]),
                    &attributes(&view),
                    language,
                );
                if written.as_ref().and_then(|old| old.worth) != view.worth {
                    let value = dom::element(&format!("value-{}", board.geometry.name(square)));
                    write(&value, &Content::Text(view.value(board.geometry)), language);
                }
                *written = Some(view);
            }
        }
        for ((element, written), (_, view)) in self.groups.iter_mut().zip(board.groups) {
            let old = written.replace(view).map(GroupView::attributes);
            update(element, old.as_ref().map(|old| &old[..]), &view.attributes(), language);
        }
    }

    pub fn invalidate(&mut self) {
        self.cells.iter_mut().for_each(|(_, written)| *written = None);
    }

    fn build(geometry: Geometry) -> Self {
        let (board, areas, mut cells) = (dom::element("board"), dom::element("areas"), Vec::new());
        for (name, count) in
            [("--columns", geometry.columns), ("--group-side", geometry.group_side.unwrap_or(1))]
        {
            dom::element("stage").style().set_property(name, &count.to_string()).unwrap_throw();
        }
        board.replace_children_with_node_0();
        for row in 0..geometry.rows {
            let row_element = dom::slot(&dom::copy_template("row-template"), "row");
            dom::set_attribute(&row_element, "data-gutter", gutter(geometry, row));
            dom::set_attribute(&row_element, "data-row", Some(&(geometry.rows - row).to_string()));
            for square in (0..geometry.columns).filter_map(|column| geometry.at((column, row))) {
                let cell = new_cell(geometry, square, cells.is_empty());
                dom::append(&row_element, &cell);
                cells.push((cell, None));
            }
            dom::append(&board, &row_element);
        }
        areas.replace_children_with_node_0();
        let new_area = |group: Group| {
            let area = dom::slot(&dom::copy_template("area-template"), "area");
            area.set_id(&format!("area-{}", group.number()));
            dom::append(&areas, &area);
            (area, None)
        };
        Self { geometry, cells, groups: geometry.groups().map(new_area).collect() }
    }
}

fn new_cell(geometry: Geometry, square: Square, is_tab_stop: bool) -> HtmlElement {
    let (copy, name) = (dom::copy_template("cell-template"), geometry.name(square));
    let cell = dom::slot(&copy, "cell");
    cell.set_id(&format!("cell-{name}"));
    cell.set_tab_index(if is_tab_stop { 0 } else { -1 });
    dom::set_attribute(&cell, "data-cell", Some(&name));
    dom::set_attribute(&cell, "data-gutter", gutter(geometry, geometry.place(square).0));
    // A large board shows only the names in its bottom row, as the letters of its columns.
    dom::slot(&copy, "number").set_text_content(Some(if geometry.is_large() { &name[..1] } else { &name }));
    dom::slot(&copy, "value").set_id(&format!("value-{name}"));
    cell
}

/// On which side of the row or column with this number a group ends.
fn gutter(geometry: Geometry, number: i32) -> Option<&'static str> {
    let side = geometry.group_side?;
    (number % side == 0).then_some("before").or((number % side == side - 1).then_some("after"))
}

/// Writes the attributes that differ from the `old` ones, or from none at all.
fn update(element: &HtmlElement, old: Option<&[Content]>, new: &[Content], language: &dyn Language) {
    for (index, attribute) in new.iter().enumerate() {
        if !old.map_or(matches!(attribute, Content::Attribute(_, None)), |old| old[index] == *attribute) {
            write(element, attribute, language);
        }
    }
}
