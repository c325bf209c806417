//! Clicks, keys and changes, each heard once at the top of the document.

use super::app::{distrust, send};
use super::{dom, drag, files, focus};
use crate::board::Cell;
use crate::named::Named;
use crate::play::{Player, Switch};
use crate::session::{Action, Event};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

type Handler = fn(&web_sys::Event);

pub fn listen() -> Vec<EventListener> {
    let handlers: [(&str, Handler); 11] = [
        ("click", click),
        ("keydown", key),
        ("change", change),
        ("focusin", |event| focus::follow(&dom::target(event))),
        ("pointerdown", |event| drag::press(event.unchecked_ref())),
        ("pointermove", |event| drag::pull(event.unchecked_ref())),
        ("pointerup", |event| drag::release(event.unchecked_ref())),
        ("pointercancel", |_| drag::cancel()),
        ("hashchange", |_| open_link()),
        ("storage", |_| send(Event::Refresh)),
        ("visibilitychange", |_| send(Event::Refresh)),
    ];
    // Capturing also hears events that a script fires without letting them bubble.
    let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    let mut listeners = Vec::new();
    for (name, handler) in handlers {
        listeners.push(EventListener::new_with_options(&dom::window(), name, options, handler));
    }
    listeners
}

pub fn open_link() {
    let hash = dom::window().location().hash().unwrap_or_default();
    if let Some(fragment) = hash.strip_prefix('#') {
        focus::close_menu();
        send(Event::Link(fragment.to_owned()));
    }
}

pub fn cell_of(element: &Element) -> Option<Cell> {
    Cell::new(dom::number(dom::closest(element, "[data-cell]")?.as_ref(), "data-cell")?)
}

fn click(event: &web_sys::Event) {
    let Some(button) = dom::closest(&dom::target(event), "button") else { return };
    let id = button.get_attribute("data-action").unwrap_or_else(|| button.id());
    if let Some(cell) = cell_of(&button) {
        if !drag::swallows(event.unchecked_ref()) {
            send(Event::Click(cell));
        }
    } else if let Some(moves) = dom::number(&button, "data-number") {
        send(Event::Show(moves as usize));
        dom::bring_into_view("stage");
    } else if id == "play-typed" {
        play_typed();
    } else if let Some(action) = Action::from_id(&id) {
        focus::close_menu();
        send(Event::Act(action));
    } else if let Some(index) = dom::number(&button, "data-index") {
        focus::close_menu();
        send(Event::BringBack(index as usize));
    }
}

fn play_typed() {
    let entry = dom::input("move");
    send(Event::Typed(entry.value()));
    // A refused move stays in the box, ready to be corrected or typed over.
    entry.select();
}

fn change(event: &web_sys::Event) {
    let control: web_sys::HtmlInputElement = dom::target(event).unchecked_into();
    let key = control.id();
    distrust(&key);
    match key.as_str() {
        "move" => {}
        "import" => {
            focus::close_menu();
            files::import(&control);
        }
        "name-1" => send(Event::Rename(Player::One, control.value())),
        "name-2" => send(Event::Rename(Player::Two, control.value())),
        "coach" | "sound" => {
            let switch = if control.checked() { Switch::On } else { Switch::Off };
            send(Event::Set { key, value: switch.id().to_owned() });
        }
        _ => send(Event::Set { key, value: control.value() }),
    }
}

fn key(event: &web_sys::Event) {
    let (target, event): (_, &KeyboardEvent) = (dom::target(event), event.unchecked_ref());
    // Autofill fires a `keydown` with no key.
    if dom::has(event, "key")
        && !event.is_composing()
        && !event.alt_key()
        && handle_key(event, &target).is_some()
    {
        event.prevent_default();
    }
}

/// `None` leaves the key to the browser.
fn handle_key(event: &KeyboardEvent, target: &Element) -> Option<()> {
    let key = event.key().to_ascii_lowercase();
    let in_entry = target.id() == "move";
    let action = if event.ctrl_key() || event.meta_key() {
        let editing = dom::closest(target, "input[type=text]").is_some()
            && !(in_entry && dom::input("move").value().is_empty());
        match key.as_str() {
            _ if editing => return None,
            "z" if !event.shift_key() => Action::Undo,
            "z" | "y" => Action::Redo,
            _ => return None,
        }
    } else if key == "escape" && !focus::menu_is_open() {
        Action::DropChoice
    } else if let Some(cell) = cell_of(target) {
        match key.as_str() {
            "h" => Action::Hint,
            "b" => Action::ReadBoard,
            _ => return board_key(&key, cell),
        }
    } else if let Some(number) = dom::number(target, "data-number") {
        return move_list_key(&key, number as usize);
    } else {
        return (in_entry && key == "enter").then(play_typed);
    };
    send(Event::Act(action));
    Some(())
}

fn board_key(key: &str, cell: Cell) -> Option<()> {
    let typed = key.parse().ok().and_then(Cell::new);
    let next = match key {
        "arrowleft" => cell.shifted(-1, 0),
        "arrowright" => cell.shifted(1, 0),
        "arrowup" => cell.shifted(0, -1),
        "arrowdown" => cell.shifted(0, 1),
        "home" => cell.shifted(-cell.column(), 0),
        "end" => cell.shifted(2 - cell.column(), 0),
        _ => Some(typed?),
    };
    focus::cell(next.unwrap_or(cell));
    if let Some(cell) = typed {
        send(Event::Click(cell));
    }
    Some(())
}

fn move_list_key(key: &str, number: usize) -> Option<()> {
    send(Event::Show(match key {
        "arrowleft" | "arrowup" => (number - 1).max(1),
        "arrowright" | "arrowdown" => number + 1,
        "home" => 1,
        "end" => usize::MAX,
        _ => return None,
    }));
    focus::tab_stop("moves");
    Some(())
}
