//! Rust functions that the browser calls back.

use super::dom;
use crate::prelude::*;
use core::cell::Cell;
use wasm_bindgen::prelude::*;

/// It can be called for as long as it is kept, also while it runs, as when a click moves the focus.
pub type Callback = Closure<dyn Fn(JsValue)>;

pub fn callback(function: Box<dyn Fn(JsValue)>) -> Callback {
    Closure::wrap(function)
}

#[wasm_bindgen]
extern "C" {
    type Thenable;

    // `Promise::then2` takes only callbacks of another kind.
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &Callback, rejected: &Callback);
}

pub fn when_settled(promise: &js_sys::Promise, fulfilled: &Callback, rejected: &Callback) {
    promise.unchecked_ref::<Thenable>().then(fulfilled, rejected);
}

/// Holds one pending task.
#[derive(Default)]
pub struct Timer(Cell<Option<(i32, Callback)>>);

impl Timer {
    /// Cancels the task before it.
    pub fn set(&self, ms: u32, task: Box<dyn Fn(JsValue)>) {
        let (window, task) = (dom::window(), callback(task));
        let id = window
            .set_timeout_with_callback_and_timeout_and_arguments_0(task.as_ref().unchecked_ref(), ms as i32);
        if let Some((old, _)) = self.0.replace(Some((id.unwrap_throw(), task))) {
            window.clear_timeout_with_handle(old);
        }
    }
}
