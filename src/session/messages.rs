//! What the session has to say. The view puts it into words.

use super::ShareKind;
use crate::board::{Move, Square};
use crate::coach::{Hint, Mistake};
use crate::games::{Illegal, Outcome};
use crate::play::{BadName, RoundKey};
use crate::prelude::*;
use crate::record::{Fault, Imported, Trouble};
use crate::study::{Remark, Unopened};

/// What just happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum News {
    /// The last step shown, or the start of the round.
    #[default]
    Move,
    /// Cells were chosen or let go.
    Choice,
    Undone,
    Redone,
    /// A round that a friend holds is being tried again in a match of its own.
    Practice,
    BroughtBack,
    /// An unfinished round has been taken up again.
    GoingOn,
    LinkOpened,
    /// The link contradicts this browser's copy of its match.
    LinkDisagrees,
    /// A link went straight to the next round. The last one ended like this for Player 1.
    RoundMissed(Outcome),
    Imported(Imported),
    ImportTakenBack,
    Erased,
    /// The analysis board has been opened.
    Exploring,
    RecordOpened(Remark),
    /// The same, on the round with this number, which its match has left behind.
    EarlierRound(u32),
    /// This round has been resigned to make way, or been opened from My games.
    Ended(RoundKey),
    /// The computer has stopped playing both sides of a game that might never end.
    Endless,
    /// A live friend's state holds a step for this side that was not made in this browser.
    MovedElsewhere,
    /// The person here has left the room.
    LeftLive,
    /// A friend has changed the match's length.
    Amended,
}

/// What the player has asked to be told.
pub enum Advice {
    Hint(Hint),
    /// A move that a lesson takes, where the coach has nothing to say for it.
    RightMove(Move),
    /// The board read out, or what lies around one square.
    Board(Option<Square>),
    /// A move that a puzzle, a lesson or a review did not take, and what is wrong with it by best play.
    WrongMove(Move, Option<Mistake>),
    /// A move that wins a puzzle's game, but not in time.
    SlowMove(Move),
    /// A move that does not win in time, and the reply that shows it, unless the move ends the game.
    RefutedMove(Move, Option<Move>),
    Shared {
        kind: ShareKind,
        address: String,
        copied: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// With the square that was clicked, if one was.
    Illegal(Illegal, Option<Square>),
    NotYourTurn,
    /// By message, the round's first move is the friend's. A second try makes it for them.
    FriendStarts,
    /// The earlier point that is shown was the computer's turn.
    ComputersPoint,
    /// A point within an even opening is shown.
    WithinOpening,
    /// A side has to be chosen before any move.
    ChooseSide,
    /// The round holds as many moves as it can.
    Full,
    Record(Unopened),
    NotReady,
    PuzzleSolved,
    StepDone,
    LessonDone,
    Name(BadName),
    Link(Fault),
    Backup(Fault),
    /// This keeps the data from being changed as a whole.
    Store(Trouble),
    /// The site names no relay.
    NoRelay,
    /// The page cannot encrypt.
    NeedsHttps,
    NotJoined,
    Watching,
    LiveMovesStand,
    /// The analysis board shows the position of the live round.
    LiveAnalysis,
    /// No new match can start until the live round is over.
    InLiveRound,
    UnknownGame(String),
    UnknownDate(String),
    NoPuzzles(String),
    UnknownOpponent(String),
    UnknownOpening(String),
}

impl Refusal {
    /// The player did nothing wrong, but was too quick or too late.
    pub fn is_gentle(&self) -> bool {
        self.is_after_end()
            || matches!(
                self,
                Self::NotYourTurn | Self::ChooseSide | Self::FriendStarts | Self::NotReady | Self::Watching
            )
    }

    /// The board is finished, and a button leads on.
    pub fn is_after_end(&self) -> bool {
        matches!(
            self,
            Self::Illegal(Illegal::Over, _) | Self::PuzzleSolved | Self::StepDone | Self::LessonDone
        )
    }
}

#[derive(Default)]
enum Hinting {
    #[default]
    Off,
    Asked,
    Given(Move),
}

/// Something that a live region says, with how many times in a row it has had something to say.
pub struct Announcement<T> {
    pub what: T,
    pub repeats: u32,
}

#[derive(Default)]
pub struct Messages {
    news: News,
    hint: Hinting,
    advice: Option<Announcement<Advice>>,
    refusal: Option<Announcement<Refusal>>,
}

impl Messages {
    pub fn news(&self) -> News {
        self.news
    }

    pub fn advice(&self) -> Option<&Announcement<Advice>> {
        self.advice.as_ref()
    }

    pub fn advice_given(&self) -> Option<&Advice> {
        self.advice.as_ref().map(|said| &said.what)
    }

    pub fn refusal(&self) -> Option<&Announcement<Refusal>> {
        self.refusal.as_ref()
    }

    /// The move that a hint marks, until the board changes.
    pub fn hinted(&self) -> Option<Move> {
        if let Hinting::Given(mv) = self.hint { Some(mv) } else { None }
    }

    pub(super) fn tell(&mut self, news: News) {
        self.news = news;
    }

    /// Drops all that was said about the board as it was.
    pub(super) fn begin(&mut self, news: News) {
        (self.news, self.hint, self.advice) = (news, Hinting::Off, None);
    }

    pub(super) fn advise(&mut self, what: Advice) {
        self.advice =
            Some(Announcement { what, repeats: self.advice.as_ref().map_or(0, |last| last.repeats + 1) });
    }

    /// A hint's mark goes, so that only the wrong move is drawn.
    pub(super) fn reject(&mut self, advice: Advice) {
        (self.news, self.hint) = (News::Move, Hinting::Off);
        self.advise(advice);
    }

    pub(super) fn drop_advice(&mut self) {
        self.advice = None;
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.hint = Hinting::Asked;
    }

    pub(super) fn awaits_hint(&self) -> bool {
        matches!(self.hint, Hinting::Asked)
    }

    pub(super) fn give_hint(&mut self, mv: Move, explained: Option<Hint>) {
        self.hint = Hinting::Given(mv);
        self.advise(explained.map_or(Advice::RightMove(mv), Advice::Hint));
    }

    pub(super) fn note_copied(&mut self) {
        if let Some(Announcement { what: Advice::Shared { copied, .. }, .. }) = &mut self.advice {
            *copied = true;
        }
    }

    pub(super) fn refuse(&mut self, what: Refusal) {
        let repeats =
            self.refusal.as_ref().filter(|last| last.what == what).map_or(0, |last| last.repeats + 1);
        self.refusal = Some(Announcement { what, repeats });
    }

    pub(super) fn drop_refusal(&mut self) {
        self.refusal = None;
    }

    /// Being too quick stops mattering once the wait is over.
    pub(super) fn drop_gentle_refusal(&mut self) {
        self.refusal.take_if(|said| said.what.is_gentle());
    }
}
