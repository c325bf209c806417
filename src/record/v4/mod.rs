//! Version 4 of the save, which is a list of entries: a round, a day's puzzle, a lesson. Each stands by itself, so a
//! record may hold any of them. The save, its journal, the archive's parts and backups all do.

mod profile;
mod round;

pub use profile::{entries, read_entry};
pub use round::{read as read_round, read_unchecked as read_unchecked_round, write as write_round};

use super::Fault;
use super::lines::Reader;

/// A later time is nonsense, and counting on from this one cannot overflow.
const LAST_INSTANT: u64 = 1 << 48;

pub fn read_instant(r: &mut Reader) -> Result<u64, Fault> {
    let instant = r.number()?;
    r.expect(Some(instant).filter(|&instant| instant <= LAST_INSTANT))
}
