//! What is known of the player in one seat.

use crate::named::named;
use crate::play::{Register, RoundId};

named! {
    #[derive(PartialOrd, Ord)]
    pub enum Presence {
        Here = "here",
        /// The page is closed or hidden, or shows another match.
        Away = "away",
        Left = "left",
    }
}

named! {
    #[derive(PartialOrd, Ord)]
    pub enum Reaction {
        GoodGame = "good-game",
        Nice = "nice",
        Wow = "wow",
        Laugh = "laugh",
        Oops = "oops",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holder {
    /// A browser's id in this room, or 0 for nobody.
    pub id: u64,
    /// The player's lasting id, which is the same in all their rooms, or 0 if it is not known.
    pub person: u64,
    /// The first round that is this browser's own.
    pub since: RoundId,
    /// The player has made a link that moves the seat to another browser.
    pub is_offered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatState {
    pub holder: Register<Holder>,
    /// The name itself is in the match.
    pub name_changes: u32,
    pub presence: Register<Presence>,
    /// The latest, once there has been a change.
    pub reaction: Register<Reaction>,
}

impl SeatState {
    pub fn new(id: u64, since: RoundId) -> Self {
        Self {
            holder: Register::new(Holder { id, person: 0, since, is_offered: false }),
            name_changes: 0,
            presence: Register::new(Presence::Here),
            reaction: Register::new(Reaction::GoodGame),
        }
    }

    pub fn is_taken(&self) -> bool {
        self.holder.value.id != 0
    }

    pub fn merged(self, other: Self) -> Self {
        Self {
            holder: self.holder.max(other.holder),
            name_changes: self.name_changes.max(other.name_changes),
            presence: self.presence.max(other.presence),
            reaction: self.reaction.max(other.reaction),
        }
    }
}
