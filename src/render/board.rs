//! The board's cells and groups, built from its geometry. Only those that have changed are touched.

use super::Element;
use super::facts::write;
use crate::board::{Geometry, Group, Square};
use crate::prelude::*;
use crate::view::{Board, CellView, Content, GroupView};
use crate::words::Language;

pub struct BoardRenderer<E> {
    geometry: Geometry,
    /// Row by row, each with what was last written to it.
    cells: Vec<(E, Option<CellView>)>,
    groups: Vec<(E, Option<GroupView>)>,
    /// Its elements have just been made, so there is no attribute to remove.
    is_blank: bool,
}

impl<E: Element> BoardRenderer<E> {
    /// Takes over the board that is in the document.
    pub fn adopt(root: &E, geometry: Geometry) -> Self {
        let cell = |square| (root.by_id(&format!("cell-{}", geometry.name(square))), None);
        let area = |group: Group| (root.by_id(&format!("area-{}", group.number())), None);
        let (cells, groups) = (geometry.squares().map(cell).collect(), geometry.groups().map(area).collect());
        Self { geometry, cells, groups, is_blank: false }
    }

    /// Puts a new board into the document.
    pub fn build(root: &E, geometry: Geometry) -> Self {
        let stage = root.by_id("stage");
        stage.write_property("--columns", &geometry.columns.to_string());
        stage.write_property("--group-side", &geometry.group_side.unwrap_or(1).to_string());
        let rows: Vec<_> = (0..geometry.rows).map(|row| new_row(root, geometry, row)).collect();
        root.by_id("board").fill(&rows);
        let new_area = |group: Group| {
            let copy = root.by_id("area-template").copy_contents();
            copy.slot("area").write_attribute("id", Some(&format!("area-{}", group.number())));
            copy
        };
        root.by_id("areas").fill(&geometry.groups().map(new_area).collect::<Vec<_>>());
        Self { is_blank: true, ..Self::adopt(root, geometry) }
    }

    pub fn render(&mut self, root: &E, board: Board, language: &dyn Language) {
        let geometry = board.geometry;
        if geometry != self.geometry {
            *self = Self::build(root, geometry);
        }
        let is_blank = core::mem::take(&mut self.is_blank);
        let update = |element: &E, old: Option<&[Content]>, new: &[Content]| {
            for (index, attribute) in new.iter().enumerate() {
                let is_absent = is_blank && matches!(attribute, Content::Attribute(_, None));
                if !old.map_or(is_absent, |old| old[index] == *attribute) {
                    write(root, element, attribute, language);
                }
            }
        };
        for ((element, written), (square, view)) in self.cells.iter_mut().zip(board.cells) {
            if written.as_ref() != Some(&view) {
                let old = written.as_ref().map(|old| old.attributes(geometry, square));
                update(element, old.as_ref().map(|old| &old[..]), &view.attributes(geometry, square));
                if written.as_ref().and_then(|old| old.assessment) != view.assessment {
                    element.slot("value").write_text(&view.value(geometry).in_language(language));
                }
                *written = Some(view);
            }
        }
        for ((element, written), (_, view)) in self.groups.iter_mut().zip(board.groups) {
            let old = written.replace(view).map(GroupView::attributes);
            update(element, old.as_ref().map(|old| &old[..]), &view.attributes());
        }
    }

    /// Makes the next view write every cell again.
    pub fn invalidate(&mut self) {
        self.cells.iter_mut().for_each(|(_, written)| *written = None);
    }
}

fn new_row<E: Element>(root: &E, geometry: Geometry, row: i32) -> E {
    let copy = root.by_id("row-template").copy_contents();
    let element = copy.slot("row");
    element.write_attribute("data-gutter", gutter(geometry, row));
    element.write_attribute("data-row", Some(&(geometry.rows - row).to_string()));
    let squares = (0..geometry.columns).filter_map(|column| geometry.at((column, row)));
    element.fill(&squares.map(|square| new_cell(root, geometry, square)).collect::<Vec<_>>());
    copy
}

fn new_cell<E: Element>(root: &E, geometry: Geometry, square: Square) -> E {
    let (copy, name) = (root.by_id("cell-template").copy_contents(), geometry.name(square));
    let (cell, place) = (copy.slot("cell"), geometry.place(square));
    cell.write_attribute("id", Some(&format!("cell-{name}")));
    cell.write_attribute("data-cell", Some(&name));
    cell.write_attribute("tabindex", Some(if place == (0, 0) { "0" } else { "-1" }));
    cell.write_attribute("data-gutter", gutter(geometry, place.0));
    // A large board shows only the names in its bottom row, as the letters of its columns.
    copy.slot("number").write_text(if geometry.is_large() {
        name.trim_end_matches(|c: char| c.is_ascii_digit())
    } else {
        &name
    });
    copy
}

/// On which side of the row or column with this number a group ends.
fn gutter(geometry: Geometry, number: i32) -> Option<&'static str> {
    let side = geometry.group_side?;
    (number % side == 0).then_some("before").or((number % side == side - 1).then_some("after"))
}
