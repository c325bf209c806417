//! The store, in `localStorage`.

use super::{dom, loader};
use crate::named::Named;
use crate::record::{Nowhere, Slot, Store};
use web_sys::Storage;

pub fn open() -> Box<dyn Store> {
    if loader::is_embedded() {
        return Box::new(Nowhere);
    }
    let path = dom::window().location().pathname().unwrap_or_default();
    let folder = path.trim_end_matches(|c| c != '/').to_owned();
    Box::new(Local { storage: dom::window().local_storage().ok().flatten(), folder })
}

struct Local {
    /// `None` where the browser blocks it.
    storage: Option<Storage>,
    /// The site's folder, which keeps two copies on one host apart. `www/loader.js` builds the same key.
    folder: String,
}

impl Local {
    fn key(&self, slot: Slot) -> String {
        format!("tictactoe:{}:{}", self.folder, slot.id())
    }
}

impl Store for Local {
    fn get(&self, slot: Slot) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.key(slot)).ok()?
    }

    fn set(&mut self, slot: Slot, text: &str) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.set_item(&self.key(slot), text).is_ok())
    }
}
