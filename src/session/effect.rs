//! What a session asks of the page.

use super::Question;
use crate::games::Game;
use crate::record::ArchiveRequest;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Solve this game instead of any other, and answer with `Event::Solved`.
    Solve(Game),
    /// Ask the engine this instead of anything else, and answer with `Event::Thought`, or never.
    Think {
        ticket: u32,
        question: Question,
    },
    /// Answer with `Event::PauseOver` after so long, instead of any earlier pause.
    Pause {
        ticket: u32,
        ms: u32,
    },
    /// Listen to the relay under this key instead of any other, or stop. Answer with `Event::Relayed`.
    Listen(Option<String>),
    /// Get this message to the relay, instead of any that has not got there yet.
    Send(String),
    /// Send this, if anything, when the page is closed.
    Farewell(Option<String>),
    /// Answer with `Event::Refresh` after so many milliseconds, instead of at any earlier such time.
    Wake(u32),
    /// Answer with `Event::Archived`.
    Archive(ArchiveRequest),
    Sound(Cue),
    /// Empty the box for typed moves.
    ClearEntry,
    /// Hand what is being shared to the share sheet or the clipboard.
    Share,
    /// Take the link out of the address, so that a reload does not open it again.
    ForgetLink,
    Download {
        name: String,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Reply,
    Refusal,
    Win,
    MatchWon,
    Loss,
    Draw,
}
