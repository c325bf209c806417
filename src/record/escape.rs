//! Percent-encoding, with any character in the place of the percent sign.

use crate::play;
use std::fmt::Write;

/// Writes each byte that is not `plain`, and the marker itself, as the marker and two hex digits.
pub fn escape(text: &str, marker: char, plain: fn(char) -> bool) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if plain(c) && c != marker {
            escaped.push(c);
        } else {
            for byte in c.encode_utf8(&mut [0; 4]).bytes() {
                let _ = write!(escaped, "{marker}{byte:02x}");
            }
        }
    }
    escaped
}

/// The reverse of [`escape`]. A marker with no hex digits after it stands for itself.
pub fn unescape(text: &[u8], marker: char) -> Vec<u8> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let (mut bytes, mut rest) = (Vec::new(), text);
    while let [first, tail @ ..] = rest {
        if let [high, low, after @ ..] = tail
            && char::from(*first) == marker
            && let (Some(high), Some(low)) = (digit(*high), digit(*low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(*first);
            rest = tail;
        }
    }
    bytes
}

pub fn read_name(escaped: &str, marker: char) -> Option<String> {
    play::name(str::from_utf8(&unescape(escaped.as_bytes(), marker)).ok()?).ok()
}
