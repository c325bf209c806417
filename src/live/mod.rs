//! Playing a distant friend through a relay that may lose, repeat and reorder messages.
//! `docs/live.md` describes the protocol.
//!
//! A message is no event but all that its sender knows, and two such states merge the same way at both
//! ends. So any one message that arrives makes up for all before it.

mod message;
mod room;
mod shared_state;
mod validation;

pub use room::{Role, Room};
pub use shared_state::round_id;
