//! What goes into a session, and what it asks for in return.

use crate::board::Cell;
use crate::named::named;
use crate::play::Player;
use crate::prelude::*;
use crate::record::Fault;
use crate::rules::Game;
use crate::solver::Solution;

named! {
    /// What a button or a key does. The ids are those of the buttons.
    pub enum Action {
        Undo = "undo",
        Redo = "redo",
        Hint = "hint",
        DropChoice = "drop-choice",
        ReadBoard = "read-board",
        Return = "return",
        PlayOn = "play-on",
        Review = "review",
        Retry = "retry",
        Rematch = "rematch",
        NewMatch = "new-match",
        ChangeLevel = "change-level",
        Resign = "resign",
        OfferDraw = "offer-draw",
        AcceptDraw = "accept-draw",
        DeclineDraw = "decline-draw",
        PreviousMatch = "previous-match",
        Share = "share",
        Export = "export",
        TakeBackImport = "take-back-import",
        DownloadDamaged = "download-damaged",
        Dismiss = "dismiss",
        PuzzleNext = "puzzle-next",
        PuzzleDaily = "puzzle-daily",
        PuzzleShare = "puzzle-share",
        PuzzleExit = "puzzle-exit",
    }
}

pub enum Event {
    Click(Cell),
    /// A piece has begun to be dragged.
    Grab(Cell),
    Typed(String),
    /// Show the board after so many moves.
    Show(usize),
    Act(Action),
    Set {
        key: String,
        value: String,
    },
    Rename(Player, String),
    /// Bring back the kept match with this index.
    BringBack(usize),
    /// A link's fragment, without the `#`.
    Link(String),
    /// A file's bytes, or why they were not read.
    Import(Result<Vec<u8>, Fault>),
    /// What was shared is on the clipboard.
    Copied,
    Solved(Solution),
    PauseOver(u64),
    /// The store or the date may have changed.
    Refresh,
}

impl Event {
    pub(super) fn is_by_person(&self) -> bool {
        !matches!(self, Self::Copied | Self::Solved(_) | Self::PauseOver(_) | Self::Refresh)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Solve this game instead of any other, and answer with [`Event::Solved`].
    Solve(Game),
    /// Answer with [`Event::PauseOver`] after so long, instead of any earlier pause.
    Pause {
        ticket: u64,
        ms: u32,
    },
    Sound(Cue),
    /// Empty the box for typed moves.
    ClearEntry,
    /// Share a link with this fragment.
    ShareLink(String),
    /// Share the result of the daily puzzle.
    ShareDaily,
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
    Loss,
    Draw,
}
