//! Why something was refused or went wrong, and what to do next.

use super::Facts;
use crate::play::{BadName, MAX_NAME};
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
    match cause {
        Illegal::NotANumber => "That is not a cell number. Type digits from 1 to 9.".to_owned(),
        Illegal::OutOfRange => "That is outside 1 to 9. Use the numbers on the board.".to_owned(),
        Illegal::Taken(cell) => format!("Cell {cell} is taken. Choose an empty cell."),
        Illegal::WrongCount(Shape::Place) => {
            "This move takes one cell. Type one number, such as 5.".to_owned()
        }
        Illegal::WrongCount(Shape::PlaceThree) => "This move takes three cells, such as 1 5 9.".to_owned(),
        Illegal::WrongCount(Shape::Slide) => "A slide takes two cells, from and to, such as 5 6.".to_owned(),
        Illegal::Twice(cell) => format!("That names cell {cell} twice. Choose different cells."),
        Illegal::SetIsLine => {
            "Those three are already a line. Choose cells that are not a row or column.".to_owned()
        }
        Illegal::NoPiece(cell) => {
            format!("Cell {cell} is empty, not your piece. Choose one of your pieces first.")
        }
        Illegal::NotYours(cell) => format!("Cell {cell} is not your piece. Choose one of your own."),
        Illegal::NotAdjacent { from, to } => {
            format!("Cell {to} is not next to {from}. Slide one step along a path.")
        }
        Illegal::Over => "The round is over. Choose Play again for a new one.".to_owned(),
    }
}

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(cause, _) => illegal(cause),
        Refusal::NotYourTurn => "Not your turn yet. Wait a moment for the computer.".to_owned(),
        Refusal::ComputersPoint => {
            "It was not your turn here. Pick another move, or go back to the game.".to_owned()
        }
        Refusal::Full => FULL.to_owned(),
        Refusal::EarlierRound => "This is an earlier round. Go back to the game to move.".to_owned(),
        Refusal::PuzzleNotReady => "One moment, the puzzle is on its way.".to_owned(),
        Refusal::PuzzleSolved => "This puzzle is solved. Try the next one.".to_owned(),
        Refusal::Name(BadName::Blank) => "A name cannot be blank. Type at least one character.".to_owned(),
        Refusal::Name(BadName::TooLong) => {
            format!("That name is too long. Use at most {MAX_NAME} characters.")
        }
        Refusal::Link(Fault::TooLarge) => "This link is too long: the limit is 100 kB.".to_owned(),
        Refusal::Link(Fault::Foreign) => "This is not a link to a game. Ask for it again.".to_owned(),
        Refusal::Link(cause) => format!("This link {}", fault(cause, "Ask for it again.")),
        Refusal::Backup(Fault::TooLarge) => "This file is too large: the limit is 5 MB.".to_owned(),
        Refusal::Backup(cause) => format!("This file {}", fault(cause, "Nothing was changed.")),
        Refusal::NotStored(Trouble::Newer) => trouble(Trouble::Newer).to_owned(),
        Refusal::NotStored(Trouble::Damaged) => "What the import replaced can no longer be read.".to_owned(),
        Refusal::NotStored(_) => {
            "The backup cannot be stored: storage is blocked or full. Nothing was changed.".to_owned()
        }
    }
}

pub(super) const FULL: &str = "This round has reached the limit of 10,000 moves. Resign, draw or restart.";

/// The rest of a sentence about a link or a file.
fn fault(fault: Fault, next: &str) -> String {
    match fault {
        Fault::Newer => "is from a newer version of the game. Reload the page and try again.".to_owned(),
        Fault::NotText => format!("cannot be read as UTF-8 or UTF-16 text. {next}"),
        Fault::Foreign => format!("is not a Tic-Tac-Toe backup. {next}"),
        Fault::CutShort => format!("is cut short. {next}"),
        Fault::Altered => format!("has been altered or damaged. {next}"),
        Fault::Garbled(line) => format!("is damaged at line {line}. {next}"),
        Fault::Move(number, _) => format!("is damaged: move {number} is illegal. {next}"),
        Fault::TooLarge | Fault::TooManyMoves => format!("has a round of more than 10,000 moves. {next}"),
    }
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
