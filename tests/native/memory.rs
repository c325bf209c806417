//! A browser's storage without the browser: the slots and the archive, which several tabs can share.

use crate::record::{ArchiveReply, ArchiveRequest, Slot, Store};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Memory {
    pub slots: Rc<RefCell<HashMap<Slot, String>>>,
    /// Writes to these slots fail.
    pub full: Rc<Cell<&'static [Slot]>>,
    /// Each part under its epoch and number.
    pub parts: Rc<RefCell<BTreeMap<(u64, u32), String>>>,
    pub archive_fails: Rc<Cell<bool>>,
    /// After so many more changes nothing is changed any more, as if the page had been closed.
    pub changes_left: Rc<Cell<Option<u32>>>,
    /// The characters written so far.
    pub written: Rc<Cell<usize>>,
}

impl Memory {
    pub fn holding(save: &str) -> Self {
        Self::with(&[(Slot::Save, save)])
    }

    pub fn with(slots: &[(Slot, &str)]) -> Self {
        let store = Self::default();
        store.slots.borrow_mut().extend(slots.iter().map(|&(slot, text)| (slot, text.to_owned())));
        store
    }

    /// All its text.
    pub fn contents(&self) -> String {
        self.slots.borrow().values().chain(self.parts.borrow().values()).cloned().collect()
    }

    /// Lets a tab `act` that has not heard of any write since the slots were `earlier`. What it writes stands.
    pub fn as_if_holding(&self, earlier: HashMap<Slot, String>, act: impl FnOnce()) {
        let mut slots = self.slots.replace(earlier.clone());
        act();
        slots.extend(self.slots.take().into_iter().filter(|(slot, text)| earlier.get(slot) != Some(text)));
        self.slots.replace(slots);
    }

    fn may_change(&self) -> bool {
        self.changes_left.replace(self.changes_left.get().map(|left| left.saturating_sub(1))) != Some(0)
    }

    /// As `www/on-demand/archive.js` does.
    pub fn answer(&self, request: ArchiveRequest) -> ArchiveReply {
        let mut all = self.parts.borrow_mut();
        let later = |epoch, after: u32| (epoch, after + 1)..=(epoch, u32::MAX);
        match request {
            _ if self.archive_fails.get() => ArchiveReply::Failed,
            ArchiveRequest::Read { epoch, after } => {
                let parts = all.range(later(epoch, after)).take(2);
                ArchiveReply::Parts(parts.map(|(&(_, number), text)| (number, text.clone())).collect())
            }
            _ if !self.may_change() => ArchiveReply::Failed,
            ArchiveRequest::Add { epoch, after, parts } => {
                let mut number = all.range(later(epoch, after)).last().map_or(after, |(key, _)| key.1);
                for text in parts {
                    number += 1;
                    all.insert((epoch, number), text);
                }
                ArchiveReply::Done(number)
            }
            ArchiveRequest::Sweep { epoch } => {
                all.retain(|key, _| key.0 >= epoch);
                ArchiveReply::Done(0)
            }
        }
    }
}

impl Store for Memory {
    fn get(&self, slot: Slot) -> Option<String> {
        self.slots.borrow().get(&slot).cloned()
    }

    fn set(&mut self, slot: Slot, text: &str) -> bool {
        let fits = !self.full.get().contains(&slot) && self.may_change();
        if fits {
            self.written.set(self.written.get() + text.len());
            self.slots.borrow_mut().insert(slot, text.to_owned());
        }
        fits
    }

    fn remove(&mut self, slot: Slot) {
        if self.get(slot).is_some() && self.may_change() {
            self.slots.borrow_mut().remove(&slot);
        }
    }
}
