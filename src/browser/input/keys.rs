//! The keyboard.

use crate::board::{Group, Naming, Square};
use crate::browser::app::App;
use crate::browser::{dom, focus};
use crate::prelude::*;
use crate::session::{Action, Event, Way};
use core::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

#[derive(Default)]
pub struct Keys {
    /// The group that a digit has just named, where the move is free.
    named_group: Cell<Option<Group>>,
    /// The focus is where a mouse or a finger has left it, and no key but an arrow has been pressed since.
    follows_pointer: Cell<bool>,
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

    pub fn note_pointer(&self) {
        self.follows_pointer.set(true);
    }

    pub fn forget_group(&self) {
        self.named_group.set(None);
    }

    /// `None` leaves the key to the browser.
    fn handle(&self, app: &'static App, event: &KeyboardEvent, target: &Element) -> Option<()> {
        let key = key_name(event);
        let in_text_box = target.dyn_ref::<HtmlInputElement>().is_some_and(|input| input.type_() == "text");
        let way = way(&key);
        self.follows_pointer.set(self.follows_pointer.get() && way.is_some());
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
            self.forget_group();
            Event::Act(Action::Cancel)
        } else if let Some(way) = way.filter(|_| self.walks(target)) {
            let is_in_list = target.has_attribute("data-move");
            app.send(Event::Walk(way));
            if is_in_list {
                focus::tab_stop("moves");
            }
            return Some(());
        } else if let Some(square) =
            aimed_at(&key, target).and_then(|cell| dom::square_of(&cell, app.geometry()))
        {
            match key.as_str() {
                "h" if dom::find("#lesson-on:not([hidden])").is_none() => Event::Act(Action::Hint),
                "b" => Event::ReadBoard(event.shift_key().then_some(square)),
                "l" => return dom::find("#board [data-last]")?.focus().ok(),
                // A digit that is held would go on to play for the other side.
                _ if event.repeat() && key.parse::<u8>().is_ok() => return Some(()),
                _ => return self.on_board(app, &key, square),
            }
        } else {
            return (key == "enter" && !event.repeat()).then(|| submit(app, &target.id()))?;
        };
        app.send(heard);
        Some(())
    }

    /// Whether the arrows go through the moves. On the analysis board they do so wherever they have no other job.
    fn walks(&self, target: &Element) -> bool {
        let is = |selector| target.matches(selector) == Ok(true);
        is("[data-move]")
            || is("[data-scene=analysis] :not(input[type=text], input[type=range], select, :popover-open *)")
                && (!is("[data-cell]") || self.follows_pointer.get())
    }

    fn on_board(&self, app: &'static App, key: &str, square: Square) -> Option<()> {
        let geometry = app.geometry();
        if let (Ok(digit), Naming::Numbers) = (key.parse(), geometry.naming) {
            return self.digit(app, digit, square);
        }
        let row = geometry.place(square).1;
        let next = match key {
            "arrowleft" => geometry.neighbour(square, (-1, 0)),
            "arrowright" => geometry.neighbour(square, (1, 0)),
            "arrowup" => geometry.neighbour(square, (0, -1)),
            "arrowdown" => geometry.neighbour(square, (0, 1)),
            "home" => geometry.at((0, row)),
            "end" => geometry.at((geometry.columns - 1, row)),
            _ => return None,
        };
        self.forget_group();
        let _ = dom::cell(geometry, next.unwrap_or(square)).focus();
        Some(())
    }

    /// A digit plays the square with that number. Where there are groups, that is in the one that is lit, or
    /// else in the one that the digit before it named.
    fn digit(&self, app: &'static App, digit: u32, focused: Square) -> Option<()> {
        let geometry = app.geometry();
        let focused_group = geometry.group_of(focused);
        let named = self.named_group.take().filter(|&group| focused_group == Some(group));
        let group = app.only_active_group().or(named);
        if focused_group.is_some() && group.is_none() {
            let square = geometry.member(Group::numbered(digit), geometry.number_in_group(focused))?;
            self.named_group.set(geometry.group_of(square));
            let _ = dom::cell(geometry, square).focus();
        } else {
            let square = geometry.member(group, digit)?;
            let _ = dom::cell(geometry, square).focus();
            app.send(Event::Click(square));
        }
        Some(())
    }
}

/// The element that a key is for. A digit is for the board also while nothing has the focus.
fn aimed_at(key: &str, target: &Element) -> Option<Element> {
    let is_unfocused = target.matches("[data-screen=play] body:not(:has(:popover-open))") == Ok(true);
    match is_unfocused && key.parse::<u8>().is_ok() {
        true => dom::find("#board [tabindex='0']").map(Element::from),
        false => Some(target.clone()),
    }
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

fn way(key: &str) -> Option<Way> {
    Some(match key {
        "arrowleft" => Way::Back,
        "arrowright" => Way::On,
        "arrowup" => Way::Up,
        "arrowdown" => Way::Down,
        "home" => Way::To(0),
        "end" => Way::To(usize::MAX),
        _ => return None,
    })
}

/// Takes what was typed into the box with this id.
fn submit(app: &'static App, id: &str) -> Option<()> {
    match id {
        "move" => play_typed(app),
        "join-name" => join(app),
        _ => return None,
    }
    Some(())
}

pub fn play_typed(app: &'static App) {
    let entry = dom::input("move");
    app.send(Event::Typed(entry.value()));
    // A refused move stays in the box, ready to be corrected or typed over.
    entry.select();
}

pub fn join(app: &'static App) {
    app.send(Event::Join(dom::input("join-name").value()));
}
