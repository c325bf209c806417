//! The page's events, all heard by one listener on the window.

mod aim;
mod drag;
mod guard;
mod keys;
mod names;
mod page_links;

use super::app::App;
use super::{dom, files, focus, history, loader, preview, relay};
use crate::board::Geometry;
use crate::games::Game;
use crate::lesson::Lesson;
use crate::named::Named;
use crate::play::{MatchId, RoundKey, Switch};
use crate::prelude::*;
use crate::record::backup;
use crate::session::{Action, Event, Way};
use crate::study;
use aim::Aim;
use core::cell::Cell;
use drag::Drag;
use guard::Guard;
use keys::Keys;
use names::NameBoxes;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, MouseEvent};

const KINDS: [&str; 19] = [
    "click",
    "keydown",
    "input",
    "change",
    "focusin",
    "focusout",
    "pointerover",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "hashchange",
    "popstate",
    "toggle",
    "storage",
    "online",
    "visibilitychange",
    "pageshow",
    "pagehide",
];

struct Input {
    app: &'static App,
    aim: Cell<Aim>,
    drag: Cell<Drag>,
    guard: Guard,
    keys: Keys,
    names: NameBoxes,
    pointed: Cell<Option<usize>>,
}

pub fn listen(app: &'static App) {
    let (aim, drag, guard, keys, names, pointed) = Default::default();
    let input = Input { app, aim, drag, guard, keys, names, pointed };
    // An `Fn` can be entered again while it runs, as when a click moves the focus. It lasts as long as the page.
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(move |event| input.handle(&event)).into_js_value();
    for kind in KINDS {
        // Capturing also hears events that a script fires without letting them bubble.
        dom::window()
            .add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true)
            .unwrap_throw();
    }
}

impl Input {
    fn handle(&self, event: &web_sys::Event) {
        let (app, kind, target) = (self.app, event.type_(), dom::target(event));
        match kind.as_str() {
            "click" if self.drag.take().swallows(event.unchecked_ref()) => {}
            "click" | "keydown" if self.guard.is_unmeant(event, &target) => {
                event.prevent_default();
                event.stop_propagation();
            }
            "click" => {
                self.click(event.unchecked_ref(), &target);
                self.names.repeat_refusal(app, &target, event.is_trusted());
            }
            "keydown" if self.names.press(app, event.unchecked_ref()) => {}
            "keydown" => self.keys.press(app, event.unchecked_ref(), &target),
            "input" if target.id() == "chart-move" => {
                app.send(Event::Walk(Way::To(dom::input("chart-move").value().parse().unwrap_or(0))));
            }
            "input" => self.names.note_typing(&target),
            "change" => self.change(target.unchecked_ref()),
            "focusin" => {
                focus::follow(&target);
                self.names.note_focus(&target);
                preview::show(Some(&target));
                // A finger would point at a line and play it with one tap.
                if target.matches(":focus-visible") == Ok(true) {
                    self.point_at(Some(&target));
                }
            }
            "focusout" => {
                preview::show(None);
                self.point_at(None);
            }
            "pointerover" => {
                preview::show(Some(&target));
                if event.unchecked_ref::<web_sys::PointerEvent>().pointer_type() != "touch" {
                    self.point_at(Some(&target));
                }
            }
            "popstate" => history::revisit(app),
            "hashchange" => {
                self.names.commit(app);
                history::open_link(app);
            }
            // A page that is going away must not act on the save, since nobody would see what it has to say.
            "pagehide" => self.names.commit(app),
            "visibilitychange" if dom::document().hidden() => self.names.commit(app),
            "online" => app.go_online(),
            "toggle" if target.id() == "menu" => {
                // Erasing takes two presses every time.
                dom::set_flag(&dom::element("erasing"), "open", false);
                app.send(Event::Refresh);
            }
            "storage" | "visibilitychange" | "pageshow" | "toggle" => app.send(Event::Refresh),
            pointer => self.point(pointer, event.unchecked_ref(), &target),
        }
    }

    /// Shows the engine's line that an element belongs to, or none.
    fn point_at(&self, element: Option<&Element>) {
        let line = element
            .and_then(|it| dom::closest(it, "[data-line]"))
            .and_then(|it| dom::parsed(&it, "data-index"));
        if self.pointed.replace(line) != line {
            self.app.send(Event::Point(line));
        }
    }

    fn point(&self, kind: &str, event: &web_sys::PointerEvent, target: &Element) {
        if kind == "pointerdown" {
            self.guard.note_press(event, target);
            self.names.note_press();
            self.keys.note_pointer();
            if dom::closest(target, "#lines").is_none() {
                self.point_at(None);
            }
            // A disabled selector takes no click, and would not say why.
            if dom::closest(target, "#game:disabled").is_some() {
                self.app.send(Event::Act(Action::NewMatch));
            }
        }
        let (next, aimed) = self.aim.get().step(kind, event, self.app.geometry());
        self.aim.set(next);
        if let Some(aimed) = aimed {
            self.app.send(aimed);
        }
        let (next, heard) = self.drag.get().step(kind, event, self.app.geometry());
        self.drag.set(next);
        let dropped_on = if let Some(Event::Click(square)) = heard { Some(square) } else { None };
        if let Some(heard) = heard {
            self.app.send(heard);
        }
        // The piece is there already, so it does not glide.
        if let Some(square) = dropped_on {
            dom::set_attribute(&dom::cell(self.app.geometry(), square), "data-from", None);
        }
    }

