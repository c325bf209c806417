//! Backups: a save in a file, read back however an editor has re-saved it.

use super::Fault;
use super::lineage::Lineage;
use super::save::{self, Body};
use crate::play::Profile;

pub const MAX_BYTES: usize = 5_000_000;

pub fn write(profile: &Profile) -> String {
    Body::of(profile).sealed(&Lineage::default()).0
}

pub fn read(bytes: &[u8]) -> Result<Profile, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = decode(bytes);
    match save::read(&text) {
        Err(Fault::Altered) if text.contains(char::REPLACEMENT_CHARACTER) => Err(Fault::NotText),
        result => Ok(result?.profile),
    }
}

/// UTF-8 or UTF-16, with or without a byte order mark. A zero in the first two bytes gives UTF-16 away.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}
