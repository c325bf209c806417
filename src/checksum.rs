//! The hashes that never change. Saves, links, tosses, openings and the daily puzzle depend on them.

use crc::{CRC_32_ISO_HDLC, Crc};

const CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// CRC-32, as in zip.
pub fn checksum(text: &str) -> u32 {
    CRC_32.checksum(text.as_bytes())
}

/// Fibonacci hashing: numbers that lie close together get very different high bits.
pub fn scatter(number: u64) -> u64 {
    number.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
