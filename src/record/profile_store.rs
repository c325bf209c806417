//! Keeps a profile in a store that other tabs write to as well, and that may fail.

use super::lineage::{Lineage, Reconciliation};
use super::long_matches::LongMatches;
use super::replaced::ReplacedProfiles;
use super::save::{self, Body, Save};
use super::{Fault, Slot, Store};
use crate::play::Profile;
use std::mem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    Damaged,
    /// The store holds a save from a later release, which must stay as it is.
    Newer,
}

pub struct ProfileStore {
    storage: Box<dyn Store>,
    profile: Profile,
    lineage: Lineage,
    long: LongMatches,
    /// The profile's text when it was last read or saved.
    body: Body,
    /// The store's text when this tab last looked, and the checksum of the last save that it understood.
    seen: Option<String>,
    checksum: Option<u32>,
    /// The store lacks `body`.
    unsaved: bool,
    /// What has to be stored before the save may be written over.
    pending: Vec<(Slot, String)>,
    trouble: Option<Trouble>,
    dismissed: bool,
    replaced: ReplacedProfiles,
    damaged: Option<String>,
}

impl ProfileStore {
    /// `blank` is the profile of a first visit, which is not worth saving.
    pub fn new(storage: Box<dyn Store>, blank: Profile) -> Self {
        Self {
            body: Body::of(&blank),
            profile: blank,
            lineage: Lineage::default(),
            long: LongMatches::default(),
            seen: None,
            checksum: None,
            unsaved: false,
            pending: Vec::new(),
            trouble: None,
            dismissed: false,
            replaced: ReplacedProfiles::read(&storage.get(Slot::BeforeImport).unwrap_or_default()),
            damaged: storage.get(Slot::Damaged),
            storage,
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        &mut self.profile
    }

    /// For what is no part of the profile.
    pub fn storage(&mut self) -> &mut dyn Store {
        &mut *self.storage
    }

    /// What is wrong, unless the player has dismissed it.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble.filter(|_| !self.dismissed)
    }

    pub fn dismiss(&mut self) {
        self.dismissed = true;
    }

    /// The text of saves that could not be read.
    pub fn damaged(&self) -> Option<&str> {
        self.damaged.as_deref()
    }

    /// The data that imports replaced, latest first, each with its index for [`switch_to`](Self::switch_to).
    pub fn replaced(&self) -> impl Iterator<Item = (usize, &Profile)> {
        self.replaced.profiles()
    }

    /// Whether no person has changed anything since a backup was imported.
    pub fn just_imported(&self) -> bool {
        self.lineage.imported && self.replaced().next().is_some()
    }

    pub fn leave_import(&mut self) {
        self.lineage.imported = false;
    }

    /// Catches up with the store, and says whether the profile may have changed.
    pub fn load(&mut self) -> bool {
        let stored = self.storage.get(Slot::Save);
        if stored == self.seen {
            return false;
        }
        self.seen = stored;
        self.trouble.take_if(|trouble| *trouble == Trouble::Newer);
        let long = self.storage.get(Slot::LongMatches).unwrap_or_default();
        let damaged = self.long.load(&long);
        match self.seen.as_deref().map(|text| save::read_beside(text, &self.long)) {
            Some(Ok(save)) => {
                self.reconcile(save);
                for text in damaged {
                    self.set_damaged_aside(text);
                }
            }
            Some(Err(Fault::Newer)) => self.report(Trouble::Newer),
            Some(Err(_)) => self.set_damaged_aside(&(self.seen.clone().unwrap_or_default() + &long)),
            None => {}
        }
        true
    }

    fn reconcile(&mut self, save: Save) {
        let Save { profile: theirs, lineage, checksum } = save;
        let reconciliation = self.lineage.reconciliation(&lineage, self.checksum, self.unsaved);
        let own_checksum = self.checksum.replace(checksum);
        if reconciliation == Reconciliation::Overwrite {
            self.unsaved = true;
            return;
        }
        // The first release imports without beginning an epoch.
        if lineage.epoch != self.lineage.epoch || lineage.imported {
            self.pending.retain(|(slot, _)| *slot != Slot::BeforeImport);
            self.replaced = ReplacedProfiles::read(&self.storage.get(Slot::BeforeImport).unwrap_or_default());
        }
        (self.body, self.unsaved) = (Self::body_of(&theirs, &mut self.long), false);
        let own = mem::replace(&mut self.lineage, lineage);
        self.profile = match reconciliation {
            Reconciliation::MergeIntoOurs => self.profile.clone().merged(theirs),
            Reconciliation::MergeIntoTheirs => theirs.merged(self.profile.clone()),
            _ => return self.profile = theirs,
        };
        self.lineage.revision = self.lineage.revision.max(own.revision);
        self.lineage.imported &= own.imported;
        self.lineage.add_ancestor(own_checksum);
    }

