//! Why something was refused or went wrong, and what to do next.

use super::Facts;
use crate::play::BadName;
use crate::prelude::*;
use crate::record::{Fault, Trouble};
use crate::rules::{Illegal, Shape};
use crate::session::{Refusal, Session};

pub(super) fn describe(session: &Session, facts: &mut Facts) {
    facts.flag("error", "data-gentle", session.refusal.is_some_and(Refusal::is_gentle));
    facts.announce("error", session.refusal.map(refusal).unwrap_or_default(), session.refusal_repeats);
    facts.text("trouble", session.trouble.map_or("", trouble));
    facts.show("dismiss", session.trouble.is_some());
    facts.show("rescue", session.trouble == Some(Trouble::Damaged));
}

pub fn illegal(cause: Illegal) -> String {
    let (cell, sentence) = match cause {
        Illegal::NotANumber => (None, "That is not a cell number. Type digits from 1 to 9."),
        Illegal::OutOfRange => (None, "That is outside 1 to 9. Use the numbers on the board."),
        Illegal::Taken(cell) => (Some(cell), "is taken. Choose an empty cell."),
        Illegal::WrongCount(Shape::Place) => (None, "This move takes one cell, such as 5."),
        Illegal::WrongCount(Shape::PlaceThree) => (None, "This move takes three cells, such as 1 5 9."),
        Illegal::WrongCount(Shape::Slide) => (None, "This move takes two cells, from and to, such as 5 6."),
        Illegal::Twice(cell) => (Some(cell), "is named twice. Choose different cells."),
        Illegal::SetIsLine => {
            (None, "Those three are already a line. Choose cells that are not a row or column.")
        }
        Illegal::NoPiece(cell) => (Some(cell), "is empty, not your piece. Choose one of your own first."),
        Illegal::NotYours(cell) => (Some(cell), "is not your piece. Choose one of your own."),
        Illegal::NotAdjacent(cell) => (Some(cell), "is not next to your piece. Slide one step along a path."),
        Illegal::Over => (None, "The round is over. Choose Play again for a new one."),
    };
    cell.map_or(sentence.to_owned(), |cell| format!("Cell {cell} {sentence}"))
}

fn refusal(refusal: Refusal) -> String {
    let sentence = match refusal {
        Refusal::Illegal(cause, _) => return illegal(cause),
        Refusal::NotYourTurn => "Not your turn yet. Wait a moment for the computer.",
        Refusal::ComputersPoint => "It was not your turn here. Choose another move, or go back to the game.",
        Refusal::Full => FULL,
        Refusal::EarlierRound => "This is an earlier round. To move, go back to the game.",
        Refusal::PuzzleNotReady => "Wait a moment for the puzzle.",
        Refusal::PuzzleSolved => "This puzzle is solved. Try the next one.",
        Refusal::Name(BadName::Blank) => "A name cannot be blank. Type at least one character.",
        Refusal::Name(BadName::TooLong) => "That name is too long. Type at most 40 characters.",
        Refusal::Link(Fault::TooLarge) => "This link is too long: the limit is 100 kB.",
        Refusal::Link(Fault::Foreign) => "This is not a link to a game. Ask for it again.",
        Refusal::Link(cause) => return fault("link", cause, "Ask for it again."),
        Refusal::Backup(cause) => return fault("file", cause, "Nothing was changed."),
        Refusal::NotStored(Trouble::Newer) => trouble(Trouble::Newer),
        Refusal::NotStored(Trouble::Damaged) => "What the import replaced could not be read.",
        Refusal::NotStored(Trouble::CannotSave) => {
            "The backup cannot be stored: storage is blocked or full. Nothing was changed."
        }
    };
    sentence.to_owned()
}

pub(super) const FULL: &str = "This round has reached the limit of 10,000 moves. Resign, draw or restart.";

fn fault(subject: &str, fault: Fault, next: &str) -> String {
    let cause = match fault {
        Fault::TooLarge => "is too large: the limit is 5 MB",
        Fault::NotText => "could not be read as UTF-8 or UTF-16 text",
        Fault::Foreign => "is not a Tic-Tac-Toe backup",
        Fault::Newer => "is from a newer version",
        Fault::CutShort => "is cut short",
        Fault::Altered => "has been altered or damaged",
        Fault::Garbled(line) => &format!("is damaged at line {line}"),
        Fault::Move(number) => &format!("is damaged: move {number} is illegal"),
        Fault::TooManyMoves => "has a round over the limit of 10,000 moves",
    };
    format!(
        "This {subject} {cause}. {}",
        if matches!(fault, Fault::Newer) { "Reload the page." } else { next }
    )
}

fn trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::CannotSave => {
            "The game cannot save: storage is blocked or full. Play on, and export a backup to keep it."
        }
        Trouble::Damaged => {
            "The saved game was damaged and could not be read. Its text has been kept for you."
        }
        Trouble::Newer => {
            "Your saved game is from a newer version. Reload the page. Until then, nothing is saved."
        }
    }
}
