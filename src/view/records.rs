//! The menu's lists: statistics, kept matches and puzzle progress.

use super::words::{self, count, name_in_text};
use super::{Content, Facts};
use crate::named::Named;
use crate::play::{Match, Player, Row, Score, Streak, Tally};
use crate::prelude::*;
use crate::session::Session;

pub fn describe(session: &Session, facts: &mut Facts) {
    let profile = &session.profile;
    let mut rows = Vec::new();
    // A row is empty if its only round has since been counted elsewhere.
    for row in
        profile.statistics.rows.iter().filter(|row| row.tallies.iter().any(|tally| tally.score.rounds() > 0))
    {
        add_rows(row, &mut rows);
    }
    facts.show("statistics", !rows.is_empty());
    facts.show("no-statistics", rows.is_empty());
    facts.state("statistics-rows", Content::Rows(rows));

    facts.show("kept-note", profile.shelf.kept.is_empty());
    facts.state("kept", Content::Items("button", profile.shelf.kept.iter().map(summary).collect()));

    let daily = profile.daily;
    let progress = format!(
        "Daily puzzle: {}, streak of {}.\nPractice: level {}, {} solved.",
        if daily.day == session.today { "solved" } else { "not solved yet" },
        count(daily.streak_on(session.today), "day"),
        profile.puzzles.level(),
        profile.puzzles.solved,
    );
    facts.text("puzzle-progress", &progress);
    facts.text("puzzle-banner", &progress);
    facts.show("puzzle-banner", session.in_puzzle());
}

fn add_rows(row: &Row, rows: &mut Vec<String>) {
    let Streak(outcome, length) = row.streak;
    let (game, opponent) = (row.game.rules().name, words::opponent(row.opponent));
    rows.push(format!("{game}, {opponent}. Streak: {}", count(length, outcome.id())));
    for (helped, &Tally { score, moves, mistakes }) in row.tallies.iter().enumerate() {
        let (label, Score { wins, draws, losses }) = (["Unaided", "With help"][helped], score);
        let share = match (u64::from(moves.saturating_sub(mistakes)) * 100).checked_div(moves.into()) {
            Some(share) => &format!("{}%", share as u32),
            None => "–",
        };
        if score.rounds() > 0 {
            rows.push(format!("{label}\t{wins}\t{draws}\t{losses}\t{share}"));
        }
    }
}

fn summary(kept: &Match) -> String {
    let score = kept.score();
    format!(
        "{}: {} {}–{} {}, round {}, {}",
        kept.settings.game.rules().name,
        name_in_text(kept, Player::One),
        score.wins,
        score.losses,
        name_in_text(kept, Player::Two),
        kept.round_id().number,
        count(kept.round().move_count() as u32, "move"),
    )
}
