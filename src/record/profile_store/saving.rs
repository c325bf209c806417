//! Writing whatever the store lacks.

use super::archive::{PART_SIZE, size};
use super::{ProfileStore, Trouble};
use crate::play::{Round, Timestamp};
use crate::prelude::*;
use crate::record::lines::Writer;
use crate::record::older_save::OlderSlots;
use crate::record::save::Save;
use crate::record::{Slot, v4};
use alloc::rc::Rc;

/// A browser would refuse a larger save, so that waits for the archive to take most of it.
const LARGE_SAVE: usize = 300 * PART_SIZE;

impl ProfileStore {
    /// After any event. Says whether this tab has changed anything.
    pub fn save(&mut self, now: Timestamp) -> bool {
        let has_changed = self.note_changes(now);
        // A first visit stores nothing, and what seems to be lacking may be in a part that has yet to be read.
        let may_repair = self.save_text.is_some() && self.is_done_reading();
        if (self.is_unsaved || may_repair) && self.trouble != Some(Trouble::Newer) {
            match self.write() {
                None => {}
                Some(true) => {
                    self.is_unsaved = false;
                    self.resolve(Trouble::CannotSave);
                }
                Some(false) if self.trouble() == Some(Trouble::Damaged) => {}
                Some(false) => self.report(Trouble::CannotSave),
            }
        }
        has_changed
    }

    /// As of the last [`save`](Self::save).
    pub fn is_saved(&self) -> bool {
        !self.is_unsaved
    }

    fn note_changes(&mut self, now: Timestamp) -> bool {
        let (changed, profile) = (self.profile.rounds.take_changed(), &mut self.profile);
        let has_other_changes = !profile.differs_only_in_rounds(&self.known);
        if profile.preferences != self.known.preferences {
            profile.preferences.changed = profile.rounds.tick(now).instant;
        }
        if has_other_changes {
            self.known = profile.without_rounds();
        }
        let has_changed = has_other_changes || !changed.is_empty();
        self.recent.extend(changed);
        self.is_unsaved |= has_changed;
        has_changed
    }

    /// The rounds that neither the archive nor the save has as they are now.
    pub(super) fn unstored(&self) -> impl Iterator<Item = &Rc<Round>> {
        let is_saved = |round: &&Rc<Round>| {
            self.save.as_ref().is_some_and(|save| save.profile.rounds.get(round.key()) == Some(round))
        };
        self.recent.values().filter(move |round| !is_saved(round))
    }

    /// Says whether all is stored, unless that has to wait for the archive.
    fn write(&mut self) -> Option<bool> {
        self.pending.retain(|(slot, text)| !self.storage.set(*slot, text));
        // A damaged record is not written over until it has been set aside.
        if self.pending.iter().any(|(slot, _)| *slot == Slot::Damaged) {
            return Some(false);
        }
        let unstored: Vec<_> = self.unstored().take(2).cloned().collect();
        let is_rest_saved = self.save.as_ref().is_some_and(|save| {
            save.state == Some(self.state) && save.profile.differs_only_in_rounds(&self.profile)
        });
        let is_written = match unstored.len() {
            0 if is_rest_saved => true,
            1 if is_rest_saved => unstored == self.journal || self.write_journal(unstored),
            _ => self.write_save()?,
        };
        Some(is_written && self.pending.is_empty())
    }

    fn write_journal(&mut self, rounds: Vec<Rc<Round>>) -> bool {
        let mut out = Writer::default();
        self.state.write(&mut out);
        // The save's own checksum ends it.
        out.line("after")
            .word(&self.save_text.iter().find_map(|text| text.split_whitespace().next_back()).unwrap_or("0"));
        rounds.iter().for_each(|round| v4::write_round(round, &mut out));
        let text = out.sealed();
        let is_written = self.storage.set(Slot::Journal, &text);
        if is_written {
            (self.journal_text, self.journal) = (Some(text), rounds);
        }
        is_written
    }

    fn write_save(&mut self) -> Option<bool> {
        self.load();
        if self.trouble == Some(Trouble::Newer) {
            return None;
        }
        self.recent.retain(|_, round| !self.profile.rounds.drop_if_blank(round));
        // A page opens on one of these, so they stay in the save whatever the archive has.
        let rounds = &self.profile.rounds;
        let at_hand = rounds.to_go_on_with().into_iter().filter(|round| !round.is_shared());
        let at_hand: Vec<_> = at_hand.chain(rounds.latest()).collect();
        if self.is_done_reading() {
            self.archive.offer(self.recent.values().filter(|it| !at_hand.contains(it)).cloned().collect());
        }
        if self.archive.is_adding()
            && self.recent.values().map(|round| size(round)).sum::<usize>() > LARGE_SAVE
        {
            return None;
        }
        let mut save =
            Save { profile: self.profile.without_rounds(), present: None, state: Some(self.state) };
        self.recent.values().chain(at_hand).for_each(|round| save.profile.rounds.merge_round(round));
        let text = save.write();
        let is_written = self.storage.set(Slot::Save, &text);
        if is_written {
            (self.save_text, self.save) = (Some(text), Some(save));
            OlderSlots::remove(&mut *self.storage);
            if !self.can_take_back() {
                self.storage.remove(Slot::LastImport);
            }
            // It tells the other tabs. One that cannot be written must not stay, since it may hold what was erased.
            if !self.write_journal(Vec::new()) {
                self.storage.remove(Slot::Journal);
                (self.journal_text, self.journal) = Default::default();
            }
        }
        (is_written || !self.archive.is_adding()).then_some(is_written)
    }
}
