//! How the page behaves, whichever match is on it.

use super::{Names, Player};
use crate::games::Game;
use crate::named::{Named, named};
use crate::opponent::Level;
use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub options: Options,
    /// `auto`, or the id of a language. The page knows which there are.
    pub language: String,
    pub names: Names,
    /// The game that is picked for practice, instead of the mixed run.
    pub practised: Option<Game>,
    /// The instant of the last change. Of two copies, the later stands.
    pub changed: u64,
}

impl Default for Preferences {
    fn default() -> Self {
        let (options, names, practised, changed) = Default::default();
        Self { options, language: "auto".to_owned(), names, practised, changed }
    }
}

impl Preferences {
    /// `text`, if that could be the id of a language.
    pub fn language_id(text: &str) -> Option<String> {
        let fits = (2..=8).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase());
        fits.then(|| text.to_owned())
    }

    pub fn choose_language(&mut self, id: &str) {
        if let Some(language) = Self::language_id(id) {
            self.language = language;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        if other.rank() > self.rank() {
            *self = other.clone();
        }
    }

    fn rank(&self) -> impl Ord {
        (self.changed, self.options.entries(), &self.language, &self.names, self.practised.map(Game::id))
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

named! {
    /// How two people sit at one screen.
    pub enum Seating {
        Side = "side",
        Facing = "facing",
    }
}

/// What a person without a face is shown by.
const NO_FACE: &str = "mark";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub pace: Pace,
    pub theme: Theme,
    pub coach: Switch,
    pub sound: Switch,
    pub seating: Seating,
    /// By player. People choose among the faces of the computer's levels.
    pub faces: [Option<Level>; 2],
}

impl Default for Options {
    fn default() -> Self {
        Self {
            pace: Pace::Natural,
            theme: Theme::System,
            coach: Switch::Off,
            sound: Switch::Off,
            seating: Seating::Side,
            faces: [None; 2],
        }
    }
}

impl Options {
    /// Each option's key and value, as the page names them.
    pub fn entries(&self) -> [(&'static str, &'static str); 7] {
        [
            ("pace", self.pace.id()),
            ("theme", self.theme.id()),
            ("coach", self.coach.id()),
            ("sound", self.sound.id()),
            ("seating", self.seating.id()),
            ("face-1", self.faces[0].map_or(NO_FACE, Named::id)),
            ("face-2", self.faces[1].map_or(NO_FACE, Named::id)),
        ]
    }

    /// These options with one changed, if the key and the value are known.
    pub fn with(mut self, key: &str, value: &str) -> Option<Self> {
        match key {
            "pace" => self.pace = Named::from_id(value)?,
            "theme" => self.theme = Named::from_id(value)?,
            "coach" => self.coach = Named::from_id(value)?,
            "sound" => self.sound = Named::from_id(value)?,
            "seating" => self.seating = Named::from_id(value)?,
            "face-1" | "face-2" => self.faces[usize::from(key == "face-2")] = Named::from_id(value),
            _ => return None,
        }
        Some(self)
    }

    /// Gives a player the next face, and after the last one none. The robot is the Machine's alone.
    pub fn change_face(&mut self, player: Player, taken: Option<Level>) {
        let face = &mut self.faces[player as usize];
        let passed = Level::all().position(|level| Some(level) == *face).map_or(0, |index| index + 1);
        *face = Level::all().skip(passed).find(|&level| level != Level::Machine && Some(level) != taken);
    }
}