    fn body_of(profile: &Profile, long: &mut LongMatches) -> Body {
        long.add(&profile.matches.kept);
        Body::beside(profile, long)
    }

    fn set_damaged_aside(&mut self, text: &str) {
        let all = match self.damaged.take() {
            Some(earlier) if earlier.ends_with(text) => earlier,
            Some(earlier) => format!("{earlier}\n{text}"),
            None => text.to_owned(),
        };
        self.damaged = Some(all.clone());
        self.queue(Slot::Damaged, all);
        self.report(Trouble::Damaged);
    }

    /// Saves whatever the store lacks, and says whether the profile had changed.
    pub fn save(&mut self, by_person: bool) -> bool {
        let body = Self::body_of(&self.profile, &mut self.long);
        let changed = body != self.body;
        if changed {
            (self.body, self.unsaved) = (body, true);
            self.lineage.revision = self.lineage.revision.saturating_add(1);
            self.lineage.imported &= !by_person;
        }
        if self.unsaved && self.trouble != Some(Trouble::Newer) {
            self.unsaved = !self.write();
            if !self.unsaved {
                self.trouble.take_if(|trouble| *trouble == Trouble::CannotSave);
            } else if self.trouble() != Some(Trouble::Damaged) {
                self.report(Trouble::CannotSave);
            }
        }
        changed
    }

    fn write(&mut self) -> bool {
        self.pending.retain(|(slot, text)| !self.storage.set(*slot, text));
        self.lineage.add_ancestor(self.checksum);
        let (text, checksum) = self.body.sealed(&self.lineage);
        let written = self.pending.is_empty() && self.save_long() && self.storage.set(Slot::Save, &text);
        if written {
            (self.seen, self.checksum) = (Some(text), Some(checksum));
            // Only now does no stored save name the others.
            self.long.retain(&self.profile.matches.kept);
            self.save_long();
        }
        written
    }

    fn save_long(&mut self) -> bool {
        self.long.save(|text| self.storage.set(Slot::LongMatches, text))
    }

    /// Puts `new` in the place of all data, which is set aside. `now` is in milliseconds.
    pub fn import(&mut self, new: Profile, now: u64) -> Result<(), Trouble> {
        self.check_writable()?;
        self.replaced.add(&self.profile, self.lineage.imported);
        self.begin_epoch(new, true, now);
        Ok(())
    }

    /// Switches to data that was set aside. The present data takes its place, unless it is only a file's.
    pub fn switch_to(&mut self, index: usize, now: u64) -> Result<(), Trouble> {
        self.check_writable()?;
        if let Some((profile, from_file)) = self.replaced.take(index) {
            if !self.lineage.imported {
                self.replaced.add(&self.profile, false);
            }
            self.begin_epoch(profile, from_file, now);
        }
        Ok(())
    }

    fn check_writable(&self) -> Result<(), Trouble> {
        self.trouble.filter(|&trouble| trouble == Trouble::Newer).map_or(Ok(()), Err)
    }

    fn begin_epoch(&mut self, profile: Profile, imported: bool, now: u64) {
        self.lineage.epoch = now.max(self.lineage.epoch.saturating_add(1));
        self.lineage.imported = imported;
        (self.body, self.profile) = (Self::body_of(&profile, &mut self.long), profile);
        self.queue(Slot::BeforeImport, self.replaced.write());
    }

    fn queue(&mut self, slot: Slot, text: String) {
        self.pending.retain(|(other, _)| *other != slot);
        self.pending.push((slot, text));
        self.unsaved = true;
    }

    /// A trouble that is new is shown, whatever was dismissed before it.
    fn report(&mut self, trouble: Trouble) {
        if self.trouble.replace(trouble) != Some(trouble) {
            self.dismissed = false;
        }
    }
}
