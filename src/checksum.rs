//! The one fixed hash: CRC-32 as in zip. Saves, links, tosses and the daily puzzle depend on it.

use crc::{CRC_32_ISO_HDLC, Crc};

thread_local! {
    // Its table is built on first use, since a constant one would add a kilobyte to the download.
    #[allow(clippy::missing_const_for_thread_local)]
    static CRC: Crc<u32> = Crc::<u32>::new(std::hint::black_box(&CRC_32_ISO_HDLC));
}

pub fn checksum(text: &str) -> u32 {
    CRC.with(|crc| crc.checksum(text.as_bytes()))
}
