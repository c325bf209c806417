//! Importing, taking an import back, and erasing.

use super::{ProfileStore, Trouble};
use crate::named::Named;
use crate::play::{MatchId, Names, Preferences, Profile, Round, Timestamp};
use crate::record::Slot;
use crate::record::last_import::LastImport;
use crate::record::save::SaveState;

/// What an import has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// The finished rounds that were not here.
    pub rounds: u32,
    pub adds_anything: bool,
    /// Both had older totals for one thing, and those with more rounds stand.
    pub merged_totals: bool,
}

impl ProfileStore {
    /// Adds a backup's data, and applies its settings. `present` is the match on the board.
    pub fn import(&mut self, file: &Profile, present: &Round, now: Timestamp) -> Result<Imported, Trouble> {
        self.check_writable()?;
        let (before, mut added) = (self.profile.clone(), file.without_rounds());
        added.preferences = before.preferences.clone();
        added.rounds.merge_rounds(&file.rounds);
        let merged_totals = self.merge(&added);
        let adds_anything = self.profile != before;

        let (theirs, own) = (file.preferences.clone(), before.preferences.clone());
        let names = Names {
            own: theirs.names.own.or(own.names.own),
            other: theirs.names.other.or(own.names.other),
            computer: theirs.names.computer.or(own.names.computer),
        };
        self.profile.preferences = Preferences { names, changed: own.changed, ..theirs };
        if adds_anything || !self.can_take_back() {
            let at = self.profile.rounds.tick(now).instant;
            self.profile.preferences.changed = at;
            (self.known, self.state.imported) = (self.profile.without_rounds(), at);
            // While some rounds are unread, what the import has added cannot be told, and so not be taken back.
            let import =
                (!self.lacks_parts()).then(|| LastImport::between(&before, &self.profile, present, at));
            self.queue(Slot::LastImport, import.map(|it| it.write()).unwrap_or_default());
        }
        let ended = |profile: &Profile| profile.rounds.statistics().ended().len() as u32;
        Ok(Imported {
            rounds: ended(&self.profile).saturating_sub(ended(&before)),
            adds_anything,
            merged_totals,
        })
    }

    pub fn can_take_back(&self) -> bool {
        self.state.imported > 0
    }

    /// Whether nobody has played since.
    pub fn has_just_imported(&self) -> bool {
        self.can_take_back()
            && self.profile.rounds.latest().is_none_or(|it| it.changed.instant < self.state.imported)
    }

    /// Removes what only the last import brought. Returns the match that it had replaced.
    pub fn take_back(&mut self, now: Timestamp) -> Result<MatchId, Trouble> {
        self.check_writable()?;
        if self.lacks_parts() {
            return Err(Trouble::NoArchive);
        }
        let pending = self.pending.iter().find(|(slot, _)| *slot == Slot::LastImport).map(|it| it.1.clone());
        let text = pending.or_else(|| self.storage.get(Slot::LastImport)).unwrap_or_default();
        let import =
            LastImport::read(&text).ok().filter(|it| it.at == self.state.imported).ok_or(Trouble::Damaged)?;
        let profile = import.undone(&self.profile).or(Err(Trouble::Damaged))?;
        let epoch = self.profile.rounds.tick(now).instant;
        self.start_over(profile, SaveState { epoch, imported: 0, parts: 0, ..self.state });
        self.pending.retain(|(slot, _)| *slot != Slot::LastImport);
        self.is_unsaved = true;
        Ok(import.present)
    }

    pub fn erase(&mut self, now: Timestamp) -> Result<(), Trouble> {
        self.check_writable()?;
        let epoch = self.profile.rounds.tick(now).instant;
        self.start_over(Profile::default(), SaveState { epoch, erased: epoch, ..SaveState::default() });
        // The save stays to be written over, since it tells the other tabs.
        Slot::ALL.iter().filter(|&&slot| slot != Slot::Save).for_each(|&slot| self.storage.remove(slot));
        (self.pending, self.damaged, self.trouble, self.journal_text, self.journal) = Default::default();
        self.is_unsaved = true;
        Ok(())
    }

    pub fn check_writable(&mut self) -> Result<(), Trouble> {
        self.load();
        self.trouble.filter(|&trouble| trouble == Trouble::Newer).map_or(Ok(()), Err)
    }

    /// Puts `profile` in the place of all data, with an archive that has yet to be read.
    pub(super) fn start_over(&mut self, mut profile: Profile, state: SaveState) {
        self.archive.start_over();
        profile.rounds.advance_clock(state.epoch.max(state.imported));
        profile.rounds.take_changed();
        self.recent.clear();
        self.recent.extend(profile.rounds.all().map(|round| (round.key(), round.clone())));
        (self.known, self.profile, self.state) = (profile.without_rounds(), profile, state);
    }
}
