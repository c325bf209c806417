//! All that is saved.

use super::{Match, Options, Settings, Shelf, Statistics};
use crate::prelude::*;
use crate::puzzle::{Daily, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub options: Options,
    pub shelf: Shelf,
    pub statistics: Statistics,
    pub puzzles: Progress,
    pub daily: Daily,
}

impl Profile {
    pub fn new(match_id: u32) -> Self {
        let present = Match::new(match_id, Settings::default(), Default::default());
        Self {
            options: Options::default(),
            shelf: Shelf { present, kept: Vec::new() },
            statistics: Statistics::default(),
            puzzles: Progress::default(),
            daily: Daily::default(),
        }
    }
}
