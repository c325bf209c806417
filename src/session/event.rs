//! What goes into a session, and what it asks for in return.

use super::{Answer, Question, Relayed};
use crate::board::Square;
use crate::games::{Game, Solution};
use crate::lesson::Lesson;
use crate::live::Reaction;
use crate::named::named;
use crate::play::{Player, Seat};
use crate::record::Fault;

named! {
    /// What a button or a key does. The ids are those of the buttons.
    pub enum Action {
        TabPlay = "tab-play",
        TabGames = "tab-games",
        TabLearn = "tab-learn",
        TabFriend = "tab-friend",
        Undo = "undo",
        Redo = "redo",
        Hint = "hint",

        Confirm = "confirm",
        Cancel = "cancel",
        ShowStart = "show-start",
        Return = "return",
        PlayOn = "play-on",
        Review = "review",
        ReviewBack = "review-back",
        ReviewOn = "review-on",
        ReviewPlay = "review-play",
        Retry = "retry",
        Rematch = "rematch",
        NewMatch = "new-match",
        TakeSuggestion = "change-level",
        Resign = "resign",
        OfferDraw = "offer-draw",
        AcceptDraw = "accept-draw",
        DeclineDraw = "decline-draw",
        PreviousMatch = "previous-match",
        PlayTogether = "play-together",
        PlayByMessage = "play-by-message",
        Leave = "leave",
        Rejoin = "rejoin",
        Decline = "decline",
        ShareInvitation = "invite-share",
        CopyInvitation = "invite-copy",
        SwitchSide = "switch-side",
        FreeSeat = "free-seat",
        Share = "share",
        CopyGame = "copy-game",
        CopyDaily = "copy-daily",
        CopyEmbed = "copy-embed",
        Export = "export",
        DownloadDamaged = "download-damaged",
        Dismiss = "dismiss",
        RetryEngine = "retry-engine",
        PuzzleNext = "puzzle-next",
        PuzzleDaily = "puzzle-daily",
        PuzzleHard = "puzzle-hard",
        PuzzleShare = "puzzle-share",
        PuzzleExit = "puzzle-exit",
        Explore = "explore",
        ExploreStep = "explore-step",
        ExploreAuto = "explore-auto",
        ExploreLink = "explore-link",
        ExplorePlay = "explore-play",
        ExploreExit = "explore-exit",
        LessonNext = "lesson-next",
        LessonOn = "lesson-on",
        LessonExit = "lesson-exit",
    }
}

impl Action {
    /// Whether it applies in every scene.
    pub(super) fn is_always_open(self) -> bool {
        use Action::*;
        let leads_elsewhere = [TabPlay, TabGames, TabLearn, TabFriend, PuzzleNext, PuzzleDaily, LessonNext];
        let starts_a_match = [PlayTogether, PlayByMessage];
        let leaves_the_board_alone = [Export, Dismiss, RetryEngine, CopyGame, CopyDaily, CopyEmbed];
        [&leads_elsewhere[..], &starts_a_match, &leaves_the_board_alone].concat().contains(&self)
    }
}

pub enum Event {
    Click(Square),
    /// A piece has begun to be dragged.
    Grab(Square),
    /// A finger has tapped a square that is too small for it. The first tap previews, and the second plays.
    Touch(Square),
    /// It has slid onto such a square.
    Aim(Square),
    Typed(String),
    /// Show the board after so many moves.
    Show(usize),
    Act(Action),
    /// Read the board out, or only what lies around one square: its group, or the lines through it.
    ReadBoard(Option<Square>),
    Set {
        key: String,
        value: String,
    },
    PickGame(Game),
    ShowLadder(Game),
    /// Play the ladder's game against this opponent.
    Challenge(Seat),
    Practise(Game),
    PickLesson(&'static Lesson),
    Rename(Player, String),
    /// Bring back the kept match with this index.
    BringBack(usize),
    /// Switch to the data with this index that an import set aside.
    SwitchData(usize),
    /// A file's bytes, or why they were not read.
    Import(Result<Vec<u8>, Fault>),
    /// The address's fragment, without the `#`.
    Link(String),
    /// The names and values in the address's query.
    Query(Vec<(String, String)>),
    /// A reload, Back or Forward has led to this [place](super::Session::bookmarks).
    Revisit(Vec<String>),
    /// Open a room under this random key.
    Invite(u128),
    /// Join a live match, under a name that may be blank.
    Join(String),
    /// The name on an invitation's card has been changed.
    Introduce(String),
    React(Reaction),
    Relayed(Relayed),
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

impl Event {
    pub(super) fn is_by_person(&self) -> bool {
        !matches!(
            self,
            Self::Copied
                | Self::Relayed(_)
                | Self::Solved(_)
                | Self::Thought { .. }
                | Self::PauseOver(_)
                | Self::Refresh
        )
    }

    /// Whether what it changes is a person's own work, and not a record that has been opened.
    pub(super) fn is_edit(&self) -> bool {
        let opens = matches!(self, Self::Import(_) | Self::SwitchData(_) | Self::Link(_));
        self.is_by_person() && !opens
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Solve this game instead of any other, and answer with [`Event::Solved`].
    Solve(Game),
    /// Ask the engine this instead of anything else, and answer with [`Event::Thought`], or never.
    Think {
        ticket: u32,
        question: Question,
    },
    /// Answer with [`Event::PauseOver`] after so long, instead of any earlier pause.
    Pause {
        ticket: u32,
        ms: u32,
    },
    /// Listen to the relay under this key instead of any other, or stop. Answer with [`Event::Relayed`].
    Listen(Option<String>),
    /// Get this message to the relay, instead of any that has not got there yet.
    Send(String),
    /// Send this, if anything, when the page is closed.
    Farewell(Option<String>),
    /// Answer with [`Event::Refresh`] after so many milliseconds, instead of at any earlier such time.
    Wake(u32),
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
