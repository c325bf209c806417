//! The address and the browser's history. Each layer over the match has an entry of its own, whose state is
//! the bookmarks up to it, a line each. So Back takes one layer away, and a reload leads to the same place.
//!
//! Every entry's first line names the tab's match, so that a reload, or Back from another page, shows that again.
//!
//! Opening the menu or More adds an entry too. Closing it by hand leaves that entry, since going back would cancel
//! any navigation that follows at once. The next layer takes it over, and Back passes over it.

use super::app::App;
use super::{dom, focus, loader, storage};
use crate::prelude::*;
use crate::session::Event;
use crate::site::Page;
use core::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;
use web_sys::{ScrollRestoration, UrlSearchParams};

/// The parameters of a query that act once.
const ACTING: [&str; 8] = ["game", "opponent", "opening", "moves", "first", "values", "puzzle", "lang"];

/// The last line of the state of a popover's entry.
const PANEL: &str = "panel";

/// What the line of the tab's match begins with.
const MATCH: char = '=';

pub struct History {
    /// The page has asked the browser to go back, and that has yet to happen.
    going_back: Cell<bool>,
    /// The present entry is a popover's.
    on_panel: Cell<bool>,
    /// The first word of the top layer's bookmark.
    top_layer: RefCell<String>,
}

impl History {
    pub fn new() -> Self {
        // Every layer but My games opens at its top, also when Back leads to it.
        let _ = history().set_scroll_restoration(ScrollRestoration::Manual);
        Self { going_back: false.into(), on_panel: false.into(), top_layer: RefCell::default() }
    }

    /// Brings the history into line with where the session is. A frame leaves it alone.
    pub fn follow(&self, present_match: Option<String>, wanted: &[String]) {
        let top_layer = wanted.last().and_then(|bookmark| bookmark.split(' ').next()).unwrap_or_default();
        if self.top_layer.replace(top_layer.to_owned()) != top_layer {
            scroll_to_top();
            focus::return_to_row();
        }
        // A browser drops changes that come too fast, so only it knows which entry is the present one.
        let present = bookmarks();
        if self.going_back.get() || loader::is_embedded() {
            return;
        }
        if wanted.len() < present.len() {
            return self.going_back.set(history().back().is_ok());
        }
        let first_line = present_match.as_ref().map(|bookmark| format!("{MATCH}{bookmark}"));
        let state_of = |layers: usize, panel: bool| {
            let lines =
                first_line.iter().chain(&wanted[..layers]).map(String::as_str).chain(panel.then_some(PANEL));
            JsValue::from(lines.collect::<Vec<_>>().join("\n"))
        };
        if present.is_empty() && !wanted.is_empty() {
            forget_link();
        }
        if is_on_panel() && wanted.len() > present.len() {
            let _ = history().replace_state(&state_of(present.len() + 1, false), "");
        } else if !wanted.starts_with(&present) || match_bookmark() != present_match {
            let _ = history().replace_state(&state_of(present.len(), is_on_panel()), "");
        }
        for layers in (bookmarks().len()..wanted.len()).take_while(|&layers| bookmarks().len() == layers) {
            let _ = history().push_state(&state_of(layers + 1, false), "");
        }
        if focus::open_popover().is_some() && !is_on_panel() {
            forget_link();
            let _ = history().push_state(&state_of(wanted.len(), true), "");
        }
        self.on_panel.set(is_on_panel());
    }
}

pub fn scroll_to_top() {
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// After Back or Forward. A new fragment is reported this way too, but is left to [`open_link`].
pub fn revisit(app: &'static App) {
    let has_left_panel = app.history.on_panel.take();
    if app.history.going_back.replace(false) {
        app.send(Event::Refresh);
    } else if fragment().is_none() {
        let was_open = focus::open_popover().is_some();
        focus::close_popovers();
        match (has_left_panel, was_open) {
            (true, true) => {}
            (true, false) => _ = history().back(),
            (false, _) => app.send(Event::Revisit(bookmarks())),
        }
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
    let (layers, handed_over) = (bookmarks(), storage::get_for_tab(storage::HANDED_OVER));
    storage::set_for_tab(storage::HANDED_OVER, None);
    let page = (loader::is_new_visit() && handed_over.is_none()).then(|| Page::at(&site()));
    let restored = handed_over.or_else(match_bookmark).map(Event::Restore);
    if !layers.is_empty() {
        return app.send_all(restored.into_iter().chain([Event::Revisit(layers)]).collect());
    }
    // A frame has no save to go by, so its query stays for a reload.
    if !acting.is_empty() && !loader::is_embedded() {
        replace_address(&format!(
            "{}{}",
            site(),
            hash.as_ref().map(|hash| format!("#{hash}")).unwrap_or_default()
        ));
    }
    let played = Some(loader::early_moves()).filter(|moves| !moves.is_empty());
    let played = played.map(|moves| Event::EarlyMoves(Page::at(&site()), moves));
    let previewed = dom::find("#board [data-chosen]")
        .and_then(|cell| dom::square_of(&cell, Page::at(&site()).game().rules().geometry));
    let opening = restored.into_iter().chain(played).chain(Event::opening(page, acting, hash));
    app.send_all(opening.chain(previewed.map(Event::Aim)).collect());
}

/// The value of `#language` for a tag such as `pt-BR`, if it has one.
pub fn known_language(tag: &str) -> Option<String> {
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

pub fn match_bookmark() -> Option<String> {
    Some(state()?.lines().next()?.strip_prefix(MATCH)?.to_owned())
}

fn bookmarks() -> Vec<String> {
    let is_layer = |line: &&str| *line != PANEL && !line.starts_with(MATCH);
    state().iter().flat_map(|state| state.lines()).filter(is_layer).map(str::to_owned).collect()
}

fn is_on_panel() -> bool {
    state().is_some_and(|state| state.ends_with(PANEL))
}

fn history() -> web_sys::History {
    dom::window().history().unwrap_throw()
}
