//! How the analysis board is set. It lasts from one game to the next, in this tab.

use crate::board::Mark;
use crate::named::Named;
use crate::opponent::Level;
use crate::play::Switch;

#[derive(Clone, Copy)]
pub struct AnalysisOptions {
    /// Off, the board gives no value, line or verdict.
    pub values: bool,
    /// Marks show their move's number.
    pub numbers: bool,
    levels: [Level; 2],
}

impl Default for AnalysisOptions {
    fn default() -> Self {
        Self { values: true, numbers: false, levels: [Level::Perfect; 2] }
    }
}

impl AnalysisOptions {
    /// At which the computer plays this side.
    pub fn level(&self, side: Mark) -> Level {
        self.levels[side as usize]
    }

    /// The id of each control, and its value.
    pub(super) fn entries(&self) -> [(&'static str, &'static str); 4] {
        let switch = |is_on| if is_on { Switch::On } else { Switch::Off }.id();
        let [x, o] = self.levels.map(Named::id);
        [("values", switch(self.values)), ("numbers", switch(self.numbers)), ("level-x", x), ("level-o", o)]
    }

    /// `None` unless the id and the value are known.
    pub(in crate::session) fn set(&mut self, id: &str, value: &str) -> Option<()> {
        match id {
            "values" => self.values = Switch::from_id(value)? == Switch::On,
            "numbers" => self.numbers = Switch::from_id(value)? == Switch::On,
            _ => self.levels[Mark::from_id(id.strip_prefix("level-")?)? as usize] = Level::from_id(value)?,
        }
        Some(())
    }
}
