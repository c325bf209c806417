//! Ultimate: nine small boards, where the cell just played names the board to play in next.

pub mod engine;
mod position;
mod tactics;

pub use position::UltimatePosition;
