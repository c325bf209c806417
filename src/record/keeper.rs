//! Keeps a profile in a store that other tabs write to as well.
//!
//! Two tabs can write at the same instant, and no lock prevents it. So each save names the saves
//! that it grew from, and a tab that finds its own last write missing there merges the two.

use super::save::{self, ANCESTORS, Body, Lineage, Save};
use super::{Fault, backup};
use crate::named::named;
use crate::play::Profile;
use crate::prelude::*;
use crate::text::split;
use core::mem;

named! {
    pub enum Slot {
        Save = "save",
        /// The text of saves that could not be read.
        Damaged = "damaged",
        /// One or two backups of what imports replaced, the later one last.
        BeforeImport = "before-import",
    }
}

/// A form feed parts two backups. None holds one, since names are escaped.
const BETWEEN: char = '\x0c';

pub trait Store {
    fn get(&self, slot: Slot) -> Option<String>;
    /// Says whether the text was stored.
    fn set(&mut self, slot: Slot, text: &str) -> bool;
    fn remove(&mut self, slot: Slot);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    Damaged,
    /// The store holds a save from a later release, which must stay as it is.
    Newer,
}

pub struct Keeper {
    store: Box<dyn Store>,
    /// What the store held when this tab last looked.
    seen: Option<String>,
    /// The profile as last read or written, with its lineage and checksum.
    body: Body,
    lineage: Lineage,
    checksum: u32,
    /// Why the stored text must not be written over.
    guard: Option<Trouble>,
    warned: bool,
    trouble: Option<Trouble>,
    pub damaged: Option<String>,
    pub has_before_import: bool,
}

impl Keeper {
    /// `blank` is the profile of a first visit, which is not worth saving.
    pub fn new(store: Box<dyn Store>, blank: &Profile) -> Self {
        Self {
            seen: None,
            body: Body::of(blank),
            lineage: Lineage::default(),
            checksum: 0,
            guard: None,
            warned: false,
            trouble: None,
            damaged: store.get(Slot::Damaged),
            has_before_import: store.get(Slot::BeforeImport).is_some(),
            store,
        }
    }

