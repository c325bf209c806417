//! What goes into a session.

use super::{Action, Answer, Relayed};
use crate::board::Square;
use crate::games::{Game, Solution};
use crate::lesson::Lesson;
use crate::live::Reaction;
use crate::play::{MatchId, Opening, Player, RoundKey, Seat};
use crate::prelude::*;
use crate::record::{ArchiveReply, Fault};
use crate::site::Page;

pub enum Event {
    Click(Square),
    /// A piece has begun to be dragged.
    Grab(Square),
    /// A finger has tapped a square that is too small for it. The first tap previews, and the second plays.
    Touch(Square),
    /// It has slid onto such a square.
    Aim(Square),
    Typed(String),
    /// Show the board after the move at this place in the list, from 1.
    Show(usize),
    Walk(Way),
    /// One of the engine's lines is being pointed at, or none is.
    Point(Option<usize>),
    /// Play the first move of that line.
    FollowLine(usize),
    Act(Action),
    /// Read the board out, or only what lies around one square: its group, or the lines through it.
    ReadBoard(Option<Square>),
    Set {
        key: String,
        value: String,
    },
    PickGame(Game),
    ShowLadder(Game, Opening),
    /// Play the ladder's game against this opponent.
    Challenge(Seat),
    Practise(Game),
    PickLesson(&'static Lesson),
    Rename(Player, String),
    /// List the rounds that are kept: all, or those of one game.
    ShowRounds(Option<Game>),
    /// Go on with a round if it has not ended, and else analyse it.
    OpenRound(RoundKey),
    /// Put a round on the board, at which a match stands.
    GoOn(RoundKey),
    /// A file's bytes, or why they were not read.
    Import(Result<Vec<u8>, Fault>),
    /// The same for a file with a game in it.
    OpenRecord(Result<Vec<u8>, Fault>),
    /// The written moves that were made on a page before the game ran.
    EarlyMoves(Page, String),
    /// The address's fragment, without the `#`.
    Link(String),
    /// The names and values in the address's query.
    Query(Vec<(String, String)>),
    /// The page has been opened again, and its tab showed this [match](super::Session::match_bookmark).
    Restore(String),
    /// A reload, Back or Forward has led to this [place](super::Session::bookmarks).
    Revisit(Vec<String>),
    /// Open a room under this random key.
    Invite(u128),
    /// Go to the room with this id.
    OpenRoom(MatchId),
    /// Join a live match, under a name that may be blank.
    Join(String),
    /// The name on an invitation's card has been changed.
    Introduce(String),
    React(Reaction),
    Relayed(Relayed),
    Archived(ArchiveReply),
    /// What was shared is on the clipboard.
    Copied,
    Solved(Solution),
    /// `None` if the engine could not answer.
    Thought {
        ticket: u32,
        answer: Option<Answer>,
    },
    PauseOver(u32),
    /// The store or the date may have changed.
    Refresh,
}

/// Through the moves on show. Up and down lead to other variations, where there are any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    On,
    Up,
    Down,
    /// To the board after so many moves.
    To(usize),
}

impl Event {
    pub(super) fn is_by_person(&self) -> bool {
        !matches!(
            self,
            Self::Copied
                | Self::Point(_)
                | Self::Archived(_)
                | Self::Relayed(_)
                | Self::Solved(_)
                | Self::Thought { .. }
                | Self::PauseOver(_)
                | Self::Refresh
        )
    }

    pub(super) fn is_aimed_at_board(&self) -> bool {
        match self {
            Self::Act(action) => !action.is_always_open(),
            _ => matches!(
                self,
                Self::Click(_) | Self::Grab(_) | Self::Touch(_) | Self::Aim(_) | Self::Typed(_)
            ),
        }
    }

    /// Whether what it changes is a person's own work, and not a record or an address that has been opened.
    pub(super) fn is_edit(&self) -> bool {
        let opens = matches!(self, Self::Import(_) | Self::Link(_) | Self::Query(_) | Self::Restore(_));
        self.is_by_person() && !opens
    }
}
