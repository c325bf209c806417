//! Tabs share the rooms through the store.

use super::LiveSession;
use crate::live::{Room, Rooms};
use crate::play::Rounds;
use crate::record::{ProfileStore, Slot};
use crate::session::Now;

impl LiveSession {
    /// Catches up with the rooms that another tab, or this one before a reload, has stored.
    pub(super) fn catch_up(&mut self, store: &mut ProfileStore, now: Now) {
        let text = store.storage().get(Slot::Rooms).unwrap_or_default();
        if text != self.stored_text {
            let stored = Rooms::read(&text).unwrap_or_default();
            // Erasing ends the browser's id, and its rooms with it.
            if self.stored.person != 0 && stored.person != self.stored.person {
                self.rooms = Rooms::default();
            }
            self.rooms.follow(&stored);
            stored.all().iter().for_each(|room| self.take_in(room, &mut store.profile_mut().rounds, now));
            // Whatever this tab knows besides is stored again.
            (self.stored, self.stored_text) = (stored, text);
        }
        for slot in [Slot::Live, Slot::Room] {
            let Some(text) = store.storage().get(slot) else { continue };
            let rounds = &mut store.profile_mut().rounds;
            let room = if slot == Slot::Room {
                Room::read(&text)
            } else {
                Room::migrate(&text, rounds, now.instant)
            };
            if let Some(room) = room {
                // Earlier releases kept a room's round nowhere else.
                if !room.has_left() && rounds.get(room.played().key()).is_none() {
                    room.record_present(rounds, now.timestamp());
                }
                self.take_in(&room, rounds, now);
                store.save(now.timestamp());
                if store.is_saved() && self.save(store) {
                    store.storage().remove(slot);
                }
            }
        }
    }

    fn take_in(&mut self, stored: &Room, rounds: &mut Rounds, now: Now) {
        let mut is_known = false;
        self.change(stored.key(), rounds, now, |room| is_known = room.adopt(stored));
        if !is_known {
            self.rooms.add(stored.clone());
        }
    }

    /// Says whether all is stored. A later release's rooms are left alone.
    pub(super) fn save(&mut self, store: &mut ProfileStore) -> bool {
        if self.rooms != self.stored && !Rooms::is_newer(&self.stored_text) {
            let text = self.rooms.write();
            if text == self.stored_text || store.storage().set(Slot::Rooms, &text) {
                (self.stored, self.stored_text) = (self.rooms.clone(), text);
            }
        }
        self.rooms == self.stored
    }
}
