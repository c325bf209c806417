//! Where records are kept between visits.

use crate::named::named;

named! {
    pub enum Slot {
        Save = "save",
        /// The text of saves that could not be read.
        Damaged = "damaged",
        /// Kept matches that are too long to be written at every move.
        LongMatches = "long-matches",
        /// What imports replaced.
        BeforeImport = "before-import",
        /// The room of live play, with its key and this browser's seat. No backup holds it.
        Room = "room",
        /// A live match of protocol 1. It is moved into `Room`.
        Live = "live",
    }
}

/// Other tabs may write to it at any moment.
pub trait Store {
    fn get(&self, slot: Slot) -> Option<String>;
    /// Says whether the text was stored.
    fn set(&mut self, slot: Slot, text: &str) -> bool;
}

/// For a session that reads and writes no save, such as an embedded board's.
#[cfg(any(page, feature = "prerender"))]
pub struct Nowhere;

#[cfg(any(page, feature = "prerender"))]
impl Store for Nowhere {
    fn get(&self, _: Slot) -> Option<String> {
        None
    }

    fn set(&mut self, _: Slot, _: &str) -> bool {
        true
    }
}
