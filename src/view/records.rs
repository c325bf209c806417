//! The menu's lists: statistics, kept matches and puzzle progress.

use super::words::{self, count, name_in_text};
use super::{Content, Facts};
use crate::named::Named;
use crate::play::{Match, Player, Row, Streak, Tally};
use crate::prelude::*;
use crate::session::Session;

pub fn describe(session: &Session, facts: &mut Facts) {
    let profile = &session.profile;
    let mut rows = Vec::new();
    for row in &profile.statistics.rows {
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

fn add_rows(row: &Row, rows: &mut Vec<Vec<String>>) {
    let Streak(outcome, length) = row.streak;
    let (game, opponent) = (row.game.rules().name, words::opponent(row.opponent));
    rows.push(vec![format!("{game}, {opponent}. Streak: {}", count(length, outcome.id()))]);
    for (label, &Tally { score, moves, mistakes }) in ["Unaided", "With help"].iter().zip(&row.tallies) {
        if score.rounds() > 0 {
            let share = (u64::from(moves.saturating_sub(mistakes)) * 100).checked_div(moves.into());
            let share = share.map_or("–".to_owned(), |share| format!("{}%", share as u32));
            rows.push(vec![
                (*label).to_owned(),
                score.wins.to_string(),
                score.draws.to_string(),
                score.losses.to_string(),
                share,
            ]);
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
