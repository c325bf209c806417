//! Hands a link or a result to the share sheet or the clipboard, and shows it for copying by hand.

use super::app::send;
use super::dom;
use crate::session::Event;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use web_sys::ShareData;

pub struct Sharer {
    copied: Closure<dyn FnMut(JsValue)>,
    /// A cancelled sheet or a refused clipboard leaves the text on the page, which is enough.
    ignore: Closure<dyn FnMut(JsValue)>,
}

impl Default for Sharer {
    fn default() -> Self {
        let callback = |act: fn(JsValue)| Closure::new(act);
        Self { copied: callback(|_| send(Event::Copied)), ignore: callback(drop) }
    }
}

impl Sharer {
    pub fn link(&self, message: &str, fragment: &str) {
        let url = format!("{}#{fragment}", address());
        self.share(message, &url, &url);
    }

    pub fn result(&self, message: &str) {
        let url = address();
        self.share(message, &url, &format!("{message} {url}"));
    }

    fn share(&self, message: &str, url: &str, to_copy: &str) {
        dom::input("share-link").set_value(to_copy);
        let navigator = dom::window().navigator();
        if dom::has(&navigator, "share") {
            let data = ShareData::new();
            data.set_text(message);
            data.set_url(url);
            let _ = navigator.share_with_data(&data).then2(&self.ignore, &self.ignore);
        } else if dom::has(&navigator, "clipboard") {
            let _ = navigator.clipboard().write_text(to_copy).then2(&self.copied, &self.ignore);
        }
    }
}

/// The page's address, without query or fragment.
fn address() -> String {
    let href = dom::window().location().href().unwrap_or_default();
    href.chars().take_while(|c| !matches!(c, '?' | '#')).collect()
}

pub fn forget_link() {
    let _ = dom::window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address())));
}
