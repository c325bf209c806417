//! The engine's own sources, and what the programs in `bin` share.

extern crate alloc;

#[path = "../../../src/board/square.rs"]
#[allow(clippy::len_without_is_empty)]
pub mod board;

#[path = "../../../src/games"]
pub mod games {
    pub mod alpha_beta {
        pub mod budget;
        pub mod chance;
        pub mod score;
        pub mod table;
    }
}

#[path = "../../../src/games/grid/engine"]
pub mod engine {
    pub mod board;
    pub mod class;
    pub mod fours;
    pub mod knowledge;
    pub mod layout;
    pub mod network;
    pub mod ordering;
    pub mod policy;
    pub mod ranking;
    pub mod search;
    pub mod shape;
    pub mod threats;
    pub mod tuning;
}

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
