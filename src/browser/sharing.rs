//! Hands a link or a result to the share sheet or the clipboard. The page shows it too, for copying by hand.

use super::dom;
use crate::view::sharing::ShareContent;
use crate::words::Language;
use web_sys::ShareData;

pub fn share(shared: ShareContent, language: &dyn Language, copied: impl FnOnce() + 'static) {
    let (navigator, text) = (dom::window().navigator(), shared.copy.in_language(language));
    let Some(message) = shared.send.filter(|_| dom::has(&navigator, "share")) else {
        return copy(&text, copied);
    };
    let data = ShareData::new();
    data.set_text(&message.in_language(language));
    dom::when_settled(navigator.share_with_data(&data), move |result| {
        // Whoever cancels the sheet wants nothing sent. A sheet that refuses leaves the clipboard.
        if result.is_err_and(|error| dom::get(&error, "name") != "AbortError") {
            copy(&text, copied);
        }
    });
}

fn copy(text: &str, copied: impl FnOnce() + 'static) {
    let navigator = dom::window().navigator();
    if dom::has(&navigator, "clipboard") {
        dom::when_settled(navigator.clipboard().write_text(text), |result| result.map_or((), |_| copied()));
    }
}
