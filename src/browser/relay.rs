//! The way to the relay's client, `www/on-demand/live/client.js`, which is loaded when it is first needed.

use super::{dom, loader};
use crate::live::{Heard, Presence};
use crate::named::Named;
use crate::session::{Now, Relay, RelayTrouble, Relayed};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// The relay that the site names. An embedded board has none.
pub fn named() -> Option<Relay> {
    let address = dom::find("meta[name=relay]")?.get_attribute("content")?;
    let is_usable = dom::window().is_secure_context();
    (!address.is_empty() && !loader::is_embedded()).then_some(Relay { address, is_usable })
}

/// Listens under `key` instead of any other, or stops.
pub fn listen(key: Option<String>, now: fn() -> Now, told: impl Fn(Relayed) + 'static) {
    let tell = move |kind: String, detail: JsValue| {
        let ms = |value: &JsValue| value.as_f64().unwrap_or_default() as u64;
        let heard = |message: JsValue| Heard {
            text: dom::get(&message, "text").as_string().unwrap_or_default(),
            at: now().instant.saturating_sub(ms(&dom::get(&message, "ageMs"))),
        };
        told(match kind.as_str() {
            "connected" => Relayed::Connected,
            "heard" => Relayed::Heard(detail.unchecked_ref::<Array>().iter().map(heard).collect()),
            "reached" => Relayed::Trouble(None),
            "unreachable" => Relayed::Trouble(Some(RelayTrouble::Unreachable)),
            "busy" => Relayed::Trouble(Some(RelayTrouble::Busy)),
            "spent" => Relayed::Trouble(Some(RelayTrouble::Spent(now().instant + ms(&detail)))),
            attention => Relayed::Attention(Presence::from_id(attention)),
        });
    };
    let tell = Closure::<dyn Fn(String, JsValue)>::new(tell).into_js_value();
    loader::tell_relay("listen", &Array::of3(&named().map(|relay| relay.address).into(), &key.into(), &tell));
}

/// Calls one of the client's exports `send`, `sendOnClose` and `drawCode`.
pub fn call(export: &str, text: Option<&str>) {
    loader::tell_relay(export, &Array::of1(&text.into()));
}

/// From the browser's source of randomness, which live play cannot do without.
pub fn random_key() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| u128::from_le_bytes(bytes))
}
