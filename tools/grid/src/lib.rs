//! What the programs in `bin` share.

pub mod game;
pub mod model;
pub mod openings;
pub mod sample;
pub mod self_play;

/// The program's argument with this number, from 1.
pub fn argument<T: std::str::FromStr>(number: usize, what: &str) -> T {
    let parsed = std::env::args().nth(number).and_then(|text| text.parse().ok());
    parsed.unwrap_or_else(|| panic!("argument {number} must be {what}"))
}
