//! Rust functions that the browser calls back.

use super::dom;
use crate::prelude::*;
use core::cell::Cell;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

/// It can be called for as long as it is kept. All share one signature, and so one shim in the download.
pub type Callback = Closure<dyn FnMut(JsValue)>;

pub fn callback(function: Box<dyn FnMut(JsValue)>) -> Callback {
    Closure::wrap(function)
}

/// Holds one pending task.
#[derive(Default)]
pub struct Timer(Cell<Option<(i32, Callback)>>);

impl Timer {
    /// Cancels the task before it.
    pub fn set(&self, ms: u32, task: Box<dyn FnMut(JsValue)>) {
        let (window, task) = (dom::window(), callback(task));
        let id = window
            .set_timeout_with_callback_and_timeout_and_arguments_0(task.as_ref().unchecked_ref(), ms as i32);
        if let Some((old, _)) = self.0.replace(Some((id.unwrap_throw(), task))) {
            window.clear_timeout_with_handle(old);
        }
    }
}
