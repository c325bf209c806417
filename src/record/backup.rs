//! Backups: a save in a file, read back however an editor has re-saved it.

use super::save::{self, Save};
use super::{Fault, lines};
use crate::play::{Profile, Round};
use crate::prelude::*;

/// It holds 50,000 rounds of 40 moves, also as UTF-16.
pub const MAX_BYTES: usize = 50_000_000;

/// The words that begin a line, in version 4 and in those before it.
const KEYS: [&str; 2] = [
    "tic-tac-toe state present preferences pace theme coach sound seating face-1 face-2 language own-name other-name \
    computer-name practising totals rating counted puzzles practice daily hard-one lesson mistake round changed terms \
    name-1 name-2 moves redo other rewound offer corrected ended ended-after end",
    "tic-tac-toe revision pace theme coach sound language own-name other-name computer-name match game seats \
    opponent placement mark start next length amended name-1 name-2 earlier round moves redo offer results unaided helped \
    streak counted rating puzzles served practice practising hard-one daily lessons end",
];

/// All of `profile`, with `present` as the match on the board.
pub fn write(profile: &Profile, present: &Round) -> String {
    let mut all = profile.without_rounds();
    all.preferences.changed = 0;
    all.rounds.merge_rounds(&profile.rounds);
    if all.rounds.present_of(present.match_id).is_none() {
        all.rounds.put(present);
    }
    Save { profile: all, present: Some(present.match_id), state: None }.write()
}

pub fn read(bytes: &[u8]) -> Result<Save, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = decode(bytes);
    let read = KEYS.iter().fold(save::read(&text), |read, keys| match read {
        Err(Fault::Foreign) => save::read(&unwrapped(&text, keys)),
        Err(fault) => save::read(&unwrapped(&text, keys)).or(Err(fault)),
        whole => whole,
    });
    match read {
        Err(Fault::Altered) if text.contains([char::REPLACEMENT_CHARACTER]) => Err(Fault::NotText),
        read => read,
    }
}

/// Undoes what a mail program does to lines: breaking the long ones, and beginning each with a capital. The
/// checksum then tells whether that was all.
fn unwrapped(text: &str, keys: &str) -> String {
    let keys: Vec<_> = keys.split(' ').collect();
    let (mut whole, mut last_key) = (String::new(), "");
    for line in lines::of(text) {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let key = keys.iter().copied().find(|key| key.eq_ignore_ascii_case(first));
        // Only a name has capitals of its own.
        let first = if key.is_none() && (last_key.starts_with("name") || last_key.ends_with("name")) {
            first.to_owned()
        } else {
            first.to_ascii_lowercase()
        };
        whole.extend([
            if key.is_some() || last_key == lines::FOOTER { "\n" } else { " " },
            &first,
            " ",
            rest,
        ]);
        last_key = key.unwrap_or(last_key);
    }
    whole
}

/// UTF-8 or UTF-16, with or without a byte order mark. A zero in the first two bytes gives UTF-16 away.
pub fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}
