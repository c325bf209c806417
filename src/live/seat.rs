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
    /// A browser's id, or 0 for nobody.
    pub id: u64,
    /// The first round that is this browser's own.
    pub since: RoundId,
    /// The other player will give the seat to whoever asks for it.
    pub is_offered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatState {
    /// Only the other player changes it.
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
            holder: Register::new(Holder { id, since, is_offered: false }),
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
