//! The page's events, all heard by one listener on the window.

use super::app::App;
use super::callbacks::callback;
use super::drag::Drag;
use super::{dom, focus, keys};
use crate::named::Named;
use crate::play::{Player, Switch};
use crate::prelude::*;
use crate::session::{Action, Event};
use core::cell::Cell;
use wasm_bindgen::{JsCast, UnwrapThrowExt};

const KINDS: [&str; 11] = [
    "click",
    "keydown",
    "change",
    "focusin",
    "hashchange",
    "storage",
    "visibilitychange",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
];

pub fn listen(app: &'static App) {
    // Like the app, these last as long as the page.
    let drag: &Cell<Drag> = Box::leak(Box::new(Cell::new(Drag::Idle)));
    let listener =
        Box::leak(Box::new(callback(Box::new(move |event| hear(app, drag, event.unchecked_ref())))));
    for kind in KINDS {
        // Capturing also hears events that a script fires without letting them bubble.
        let function = listener.as_ref().unchecked_ref();
        dom::window().add_event_listener_with_callback_and_bool(kind, function, true).unwrap_throw();
    }
    open_link(app);
}

fn hear(app: &'static App, drag: &Cell<Drag>, event: &web_sys::Event) {
    match event.type_().as_str() {
        "click" => click(app, drag.replace(Drag::Idle), event),
        "keydown" => keys::press(app, event.unchecked_ref()),
        "change" => change(app, event),
        "focusin" => focus::follow(&dom::target(event)),
        "hashchange" => open_link(app),
        // A page that is going away must not act on the save, since nobody would see what it has to say.
        "visibilitychange" if dom::document().hidden() => {}
        "storage" | "visibilitychange" => app.send(Event::Refresh),
        pointer => {
            let (next, heard) = drag.get().step(pointer, event.unchecked_ref());
            drag.set(next);
            if let Some(Event::Click(target)) = heard {
                app.send(Event::Click(target));
                // The piece is there already, so it does not glide.
                dom::set_attribute(&dom::cell(target), "data-from", None);
            } else if let Some(heard) = heard {
                app.send(heard);
            }
        }
    }
}

fn open_link(app: &'static App) {
    let hash = dom::window().location().hash().unwrap_or_default();
    if let Some(fragment) = hash.strip_prefix('#') {
        focus::close_menu();
        app.send(Event::Link(fragment.to_owned()));
    }
}

fn click(app: &'static App, drag: Drag, event: &web_sys::Event) {
    let Some(button) = dom::closest(&dom::target(event), "button") else { return };
    let id = button.get_attribute("data-action").unwrap_or_else(|| button.id());
    if let Some(cell) = dom::cell_of(&button) {
        if !drag.swallows(event.unchecked_ref()) {
            app.send(Event::Click(cell));
        }
    } else if let Some(moves) = dom::number(&button, "data-number") {
        app.send(Event::Show(moves as usize));
        dom::bring_into_view("stage");
    } else if id == "play-typed" {
        keys::play_typed(app);
    } else if let Some(action) = Action::from_id(&id) {
        focus::close_menu();
        app.send(Event::Act(action));
    } else if let Some(index) = dom::number(&button, "data-index") {
        focus::close_menu();
        app.send(Event::BringBack(index as usize));
    }
}

fn change(app: &'static App, event: &web_sys::Event) {
    let control: web_sys::HtmlInputElement = dom::target(event).unchecked_into();
    let key = control.id();
    app.distrust(&key);
    match key.as_str() {
        "move" => {}
        "import" => {
            focus::close_menu();
            app.files.read(&control, |file| app.send(Event::Import(file)));
        }
        "name-1" => app.send(Event::Rename(Player::One, control.value())),
        "name-2" => app.send(Event::Rename(Player::Two, control.value())),
        "coach" | "sound" => {
            let switch = if control.checked() { Switch::On } else { Switch::Off };
            app.send(Event::Set { key, value: switch.id().to_owned() });
        }
        _ => app.send(Event::Set { key, value: control.value() }),
    }
}
