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

/// "1", "1 or 3", "1, 3 or 7".
pub fn list(items: &[String], last_link: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text.push_str(if index + 1 == items.len() { last_link } else { ", " });
        }
        text.push_str(item);
    }
    text
}

pub fn cells(cells: Cells, last_link: &str) -> String {
    let mut numbers = Vec::new();
    for cell in cells {
        numbers.push(cell.to_string());
    }
    list(&numbers, last_link)
}

/// "1-2-3".
pub fn line(line: Cells) -> String {
    let mut text = String::new();
    for cell in line {
        text.push(cell.digit());
        text.push('-');
    }
    text.pop();
    text
}

/// "5", "1, 5 and 9", "5 to 6".
pub fn where_to(mv: Move) -> String {
    match mv {
        Move::Slide { from, to } => format!("{from} to {to}"),
        _ => cells(mv.arrivals(), " and "),
    }
}

/// "X on 5", "X from 5 to 6".
pub fn marked_move(mark: Mark, mv: Move) -> String {
    format!("{mark} {} {}", if matches!(mv, Move::Slide { .. }) { "from" } else { "on" }, where_to(mv))
}

/// "1 move", "3 moves".
pub fn count(number: u32, noun: &str) -> String {
    let ending = match (number, noun.ends_with('s')) {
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
