//! The keyboard.

use super::app::App;
use super::{dom, focus};
use crate::board::Cell;
use crate::session::{Action, Event};
use crate::text;
use web_sys::{Element, KeyboardEvent};

pub fn press(app: &'static App, event: &KeyboardEvent) {
    // Autofill fires a `keydown` with no key.
    if dom::has(event, "key")
        && !event.is_composing()
        && !event.alt_key()
        && handle(app, event, &dom::target(event)).is_some()
    {
        event.prevent_default();
    }
}

/// `None` leaves the key to the browser.
fn handle(app: &'static App, event: &KeyboardEvent, target: &Element) -> Option<()> {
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
    } else if let Some(cell) = dom::cell_of(target) {
        match key.as_str() {
            "h" => Action::Hint,
            "b" => Action::ReadBoard,
            _ => return board_key(app, &key, cell),
        }
    } else if let Some(number) = dom::number(target, "data-number") {
        return move_list_key(app, &key, number as usize);
    } else {
        return (in_entry && key == "enter").then(|| play_typed(app));
    };
    app.send(Event::Act(action));
    Some(())
}

fn board_key(app: &'static App, key: &str, cell: Cell) -> Option<()> {
    let typed = text::number(key, 10).and_then(Cell::new);
    let next = match key {
        "arrowleft" => cell.shifted(-1, 0),
        "arrowright" => cell.shifted(1, 0),
        "arrowup" => cell.shifted(0, -1),
        "arrowdown" => cell.shifted(0, 1),
        "home" => cell.shifted(-cell.column(), 0),
        "end" => cell.shifted(2 - cell.column(), 0),
        _ => Some(typed?),
    };
    let _ = dom::cell(next.unwrap_or(cell)).focus();
    if let Some(cell) = typed {
        app.send(Event::Click(cell));
    }
    Some(())
}

fn move_list_key(app: &'static App, key: &str, number: usize) -> Option<()> {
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
