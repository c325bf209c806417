//! Reading the ids of games and levels.

use super::Error;
use crate::games::Game;
use crate::named::Named;
use crate::opponent::Level;
use crate::prelude::*;
use core::str::FromStr;

impl FromStr for Game {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::from_id(id).ok_or_else(|| Error::UnknownGame(id.to_owned()))
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::from_id(id).ok_or_else(|| Error::UnknownLevel(id.to_owned()))
    }
}
