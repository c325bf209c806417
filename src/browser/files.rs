//! Files going out as downloads and coming in as imports.

use super::app::send;
use super::dom;
use crate::record::{Fault, backup};
use crate::session::Event;
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use std::cell::Cell;
use web_sys::{Blob, FileReader, HtmlInputElement, Url};

thread_local! {
    /// The address of the last download, which lives until the next one.
    static DOWNLOAD: Cell<Option<String>> = const { Cell::new(None) };
    static READING: Cell<Option<EventListener>> = const { Cell::new(None) };
}

pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link = dom::create("a");
    dom::set_attribute(&link, "href", Some(&url));
    dom::set_attribute(&link, "download", Some(name));
    link.click();
    let _ = DOWNLOAD.replace(Some(url)).map(|old| Url::revoke_object_url(&old));
}

pub fn import(picker: &HtmlInputElement) {
    let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
    // Emptied, so that the same file can be chosen again.
    picker.set_value("");
    if file.size() > backup::MAX_BYTES as f64 {
        return send(Event::Import(Err(Fault::TooLarge)));
    }
    let Some(reader) = FileReader::new().ok().filter(|reader| reader.read_as_array_buffer(&file).is_ok())
    else {
        return send(Event::Import(Err(Fault::NotText)));
    };
    READING.set(Some(EventListener::new(&reader.clone(), "loadend", move |_| {
        let buffer = reader.result().ok().filter(|buffer| !buffer.is_null());
        send(Event::Import(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).ok_or(Fault::NotText)));
    })));
}
