//! Where records are kept between visits.

use crate::named::named;

named! {
    pub enum Slot {
        Save = "save",
        /// The text of saves that could not be read.
        Damaged = "damaged",
        /// What imports replaced.
        BeforeImport = "before-import",
        /// The room of live play, with its key and this browser's seat. No backup holds it.
        Room = "room",
        /// Where the second release kept its live match. That moves into `Room`.
        Live = "live",
    }
}

/// Other tabs may write to it at any moment.
pub trait Store {
    fn get(&self, slot: Slot) -> Option<String>;
    /// Says whether the text was stored.
    fn set(&mut self, slot: Slot, text: &str) -> bool;
}
