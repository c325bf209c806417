//! The grammar under every version of the save: a header, lines of a key and words, and a checksum.

mod reader;
mod values;
mod writer;

pub use reader::Reader;
pub use values::NAMES;
pub use writer::Writer;

const HEADER: &str = "tic-tac-toe";
pub const FOOTER: &str = "end";

/// The lines of a text, without their margins.
pub fn of(text: &str) -> impl Iterator<Item = &str> {
    let is_margin = |c: char| c.is_whitespace() || c == '>' || c == '\u{feff}';
    text.lines().flat_map(|line| line.split('\r')).map(move |line| line.trim_start_matches(is_margin))
}
