//! Splitting text. The standard library's version is compiled anew for each kind of pattern, and this
//! one only once.

/// The text before and after the first character that `is_separator`, or all of it and nothing.
pub fn split(text: &str, is_separator: fn(char) -> bool) -> (&str, &str) {
    text.split_once(is_separator).unwrap_or((text, ""))
}

/// The pieces between separators.
pub fn pieces(text: &str, is_separator: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(is_separator)
}
