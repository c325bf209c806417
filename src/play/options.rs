//! How the page behaves, whichever match is on it.

use crate::named::{Named, named};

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
    /// Each option's key and value, as the page names them.
    pub fn entries(&self) -> [(&'static str, &'static str); 4] {
        [
            ("pace", self.pace.id()),
            ("theme", self.theme.id()),
            ("coach", self.coach.id()),
            ("sound", self.sound.id()),
        ]
    }

    /// These options with one changed, if the key and the value are known.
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
