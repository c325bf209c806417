//! The way to the relay's client, `www/on-demand/live/client.js`, which is loaded when it is first needed.

use super::{dom, loader};
use crate::named::Named;
use crate::session::{RelayStatus, Relayed};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// The relay that the site names. An embedded board has none.
pub fn address() -> Option<String> {
    dom::find("meta[name=relay]")?
        .get_attribute("content")
        .filter(|address| !address.is_empty() && !loader::is_embedded())
}

/// Listens under `key` instead of any other, or stops.
pub fn listen(key: Option<String>, heard: impl Fn(Relayed) + 'static) {
    let tell = move |kind: String, messages: Array| {
        let messages = messages.iter().filter_map(|message| message.as_string()).collect();
        heard(match kind.as_str() {
            "connected" => Relayed::Connected(messages),
            "heard" => Relayed::Heard(messages),
            status => Relayed::Status(RelayStatus::from_id(status).unwrap_throw()),
        });
    };
    let tell = Closure::<dyn Fn(String, Array)>::new(tell).into_js_value();
    loader::tell_relay("listen", &Array::of3(&address().into(), &key.into(), &tell));
}

pub fn send(message: &str) {
    loader::tell_relay("send", &Array::of1(&message.into()));
}

/// From the browser's source of randomness, which live play cannot do without.
pub fn random_key() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| u128::from_le_bytes(bytes))
}
