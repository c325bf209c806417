//! The links below the game. Some promise more than their page does by itself.

use crate::browser::app::App;
use crate::browser::{dom, history};
use crate::named::Named;
use crate::session::Event;
use crate::site::{FIRST_LANGUAGE, Page};
use web_sys::Element;

/// Does the rest, before the browser goes there.
pub fn follow(app: &'static App, link: &Element) {
    if let Some(value) = link.get_attribute("hreflang").and_then(|tag| history::known_language(&tag)) {
        // The first language's pages follow the browser, and all pages follow the menu.
        if value == FIRST_LANGUAGE || dom::input("language").value() != "auto" {
            app.send(Event::Set { key: "language".to_owned(), value });
        }
    } else if Page::at(&link.get_attribute("href").unwrap_or_default()) == Page::Index {
        // The index opens no game.
        app.send(Event::Query(vec![("game".to_owned(), Page::Index.game().id().to_owned())]));
    }
}
