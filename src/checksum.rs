//! The one fixed hash: CRC-32 as in zip. Saves, links, tosses and the daily puzzle depend on it.

use crc::{CRC_32_ISO_HDLC, Crc};

const CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn checksum(text: &str) -> u32 {
    CRC_32.checksum(text.as_bytes())
}
