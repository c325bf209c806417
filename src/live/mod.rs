//! Playing a distant friend through a relay that may lose, repeat and reorder messages.
//! `docs/live.md` describes the protocol.
//!
//! A message is no event but all that its sender knows, and any two such states merge, the same way at both
//! ends. So any one message that arrives makes up for all before it.

mod merging;
mod message;
mod results;
mod room;
mod rooms;
mod seat;
mod shared_state;
mod version_1;

pub use room::{Heard, Outdated, RELAY_KEEPS_MS, Role, Room, SILENT_MS};
pub use rooms::Rooms;
pub use seat::{Presence, Reaction};
