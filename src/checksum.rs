//! The one fixed hash: CRC-32 as in zip. Saves, links, tosses and the daily puzzle depend on it.

use crc::{CRC_32_ISO_HDLC, Crc};

pub fn checksum(text: &str) -> u32 {
    // Its table is built here in microseconds, since a constant one would add a kilobyte to the download.
    Crc::<u32>::new(core::hint::black_box(&CRC_32_ISO_HDLC)).checksum(text.as_bytes())
}
