//! The store, in `localStorage`.

use super::dom;
use crate::named::Named;
use crate::prelude::*;
use crate::record::{Slot, Store};
use web_sys::Storage;

pub struct Local {
    /// `None` where the browser blocks it.
    storage: Option<Storage>,
    /// The site's folder, which keeps two copies on one host apart. `www/loader.js` builds the same key.
    folder: String,
}

impl Local {
    pub fn open() -> Self {
        let path = dom::window().location().pathname().unwrap_or_default();
        let folder = path.trim_end_matches(|c| c != '/').to_owned();
        Self { storage: dom::window().local_storage().ok().flatten(), folder }
    }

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

    fn remove(&mut self, slot: Slot) {
        let _ = self.storage.as_ref().map(|storage| storage.remove_item(&self.key(slot)));
    }
}
