//! What the session has to say. The view puts it into words.

use crate::board::{Cell, Mark};
use crate::coach::Mistake;
use crate::play::BadName;
use crate::record::{Fault, Trouble};
use crate::rules::Illegal;
use crate::solver::Outcome;

/// What just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The last step shown, or the start of the round.
    Move,
    /// Cells were chosen or let go.
    Choice,
    Undone,
    Redone,
    DrawDeclined(Mark),
    /// The computer declines a draw because too few moves have been made.
    DrawTooEarly,
    BroughtBack,
    LinkOpened,
    /// A link went straight to the next round. The last one ended like this for Player 1.
    RoundMissed(Outcome),
    Imported,
    ImportTakenBack,
}

/// What the player has asked to be told.
pub enum Advice {
    Hint,
    Board,
    Review,
    WrongMove(Mistake),
    Shared { copied: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// With the cell that was clicked, if one was.
    Illegal(Illegal, Option<Cell>),
    NotYourTurn,
    /// The earlier point that is shown was the computer's turn.
    ComputersPoint,
    /// The round holds as many moves as it can.
    Full,
    EarlierRound,
    PuzzleNotReady,
    PuzzleSolved,
    Name(BadName),
    Link(Fault),
    Backup(Fault),
    NotStored(Trouble),
}

impl Refusal {
    /// The player did nothing wrong, but was too quick.
    pub fn is_gentle(self) -> bool {
        matches!(self, Self::NotYourTurn | Self::PuzzleNotReady)
    }
}