    fn click(&self, click: &MouseEvent, target: &Element) {
        self.names.note_click(target);
        self.keys.forget_group();
        if let Some(link) = dom::closest(target, "#about a") {
            return page_links::follow(self.app, &link);
        }
        if dom::closest(target, "#tabs button").is_some() {
            history::scroll_to_top();
        }
        let Some(button) = dom::closest(target, "button:not([popovertarget])") else { return };
        focus::close_popovers();
        if let Some(line) = dom::parsed(&button, "data-index") {
            // A finger's first tap only points.
            let plays = !self.guard.is_finger() || self.pointed.get() == Some(line);
            self.point_at((!plays).then_some(target));
            if plays {
                self.app.send(Event::FollowLine(line));
            }
            return;
        }
        focus::note_row(&button);
        match (button.id().as_str(), meaning(&button, self.app.geometry())) {
            (_, Some(Event::Click(square))) => {
                self.app.send(self.aim.take().meaning(click, square, self.app.geometry()))
            }
            (_, Some(event)) => self.app.send(event),
            ("play-typed", _) => keys::play_typed(self.app),
            ("invite", _) => {
                if let Some(key) = relay::random_key() {
                    self.app.send(Event::Invite(key));
                }
            }
            ("join", _) => keys::join(self.app),
            ("type-move" | "close-entry", _) => toggle_entry(),
            ("more-rounds", _) => self.app.show_more_rounds(),
            ("reload", _) => loader::reload(),
            _ => {}
        }
    }

    fn change(&self, control: &HtmlInputElement) {
        let (app, key) = (self.app, control.id());
        if matches!(key.as_str(), "move" | "share-link" | "chart-move") || self.names.change(app, control) {
            return;
        }
        // A name that is refused stays in its box, to be shortened.
        if key != "join-name" {
            app.invalidate(&key);
        }
        match key.as_str() {
            "import" | "open-record" => {
                let (limit, event): (_, fn(_) -> _) = if key == "import" {
                    (backup::MAX_BYTES, Event::Import)
                } else {
                    (study::MAX_BYTES, Event::OpenRecord)
                };
                focus::close_popovers();
                files::read(control, limit, move |file| app.send(event(file)));
            }
            "join-name" => app.send(Event::Introduce(control.value())),
            _ if control.type_() == "checkbox" => {
                let switch = if control.checked() { Switch::On } else { Switch::Off };
                app.send(Event::Set { key, value: switch.id().to_owned() });
            }
            _ => app.send(Event::Set { key, value: control.value() }),
        }
    }
}

/// What pressing a button means to the session.
fn meaning(button: &Element, geometry: Geometry) -> Option<Event> {
    let attribute = |name| button.get_attribute(name);
    let id = attribute("data-action").unwrap_or_else(|| button.id());
    (dom::square_of(button, geometry).map(Event::Click))
        .or_else(|| Action::from_id(&id).map(Event::Act))
        .or_else(|| dom::parsed(button, "data-place").map(Event::Show))
        .or_else(|| (id == "read-board").then_some(Event::ReadBoard(None)))
        .or_else(|| RoundKey::read(&attribute("data-round")?).map(Event::OpenRound))
        .or_else(|| RoundKey::read(&attribute("data-go-on")?).map(Event::GoOn))
        .or_else(|| Some(Event::OpenRoom(MatchId(dom::parsed(button, "data-room")?))))
        .or_else(|| Some(Event::ShowRounds(Game::from_any_id(&attribute("data-filter")?))))
        .or_else(|| {
            Some(Event::ShowLadder(
                Named::from_id(&attribute("data-game")?)?,
                Named::from_id(&attribute("data-opening")?)?,
            ))
        })
        .or_else(|| Named::from_id(&attribute("data-play")?).map(Event::PickGame))
        .or_else(|| Named::from_id(&attribute("data-challenge")?).map(Event::Challenge))
        .or_else(|| Named::from_id(&attribute("data-practise")?).map(Event::Practise))
        .or_else(|| Lesson::with_id(&attribute("data-pick-lesson")?).map(Event::PickLesson))
        .or_else(|| Named::from_id(&attribute("data-reaction")?).map(Event::React))
}

/// On a touch screen the box for typed moves is folded away until it is asked for.
fn toggle_entry() {
    let open = dom::element("play").toggle_attribute("data-typing").unwrap_throw();
    dom::set_attribute(&dom::element("type-move"), "aria-expanded", Some(&open.to_string()));
    let _ = dom::element(if open { "move" } else { "more-button" }).focus();
}
