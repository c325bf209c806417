//! Backups: a save in a file, read back however an editor has re-saved it.

use super::Fault;
use super::save::{self, Body};
use crate::play::Profile;
use crate::prelude::*;

pub const MAX_BYTES: usize = 5_000_000;

pub fn write(profile: &Profile) -> String {
    Body::of(profile).sealed(None).0
}

pub fn read(bytes: &[u8]) -> Result<Profile, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    Ok(save::read(&decode(bytes).ok_or(Fault::NotText)?)?.profile)
}

/// UTF-8 or UTF-16, with or without a byte order mark. A backup begins with ASCII, so a zero in the
/// first two bytes gives UTF-16 away.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(str::to_owned),
    };
    let mut text = String::new();
    for c in char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair))) {
        text.push(c.ok()?);
    }
    Some(text)
}
