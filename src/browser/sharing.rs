//! Hands a link or a result to the share sheet or the clipboard, and shows it for copying by hand.

use super::callbacks::{Callback, callback, when_settled};
use super::dom;
use crate::prelude::*;
use crate::text::split;
use core::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::ShareData;

pub struct Sharer {
    copied: OnceCell<Callback>,
    /// A cancelled sheet or a refused clipboard leaves the text on the page, which is enough.
    ignore: Callback,
}

impl Default for Sharer {
    fn default() -> Self {
        Self { copied: OnceCell::new(), ignore: callback(Box::new(drop)) }
    }
}

impl Sharer {
    /// Shares the page's address with a message: a link if there is a `fragment`, else a result.
    /// `on_copied` must be the same with every call.
    pub fn share(&self, message: &str, fragment: Option<&str>, on_copied: impl Fn(JsValue) + 'static) {
        let url = fragment.map_or_else(address, |fragment| format!("{}#{fragment}", address()));
        let to_copy = if fragment.is_some() { url.clone() } else { format!("{message} {url}") };
        dom::input("share-link").set_value(&to_copy);
        let navigator = dom::window().navigator();
        if dom::has(&navigator, "share") {
            let data = ShareData::new();
            data.set_text(message);
            data.set_url(&url);
            when_settled(&navigator.share_with_data(&data), &self.ignore, &self.ignore);
        } else if dom::has(&navigator, "clipboard") {
            let copied = self.copied.get_or_init(|| callback(Box::new(on_copied)));
            when_settled(&navigator.clipboard().write_text(&to_copy), copied, &self.ignore);
        }
    }
}

/// The page's address, without query or fragment.
fn address() -> String {
    let href = dom::window().location().href().unwrap_or_default();
    split(&href, |c| c == '?' || c == '#').0.to_owned()
}

pub fn forget_link() {
    let _ = dom::window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address())));
}
