//! How a round first ended, and when.

use super::Step;
use crate::coach::Accuracy;
use crate::games::Outcome;
use crate::prelude::*;
use crate::puzzle::Day;
use core::cmp::{Ordering, Reverse};

/// What came from a save of version 3 or earlier has day 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp {
    /// Milliseconds since 1970, in UTC.
    pub instant: u64,
    /// In the player's time zone.
    pub day: Day,
}

impl Timestamp {
    pub fn date(self) -> Option<Day> {
        Some(self.day).filter(|day| day.0 > 0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub at: Timestamp,
    /// For Player 1.
    pub outcome: Outcome,
    pub helped: bool,
    /// What the computer's level was rated then, if the round moves the player's rating.
    pub opponent_rating: Option<u32>,
    /// The steps that led to it, as far as they are known here.
    pub steps: Vec<Step>,
    /// Of the player here, once the moves have been evaluated.
    pub accuracy: Accuracy,
}

/// The earlier is the greater, so that it stands in a merge.
impl Ord for RoundResult {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |it: &Self| (Reverse(it.at), it.outcome, it.helped, it.opponent_rating);
        (key(self), &self.steps, self.accuracy).cmp(&(key(other), &other.steps, other.accuracy))
    }
}

impl PartialOrd for RoundResult {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Open,
    /// In a room, the friend began this round in another way at the same moment, and that way stood.
    Void,
    Ended(RoundResult),
}