    /// What has gone wrong since the last call.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    pub fn just_imported(&self) -> bool {
        self.lineage.imported
    }

    /// The next save will no longer count as coming straight after an import.
    pub fn leave_import(&mut self) {
        self.lineage.imported = false;
    }

    /// Brings `profile` up to date with the store, and says whether it was replaced.
    pub fn load(&mut self, profile: &mut Profile) -> bool {
        let stored = self.store.get(Slot::Save);
        if stored == self.seen {
            return false;
        }
        self.seen = stored;
        self.guard = None;
        match self.seen.as_deref().map(save::read) {
            Some(Ok(save)) => {
                self.reconcile(save, profile);
                return true;
            }
            Some(Err(Fault::Newer)) => {
                (self.guard, self.trouble) = (Some(Trouble::Newer), Some(Trouble::Newer))
            }
            Some(Err(_)) => self.set_damaged_aside(),
            None => {}
        }
        false
    }

    fn reconcile(&mut self, save: Save, profile: &mut Profile) {
        let (ours, theirs) = (self.lineage.revision, save.lineage.revision);
        // Further apart than this, the ancestors cannot tell, and the higher revision is trusted.
        let close = ours.abs_diff(theirs) as usize <= ANCESTORS;
        let descends =
            ours == 0 || save.lineage.ancestors.contains(&self.checksum) || theirs > ours && !close;
        // After a failed write, this tab is ahead of its own last save.
        let unsaved = Body::of(profile) != self.body;
        let own_checksum = mem::replace(&mut self.checksum, save.checksum);
        self.body = Body::of(&save.profile);
        self.lineage = save.lineage;
        self.has_before_import |= self.lineage.imported;
        let mut other = mem::replace(profile, save.profile);
        if descends && !unsaved {
            return;
        }
        if ours > theirs {
            mem::swap(profile, &mut other);
        }
        if close {
            profile.statistics.absorb(&other.statistics);
        }
        // A race is over within a step or two, so the loser can have replaced at most one match.
        if let Some(just_replaced) = other.shelf.kept.into_iter().next() {
            profile.shelf.absorb(just_replaced);
        }
        profile.shelf.absorb(other.shelf.present);
        self.lineage.revision = ours.max(theirs);
        self.lineage.ancestors.insert(0, own_checksum);
    }

    fn set_damaged_aside(&mut self) {
        let text = self.seen.as_deref().unwrap_or_default();
        let all = match self.damaged.take() {
            Some(earlier) if earlier.ends_with(text) => earlier,
            Some(earlier) => format!("{earlier}\n{text}"),
            None => text.to_owned(),
        };
        if !self.store.set(Slot::Damaged, &all) {
            self.guard = Some(Trouble::CannotSave);
        }
        self.damaged = Some(all);
        self.trouble = Some(Trouble::Damaged);
        self.body = Body::default();
    }

    /// Saves `profile` if it has changed, and says whether it had.
    pub fn save(&mut self, profile: &Profile) -> bool {
        let body = Body::of(profile);
        let changed = body != self.body;
        if changed
            && self.write(body, self.lineage.imported) == Err(Trouble::CannotSave)
            && self.trouble.is_none()
        {
            self.trouble = (!mem::replace(&mut self.warned, true)).then_some(Trouble::CannotSave);
        }
        changed
    }

    fn write(&mut self, body: Body, imported: bool) -> Result<(), Trouble> {
        if let Some(trouble) = self.guard {
            return Err(trouble);
        }
        let mut lineage =
            Lineage { revision: self.lineage.revision.saturating_add(1), imported, ..self.lineage.clone() };
        if self.lineage.revision > 0 {
            lineage.ancestors.insert(0, self.checksum);
            lineage.ancestors.truncate(ANCESTORS);
        }
        let (text, checksum) = body.sealed(Some(&lineage));
        if !self.store.set(Slot::Save, &text) {
            return Err(Trouble::CannotSave);
        }
        (self.seen, self.body, self.lineage, self.checksum) = (Some(text), body, lineage, checksum);
        Ok(())
    }

    /// Puts `new` in the place of `profile`, which is set aside. Straight after another import, what
    /// that one replaced stays aside as well.
    pub fn import(&mut self, profile: &mut Profile, new: Profile) -> Result<(), Trouble> {
        let mut aside = backup::write(profile);
        if let Some(stored) = self.store.get(Slot::BeforeImport).filter(|_| self.lineage.imported) {
            aside = format!("{}{BETWEEN}{aside}", split(&stored, |c| c == BETWEEN).0);
        }
        self.swap(profile, new, &aside, true)
    }

    /// Brings back what was last set aside, and sets `profile` aside in turn, unless that is only a
    /// file's content on top of another import.
    pub fn take_back(&mut self, profile: &mut Profile) -> Result<(), Trouble> {
        let (stored, present) =
            (self.store.get(Slot::BeforeImport).unwrap_or_default(), backup::write(profile));
        let (last, aside, imported) = match split(&stored, |c| c == BETWEEN) {
            (only, "") => (only, present, false),
            (older, last) if self.lineage.imported => (last, older.to_owned(), true),
            (older, last) => (last, format!("{present}{BETWEEN}{older}"), false),
        };
        self.swap(profile, save::read(last).or(Err(Trouble::Damaged))?.profile, &aside, imported)
    }

    /// If either `new` or `aside` cannot be stored, nothing changes.
    fn swap(
        &mut self,
        profile: &mut Profile,
        new: Profile,
        aside: &str,
        imported: bool,
    ) -> Result<(), Trouble> {
        let old_aside = self.store.get(Slot::BeforeImport);
        if self.guard.is_some() || !self.store.set(Slot::BeforeImport, aside) {
            return Err(self.guard.unwrap_or(Trouble::CannotSave));
        }
        if let Err(trouble) = self.write(Body::of(&new), imported) {
            self.store.remove(Slot::BeforeImport);
            if let Some(old_aside) = old_aside {
                self.store.set(Slot::BeforeImport, &old_aside);
            }
            return Err(trouble);
        }
        self.has_before_import = true;
        *profile = new;
        Ok(())
    }
}
