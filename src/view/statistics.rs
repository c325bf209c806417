//! The table of statistics.

use super::{Content, Facts, Item};
use crate::games::Outcome;
use crate::play::{Statistics, StatisticsRow, Streak, Tally};
use crate::prelude::*;
use crate::session::{Screen, Session};
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    // A ladder has its own game's statistics beside it.
    let ladder = session.screen().ladder_game();
    facts.state("results", Content::Parent(if ladder.is_some() { "ladder" } else { "games" }));
    let is_shown = |row: &&StatisticsRow| ladder.is_none_or(|game| game == row.game);
    let statistics = session.statistics().filter(|_| ladder.is_some() || session.screen() == Screen::Games);
    // Older totals may hold an empty row.
    let rows = statistics.map(Statistics::rows).unwrap_or_default().iter().filter(|row| row.rounds() > 0);
    let rows: Vec<_> = rows.filter(is_shown).flat_map(results).collect();
    facts.show("statistics", !rows.is_empty());
    facts.show("no-statistics", rows.is_empty());
    facts.items("statistics-rows", rows);
}

/// A heading, and a line for each tally that has a round.
fn results(row: &StatisticsRow) -> Vec<Item> {
    let streak = match row.streak {
        Streak(Outcome::Win, count) => say::streak_of_wins(count),
        Streak(Outcome::Draw, count) => say::streak_of_draws(count),
        Streak(Outcome::Loss, count) => say::streak_of_losses(count),
    };
    let heading = [say::results_of(say::sized_game(row.game), say::opponent(row.opponent, row.game)), streak];
    let mut items = vec![Item::new("results-template", |slots| {
        slots.text("heading", Text::sentences(&heading.map(Some)))
    })];
    let tallies = [(say::unaided(), row.unaided), (say::helped(), row.helped)];
    items.extend(
        tallies.into_iter().filter(|(_, it)| it.score.rounds() > 0).map(|(label, it)| tally(label, it)),
    );
    items
}

fn tally(label: Text, Tally { score, accuracy }: Tally) -> Item {
    Item::new("tally-template", |slots| {
        slots.text("label", label);
        slots.text("wins", score.wins.into());
        slots.text("draws", score.draws.into());
        slots.text("losses", score.losses.into());
        slots.text("good", accuracy.percent().map_or("–".into(), say::percent));
    })
}
