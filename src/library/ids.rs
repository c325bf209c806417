//! Games and levels, by their ids.

use super::Error;
use crate::games::Game;
use crate::named::Named;
use crate::opponent::Level;
use crate::prelude::*;
use core::{fmt, str::FromStr};

impl Game {
    /// Every game. Not each is on nine cells, or can be [analysed](crate::Solver::analyse).
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }
}

/// Writes the id, such as `kit-kat-toe`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::from_id(id).ok_or_else(|| Error::UnknownGame(id.to_owned()))
    }
}

impl Level {
    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }
}

/// Writes the id, such as `perfect`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::from_id(id).ok_or_else(|| Error::UnknownLevel(id.to_owned()))
    }
}
