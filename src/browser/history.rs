//! The address and the browser's history. Whatever lies over the match has one entry of its own, whose
//! state is the session's bookmark. So Back leads to the match, and a reload to the same place.

use super::app::App;
use super::{dom, focus, loader};
use crate::session::Event;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

/// The parameters of a query that act once.
const ACTING: [&str; 6] = ["game", "opponent", "moves", "first", "puzzle", "lang"];

pub struct History {
    /// The page has asked the browser to go back, and that has yet to happen.
    going_back: Cell<bool>,
}

impl History {
    pub fn new() -> Self {
        Self { going_back: false.into() }
    }

    /// Brings the history into line with where the session is. A frame leaves it alone.
    pub fn follow(&self, bookmark: Option<String>) {
        // A browser drops changes that come too fast, so only it knows which entry is the present one.
        let present = state();
        if self.going_back.get() || present == bookmark || loader::is_embedded() {
            return;
        }
        let _ = match (present, bookmark) {
            (None, bookmark) => {
                forget_link();
                history().push_state(&bookmark.as_deref().into(), "")
            }
            (Some(_), Some(bookmark)) => history().replace_state(&bookmark.into(), ""),
            (Some(_), None) => history().back().map(|()| self.going_back.set(true)),
        };
    }
}

/// After Back or Forward. A new fragment is reported this way too, but is left to [`open_link`].
pub fn revisit(app: &'static App) {
    if app.history.going_back.replace(false) {
        app.send(Event::Refresh);
    } else if fragment().is_none() {
        focus::close_popovers();
        app.send(Event::Revisit(state()));
    }
}

/// Goes to wherever the page was opened at.
pub fn open_address(app: &'static App) {
    let query =
        UrlSearchParams::new_with_str(&dom::window().location().search().unwrap_or_default()).unwrap_throw();
    let value = |name| {
        query.get(name).and_then(|value| if name == "lang" { known_language(&value) } else { Some(value) })
    };
    let acting: Vec<_> = ACTING.iter().filter_map(|&name| Some((name.to_owned(), value(name)?))).collect();
    let hash = fragment();
    if state().is_some() {
        return app.send(Event::Revisit(state()));
    }
    // A frame has no save to go by, so its query stays for a reload.
    if !acting.is_empty() && !loader::is_embedded() {
        replace_address(&format!(
            "{}{}",
            site(),
            hash.as_ref().map(|hash| format!("#{hash}")).unwrap_or_default()
        ));
    }
    app.send(if acting.is_empty() { Event::Refresh } else { Event::Query(acting) });
    if let Some(hash) = hash {
        app.send(Event::Link(hash));
    }
}

/// The value of `#language` for a tag such as `pt-BR`, if it has one.
fn known_language(tag: &str) -> Option<String> {
    let id: String =
        tag.chars().take_while(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
    dom::find(&format!("#language [value='{id}']")).map(|_| id)
}

pub fn open_link(app: &'static App) {
    if let Some(fragment) = fragment() {
        focus::close_popovers();
        app.send(Event::Link(fragment));
    }
}

pub fn forget_link() {
    if fragment().is_some() {
        replace_address(&(site() + &dom::window().location().search().unwrap_or_default()));
    }
}

/// The page's address, without query or fragment.
pub fn site() -> String {
    let href = dom::window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

fn fragment() -> Option<String> {
    dom::window().location().hash().ok()?.strip_prefix('#').map(str::to_owned)
}

fn replace_address(address: &str) {
    let _ = history().replace_state_with_url(&state().as_deref().into(), "", Some(address));
}

fn state() -> Option<String> {
    history().state().ok()?.as_string()
}

fn history() -> web_sys::History {
    dom::window().history().unwrap_throw()
}
