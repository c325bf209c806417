//! The words that go with a link or a daily puzzle's result.

use super::words::{self, count, name_in_text};
use crate::board::Mark;
use crate::prelude::*;
use crate::rules::Ending;
use crate::session::{Session, Source};

/// For the friend who gets the link: the last move, and whose move it is.
pub fn link_message(session: &Session) -> String {
    let (played, table) = (session.present(), &session.present().table);
    let name = |mark: Mark| name_in_text(played, played.player_of(mark));
    let last = table
        .last_move()
        .map(|(before, mv)| format!("Last move: {}. ", words::marked_move(before.turn(), mv)));
    let now = match table.ending() {
        None if played.draw_offered => format!("{} offers a draw.", name(table.position().turn())),
        None => format!("It is {}’s move.", name(table.position().turn())),
        Some(Ending::Won(winner)) => format!("{} won.", name(winner)),
        Some(Ending::Drawn) => "It was a draw.".to_owned(),
    };
    last.unwrap_or_default() + &now
}

/// It names no cell and no move.
pub fn daily_result(session: &Session) -> String {
    let daily = session.profile.daily;
    let day = match session.attempt().map(|attempt| attempt.source) {
        Some(Source::Daily(day)) => day,
        _ => daily.day,
    };
    format!(
        "Tic-Tac-Toe daily puzzle {}: solved with {} and {}. Streak: {}.",
        day.iso(),
        count(daily.wrong_moves, "wrong move"),
        count(daily.hints, "hint"),
        count(daily.streak, "day"),
    )
}

pub(super) fn advice(session: &Session, copied: bool) -> String {
    let next = if copied { "Copied. Paste it in a message." } else { "Copy the text below to send it." };
    if session.in_puzzle() { next.to_owned() } else { format!("{} {next}", link_message(session)) }
}
