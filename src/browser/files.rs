//! Files going out as downloads and coming in as imports.

use super::callbacks::{Callback, callback, when_settled};
use super::dom;
use crate::prelude::*;
use crate::record::{Fault, backup};
use core::cell::{Cell, OnceCell};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{Blob, HtmlInputElement, Url};

#[derive(Default)]
pub struct Files {
    /// The address of the last download, which lives until the next one.
    download: Cell<Option<String>>,
    on_read: OnceCell<Callback>,
}

impl Files {
    pub fn download(&self, name: &str, text: &str) {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
        let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
        let link = dom::create("a");
        dom::set_attribute(&link, "href", Some(&url));
        dom::set_attribute(&link, "download", Some(name));
        link.click();
        let _ = self.download.replace(Some(url)).map(|old| Url::revoke_object_url(&old));
    }

    /// Reads the file that was picked. `done` must be the same with every call.
    pub fn read(&self, picker: &HtmlInputElement, done: impl Fn(Result<Vec<u8>, Fault>) + 'static) {
        let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
        // Emptied, so that the same file can be chosen again.
        picker.set_value("");
        if file.size() > backup::MAX_BYTES as f64 {
            return done(Err(Fault::TooLarge));
        }
        let settled = move |result: JsValue| {
            done(if dom::has(&result, "byteLength") {
                Ok(Uint8Array::new(&result).to_vec())
            } else {
                Err(Fault::NotText)
            });
        };
        let on_read = self.on_read.get_or_init(|| callback(Box::new(settled)));
        when_settled(&file.array_buffer(), on_read, on_read);
    }
}
