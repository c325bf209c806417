//! The keyboard.

use crate::board::{Cell, Geometry, Spot};
use crate::browser::app::App;
use crate::browser::{dom, focus};
use crate::session::{Action, Event};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

#[derive(Default)]
pub struct Keys {
    /// The small board that a digit has just named, where the move is free.
    named_board: std::cell::Cell<Option<Cell>>,
}

impl Keys {
    pub fn press(&self, app: &'static App, event: &KeyboardEvent, target: &Element) {
        // Autofill fires a `keydown` with no key.
        if dom::has(event, "key")
            && !event.is_composing()
            && !event.alt_key()
            && self.handle(app, event, target).is_some()
        {
            event.prevent_default();
        }
    }

    pub fn forget_board(&self) {
        self.named_board.set(None);
    }

    /// `None` leaves the key to the browser.
    fn handle(&self, app: &'static App, event: &KeyboardEvent, target: &Element) -> Option<()> {
        let key = key_name(event);
        let in_text_box = target.dyn_ref::<HtmlInputElement>().is_some_and(|input| input.type_() == "text");
        let heard = if event.ctrl_key() || event.meta_key() {
            let action = match key.as_str() {
                _ if in_text_box || dom::find("[data-screen=play]").is_none() => return None,
                "z" if !event.shift_key() => Action::Undo,
                "z" | "y" => Action::Redo,
                _ => return None,
            };
            if focus::open_popover().is_some() {
                focus::close_popovers();
                return Some(());
            }
            Event::Act(action)
        } else if key == "escape" && focus::open_popover().is_none() && !in_text_box {
            self.forget_board();
            Event::Act(Action::DropChoice)
        } else if let Some((spot, geometry)) = dom::spot_of(target) {
            match key.as_str() {
                "h" => Event::Act(Action::Hint),
                "b" => Event::ReadBoard(spot.board.filter(|_| event.shift_key())),
                // A digit that is held would go on to play for the other side.
                _ if event.repeat() && key.parse::<u8>().is_ok() => return Some(()),
                _ => return self.on_board(app, &key, spot, geometry),
            }
        } else if let Some(number) = dom::parsed(target, "data-number") {
            return in_move_list(app, &key, number);
        } else {
            return (target.id() == "move" && key == "enter" && !event.repeat()).then(|| play_typed(app));
        };
        app.send(heard);
        Some(())
    }

    fn on_board(&self, app: &'static App, key: &str, spot: Spot, geometry: Geometry) -> Option<()> {
        if let Some(cell) = key.parse().ok().and_then(Cell::new) {
            self.digit(app, cell, spot);
            return Some(());
        }
        let (column, row) = spot.place();
        let next = match key {
            "arrowleft" => geometry.at(column - 1, row),
            "arrowright" => geometry.at(column + 1, row),
            "arrowup" => geometry.at(column, row - 1),
            "arrowdown" => geometry.at(column, row + 1),
            "home" => geometry.at(0, row),
            "end" => geometry.at(geometry.side() - 1, row),
            _ => return None,
        };
        self.forget_board();
        let _ = dom::cell(next.unwrap_or(spot)).focus();
        Some(())
    }

    /// A digit plays its cell. Among nested boards that is in the one that is lit, or else in the one that
    /// the digit before it named.
    fn digit(&self, app: &'static App, cell: Cell, focused: Spot) {
        let named = self.named_board.take().filter(|&board| focused.board == Some(board));
        let board = only_lit_board().or(named);
        if focused.board.is_some() && board.is_none() {
            self.named_board.set(Some(cell));
            let _ = dom::cell(Spot { board: Some(cell), ..focused }).focus();
        } else {
            let spot = Spot { board: focused.board.and(board), cell };
            let _ = dom::cell(spot).focus();
            app.send(Event::Click(spot));
        }
    }
}

fn only_lit_board() -> Option<Cell> {
    let lit = dom::find("#areas [data-active]")
        .filter(|_| dom::find("#areas [data-active] ~ [data-active]").is_none())?;
    Cell::new(lit.id().strip_prefix("area-")?.parse().ok()?)
}

/// The key's name in lower case. Where a layout puts no Latin letter or no digit on a key, its place counts.
fn key_name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    let by_place = match (code.strip_prefix("Key"), code.strip_prefix("Digit")) {
        (Some(letter), _) => Some(letter).filter(|_| !key.is_ascii() || key == "Dead"),
        (_, digit) => digit.filter(|_| !event.shift_key()),
    };
    by_place.unwrap_or(&key).to_ascii_lowercase()
}

fn in_move_list(app: &'static App, key: &str, number: usize) -> Option<()> {
    app.send(Event::Show(match key {
        "arrowleft" | "arrowup" => (number - 1).max(1),
        "arrowright" | "arrowdown" => number + 1,
        "home" => 1,
        "end" => usize::MAX,
        _ => return None,
    }));
    focus::tab_stop("moves");
    Some(())
}

pub fn play_typed(app: &'static App) {
    let entry = dom::input("move");
    app.send(Event::Typed(entry.value()));
    // A refused move stays in the box, ready to be corrected or typed over.
    entry.select();
}
