//! What `www/loader.js` offers. `www/page.d.ts` describes it.

use super::dom;
use crate::prelude::*;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ticTacToe)]
extern "C" {
    #[wasm_bindgen(js_name = askArchive)]
    pub fn ask_archive(name: &str, arguments: &Array) -> Promise;

    #[wasm_bindgen(js_name = askEngine)]
    pub fn ask_engine(name: &str, arguments: &Array, is_long: bool) -> Promise;

    #[wasm_bindgen(js_name = clearsStorage)]
    pub fn clears_storage() -> bool;

    #[wasm_bindgen(js_name = earlyMoves)]
    pub fn early_moves() -> String;

    #[wasm_bindgen(js_name = fetchText)]
    pub fn fetch_text(path: &str) -> Promise;

    #[wasm_bindgen(js_name = heldFor)]
    pub fn held_for() -> u32;

    #[wasm_bindgen(js_name = interruptEngine)]
    pub fn interrupt_engine();

    #[wasm_bindgen(js_name = isNewVisit)]
    pub fn is_new_visit() -> bool;

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(cue: &str);

    pub fn reload();

    pub fn speak(choice: &str) -> Promise;

    #[wasm_bindgen(js_name = tellRelay)]
    pub fn tell_relay(name: &str, arguments: &Array);
}

/// Whether the page is a board in another page's frame.
pub fn is_embedded() -> bool {
    dom::element("root").has_attribute("data-embed")
}
