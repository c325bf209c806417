//! The coach tells the truth: in every position of the small games, and over seeded games of Ultimate.

pub mod definitions;
mod hints;
mod mistakes;
mod reviews;
pub mod ultimate;
