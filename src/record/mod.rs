//! Saves, links and backups: versioned text, checked by replaying its moves. `docs/formats.md`
//! describes the formats.

pub mod backup;
mod escape;
mod keeper;
mod lines;
pub mod link;
pub mod save;
mod steps;

pub use keeper::{Keeper, Slot, Store, Trouble};

/// Why a save, link or backup cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    NotText,
    /// It is something else altogether.
    Foreign,
    Newer,
    CutShort,
    /// Its checksum does not fit.
    Altered,
    /// This line of a save makes no sense.
    Garbled(usize),
    /// The move with this number is illegal.
    Move(usize),
    TooManyMoves,
}

/// The version of the save and of the link that this release writes.
const VERSION: u32 = 1;

fn check_version(version: Option<u32>) -> Result<(), Fault> {
    match version {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Foreign),
    }
}
