//! What has been played: the games' cards with their stars, the statistics, and what can be brought back.

use super::players::name;
use super::{Content, Facts, Item};
use crate::coach::Accuracy;
use crate::games::{Game, LISTED, Outcome};
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{Match, Player, Profile, Seat, StatisticsRow, Streak, Tally};
use crate::session::{Screen, Session};
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let profile = session.profile();
    let in_view = LISTED.iter().filter(|_| session.screen() == Screen::Games);
    facts.items("game-cards", in_view.map(|&game| card(game, session.present().settings.game, profile)));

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

    facts.show("kept-note", profile.matches.kept.is_empty());
    facts.items(
        "kept",
        profile
            .matches
            .kept
            .iter()
            .enumerate()
            .map(|(index, kept)| button("data-kept", index, summary(kept))),
    );
    let entry = |(index, data): (usize, &Profile)| {
        let words = [say::switch_data(data.statistics.rounds()), summary(&data.matches.present)];
        button("data-replaced", index, Text::sentences(&words.map(Some)))
    };
    facts.items("replaced", session.store().replaced().map(entry));
}

/// A game with several sizes keeps the one that is being played.
fn card(listed: Game, present: Game, profile: &Profile) -> Item {
    let game = if listed.listed_id() == present.listed_id() { present } else { listed };
    let star = |&level: &Level| {
        let (name, earned) =
            (say::opponent(Seat::Computer(level), game), profile.statistics.has_star(game, level));
        Item::new("star-template", |slots| {
            slots.flag("star", "data-earned", earned);
            slots.attribute(
                "star",
                "aria-label",
                Some(if earned { say::star_earned(name) } else { say::star_open(name) }),
            );
        })
    };
    Item::new("game-template", |slots| {
        slots.attribute("card", "data-game", Some(game.id()));
        slots.attribute("card", "aria-current", (game == present).then_some("true"));
        slots.text("name", say::game(game));
        slots.text("line", say::pitch(game));
        slots.items("stars", Level::listed(game).iter().map(star));
        slots.attribute("play", "data-play", Some(game.id()));
        slots.attribute("play", "aria-label", Some(say::take_game(say::game(game))));
    })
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

fn button(attribute: &'static str, index: usize, label: Text) -> Item {
    Item::new("button-template", |slots| {
        slots.attribute("button", attribute, Some(index as u32));
        slots.text("button", label);
    })
}

fn summary(kept: &Match) -> Text {
    let [(one, wins), (two, losses)] =
        [Player::One, Player::Two].map(|player| (name(kept, player), kept.wins(player)));
    let score = say::kept_match(say::sized_game(kept.settings.game), one, wins, losses, two);
    Text::sentences(&[
        Some(score),
        Some(say::kept_round(kept.round_number(), kept.history().move_count() as u32)),
    ])
}
