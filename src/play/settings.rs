//! What the players choose: the terms of a match, their names, and how the page behaves.

use crate::board::Mark;
use crate::named::{Named, named};
use crate::opponent::Level;
use crate::prelude::*;
use crate::rules::{Game, is_blank};

/// The longest name, in characters.
const MAX_NAME: usize = 40;

/// The computer's level, or `None` for a second person.
pub type Opponent = Option<Level>;

impl Named for Opponent {
    const ALL: &[Self] =
        &[None, Some(Level::Easy), Some(Level::Machine), Some(Level::Hard), Some(Level::Perfect)];

    fn id(self) -> &'static str {
        self.map_or("human", Level::id)
    }
}

named! {
    pub enum Placement {
        Auto = "auto",
        One = "one",
        Three = "three",
    }
}

named! {
    /// Who starts round one.
    pub enum Start {
        Default = "default",
        One = "one",
        Two = "two",
        Toss = "toss",
    }
}

named! {
    /// Who starts later rounds.
    pub enum Next {
        Loser = "loser",
        Same = "same",
    }
}

named! {
    pub enum Pace {
        Natural = "natural",
        Instant = "instant",
    }
}

named! {
    pub enum Theme {
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

named! {
    pub enum Switch {
        Off = "off",
        On = "on",
    }
}

/// The terms of one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// As chosen on the page, so never a variant.
    pub game: Game,
    pub opponent: Opponent,
    pub placement: Placement,
    /// Player 1's.
    pub mark: Mark,
    pub start: Start,
    pub next: Next,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Game::Classic,
            opponent: Some(Level::Machine),
            placement: Placement::Auto,
            mark: Mark::X,
            start: Start::Default,
            next: Next::Loser,
        }
    }
}

impl Settings {
    /// Each setting's key and value, as the page and the save name them.
    pub fn entries(&self) -> [(&'static str, &'static str); 6] {
        [
            ("game", self.game.id()),
            ("opponent", self.opponent.id()),
            ("placement", self.placement.id()),
            ("mark", self.mark.id()),
            ("start", self.start.id()),
            ("next", self.next.id()),
        ]
    }

    /// These settings with one changed, if the key and the value are known.
    pub fn with(mut self, key: &str, value: &str) -> Option<Self> {
        match key {
            "game" => self.game = Game::from_id(value).filter(|game| game.variant_of().is_none())?,
            "opponent" => self.opponent = Named::from_id(value)?,
            "placement" => self.placement = Named::from_id(value)?,
            "mark" => self.mark = Named::from_id(value)?,
            "start" => self.start = Named::from_id(value)?,
            "next" => self.next = Named::from_id(value)?,
            _ => return None,
        }
        Some(self)
    }

    /// The game that is played, once the placement is taken into account.
    pub fn variant(&self) -> Game {
        let at_once = match self.placement {
            Placement::Auto => self.opponent.is_some(),
            placement => placement == Placement::Three,
        };
        self.game.rules().at_once.filter(|_| at_once).unwrap_or(self.game)
    }

    /// The mark that starts round one, or `None` if a coin decides.
    pub fn first_starter(&self) -> Option<Mark> {
        match self.start {
            Start::Default => (!self.game.rules().toss).then_some(Mark::X),
            Start::One => Some(self.mark),
            Start::Two => Some(!self.mark),
            Start::Toss => None,
        }
    }
}

/// How the page behaves, whichever match is on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub pace: Pace,
    pub theme: Theme,
    pub coach: Switch,
    pub sound: Switch,
}

impl Default for Options {
    fn default() -> Self {
        Self { pace: Pace::Natural, theme: Theme::System, coach: Switch::Off, sound: Switch::Off }
    }
}

impl Options {
    pub fn entries(&self) -> [(&'static str, &'static str); 4] {
        [
            ("pace", self.pace.id()),
            ("theme", self.theme.id()),
            ("coach", self.coach.id()),
            ("sound", self.sound.id()),
        ]
    }

    pub fn with(mut self, key: &str, value: &str) -> Option<Self> {
        match key {
            "pace" => self.pace = Named::from_id(value)?,
            "theme" => self.theme = Named::from_id(value)?,
            "coach" => self.coach = Named::from_id(value)?,
            "sound" => self.sound = Named::from_id(value)?,
            _ => return None,
        }
        Some(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Blank,
    TooLong,
}

/// `text` as a player's name.
pub fn name(text: &str) -> Result<String, BadName> {
    let name = text.trim();
    if name.chars().all(is_blank) {
        Err(BadName::Blank)
    } else if name.chars().nth(MAX_NAME).is_some() {
        Err(BadName::TooLong)
    } else {
        Ok(name.to_owned())
    }
}
