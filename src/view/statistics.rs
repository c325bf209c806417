//! The table of statistics.

use super::{Content, Facts, Item};
use crate::coach::Accuracy;
use crate::games::Outcome;
use crate::play::{StatisticsRow, Streak, Tally};
use crate::session::{Screen, Session};
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let profile = session.profile();
    // A ladder has its own game's statistics beside it.
    let ladder = (session.screen() == Screen::Ladder).then(|| session.ladder_game());
    facts.state("results", Content::Parent(if ladder.is_some() { "ladder" } else { "games" }));
    let is_shown = |row: &&StatisticsRow| ladder.is_none_or(|game| game == row.game);
    // A row is empty if its only round has since been counted elsewhere.
    let rows: Vec<_> = profile
        .statistics
        .rows
        .iter()
        .filter(is_shown)
        .filter(|row| row.rounds() > 0)
        .flat_map(results)
        .collect();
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

fn tally(label: Text, Tally { score, moves, mistakes }: Tally) -> Item {
    Item::new("tally-template", |slots| {
        slots.text("label", label);
        slots.text("wins", score.wins.into());
        slots.text("draws", score.draws.into());
        slots.text("losses", score.losses.into());
        slots.text("good", Accuracy { moves, mistakes }.percent().map_or("–".into(), say::percent));
    })
}
