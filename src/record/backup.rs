//! Backups: a save in a file, read back however an editor has re-saved it.

use super::lineage::Lineage;
use super::save::{self, Body};
use super::{Fault, lines};
use crate::play::Profile;

pub const MAX_BYTES: usize = 5_000_000;

/// The words that begin a line, in any version.
const KEYS: &str = "tic-tac-toe revision pace theme coach sound language own-name other-name computer-name match game seats \
    opponent placement mark start next length amended name-1 name-2 earlier round moves redo offer results unaided helped \
    streak counted rating puzzles served practice practising hard-one daily lessons end";

pub fn write(profile: &Profile) -> String {
    Body::of(profile).sealed(&Lineage::default()).0
}

pub fn read(bytes: &[u8]) -> Result<Profile, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = decode(bytes);
    match save::read(&text).or_else(|fault| save::read(&unwrapped(&text)).or(Err(fault))) {
        Err(Fault::Altered) if text.contains(char::REPLACEMENT_CHARACTER) => Err(Fault::NotText),
        result => Ok(result?.profile),
    }
}

/// Undoes what a mail program does to lines: breaking the long ones, and beginning one with a capital. The
/// checksum then tells whether that was all.
fn unwrapped(text: &str) -> String {
    let keys: Vec<_> = KEYS.split(' ').collect();
    let (mut whole, mut is_past_footer) = (String::new(), false);
    for line in lines::of(text) {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let key = keys.iter().copied().find(|key| key.eq_ignore_ascii_case(first));
        whole.extend([
            if key.is_some() || is_past_footer { "\n" } else { " " },
            key.unwrap_or(first),
            " ",
            rest,
        ]);
        is_past_footer = key.map_or(is_past_footer, |key| key == lines::FOOTER);
    }
    whole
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
