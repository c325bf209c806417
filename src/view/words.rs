//! The words for players, cells and moves that the sentences are made of.

use crate::board::{Cells, Mark};
use crate::opponent::Level;
use crate::play::{Match, Opponent, Player};
use crate::prelude::*;
use crate::rules::Move;
use crate::session::Session;
use crate::solver::{Outcome, Value};

pub fn opponent(opponent: Opponent) -> &'static str {
    match opponent {
        None => "Two players",
        Some(Level::Easy) => "Easy",
        Some(Level::Machine) => "Machine",
        Some(Level::Hard) => "Hard",
        Some(Level::Perfect) => "Perfect",
    }
}

pub fn name(played: &Match, player: Player) -> &str {
    match (&played.names[player as usize], player, played.settings.opponent) {
        (Some(name), ..) => name,
        (None, Player::One, _) => "Player 1",
        (None, Player::Two, None) => "Player 2",
        (None, Player::Two, level) => opponent(level),
    }
}

/// A name for use in a sentence. One that may run right to left is fenced off from its neighbours.
pub fn name_in_text(played: &Match, player: Player) -> String {
    let name = name(played, player);
    let turns_text =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}'..='\u{2069}' | '\u{fb1d}'..='\u{feff}');
    if name.contains(turns_text) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

/// The subject of a sentence about the player of `mark`.
pub fn who(session: &Session, mark: Mark) -> String {
    let played = session.shown_match();
    if is_you(session, mark) {
        "You".to_owned()
    } else if session.in_puzzle() {
        mark.to_string()
    } else {
        name_in_text(played, played.player_of(mark))
    }
}

/// An unnamed person who plays the computer is spoken to, not about.
pub fn is_you(session: &Session, mark: Mark) -> bool {
    session.computer() == Some(!mark) && (session.in_puzzle() || session.shown_match().names[0].is_none())
}

/// "1", "1 and 3", "1, 3 and 7".
pub fn all(cells: Cells) -> String {
    list(cells, ", ", " and ")
}

pub fn any(cells: Cells) -> String {
    list(cells, ", ", " or ")
}

/// "1-2-3".
pub fn line(cells: Cells) -> String {
    list(cells, "-", "-")
}

fn list(cells: Cells, link: &str, last_link: &str) -> String {
    let (mut text, mut left) = (String::new(), cells.len());
    for cell in cells {
        left -= 1;
        text.push(cell.digit());
        text.push_str(["", last_link, link][left.min(2)]);
    }
    text
}

/// "5", "1, 5 and 9", "5 to 6".
pub fn where_to(mv: Move) -> String {
    match mv {
        Move::Slide { from, to } => format!("{from} to {to}"),
        _ => all(mv.arrivals()),
    }
}

/// "X on 5", "X from 5 to 6".
pub fn marked_move(mark: Mark, mv: Move) -> String {
    format!("{mark} {} {}", if matches!(mv, Move::Slide { .. }) { "from" } else { "on" }, where_to(mv))
}

/// "1 move", "3 moves".
pub fn count(number: u32, noun: &str) -> String {
    let ending = match (number, noun == "loss") {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{number} {noun}{ending}")
}

pub fn value(value: Value) -> String {
    match (value.outcome, u32::from(value.turns)) {
        (Outcome::Draw, _) => "Draw".to_owned(),
        (Outcome::Loss, 0) => "Loss now".to_owned(),
        (Outcome::Loss, turns) => format!("Loss in {turns}"),
        (Outcome::Win, turns) => format!("Win in {turns}"),
    }
}
