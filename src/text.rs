//! Taking text apart. The standard library's functions are compiled anew for each kind of pattern
//! and radix, and these only once.

/// The text before and after the first character that `is_separator`, or all of it and nothing.
pub fn split(text: &str, is_separator: fn(char) -> bool) -> (&str, &str) {
    text.split_once(is_separator).unwrap_or((text, ""))
}

/// The pieces between separators.
pub fn pieces(text: &str, is_separator: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(is_separator)
}

pub fn number(text: &str, radix: u32) -> Option<u32> {
    u32::from_str_radix(text, radix).ok()
}
