//! My games: the matches to go on with, and then every round by its day. A ladder shows the latest of its game.

use super::{Facts, Item, round_row};
use crate::games::{Game, LISTED};
use crate::named::Named;
use crate::play::{RoundKey, Statistics, Timestamp, sorted};
use crate::prelude::*;
use crate::puzzle::Day;
use crate::session::{Screen, Session};
use crate::words::{DateStyle, Text, say};

/// How many rounds a ladder shows.
const LATEST: usize = 3;

pub fn describe(session: &Session, facts: &mut Facts) {
    let (screen, statistics) = (session.screen(), session.statistics());
    facts.attribute("rounds", "data-count", statistics.map(|it| it.ended().len() as u32));
    let chosen = if let Screen::MyGames(chosen) = screen { Some(chosen) } else { None };
    let is_played = |game: Game| session.profile().rounds.games_played().any(|it| is_of(it, game));
    let games =
        LISTED.iter().filter(|&&game| is_played(game) || chosen.flatten().is_some_and(|it| is_of(it, game)));
    let filters = chosen.into_iter().flat_map(|chosen| {
        [None].into_iter().chain(games.clone().copied().map(Some)).map(move |game| filter(game, chosen))
    });
    facts.items("round-filters", filters);

    let ladder = screen.ladder_game();
    let ended = ladder.and(statistics).map(Statistics::ended).unwrap_or_default().iter().rev();
    let of_game = ended.filter(|(_, key)| ladder == Some(key.game().without_variant()));
    let latest = of_game.filter_map(|&(_, key)| session.profile().rounds.get(key)).take(LATEST);
    let rows: Vec<_> = latest.map(|round| round_row::of_round(session, round)).collect();
    facts.show("latest", !rows.is_empty());
    facts.items("latest-rounds", rows);
    facts.attribute("ladder-rounds", "data-filter", ladder.map(|it| it.kind().id()));
}

/// In any size or variant.
fn is_of(game: Game, listed: Game) -> bool {
    game.kind() == listed.kind()
}

fn filter(game: Option<Game>, chosen: Option<Game>) -> Item {
    Item::new("button-template", |slots| {
        slots.attribute("button", "data-filter", Some(game.map_or("all", |it| it.kind().id())));
        slots.switch("button", "aria-pressed", game.map(Game::kind) == chosen.map(Game::kind));
        slots.text("button", game.map_or_else(say::all_games, say::game));
    })
}

/// The list itself. It can be long, so its rows are worked out only when they are asked for.
pub struct RoundList<'a> {
    session: &'a Session,
    statistics: &'a Statistics,
    game: Option<Game>,
}

/// Two lists with the same edition have the same rows.
pub type ListEdition = ((u64, u32), Option<Game>, Day);

/// The order of the rows.
pub struct Listed {
    rounds: Vec<RoundKey>,
    /// How many of the first are matches to go on with.
    to_go_on: usize,
}

impl Listed {
    pub fn len(&self) -> usize {
        self.rounds.len()
    }
}

impl<'a> RoundList<'a> {
    /// `None` unless it is in view, or under a round that was opened from it.
    pub fn of(session: &'a Session) -> Option<Self> {
        let Screen::MyGames(game) = session.covered_screen().unwrap_or(session.screen()) else { return None };
        Some(Self { session, statistics: session.statistics()?, game })
    }

    pub fn edition(&self) -> ListEdition {
        (self.session.store().edition(), self.game, self.session.now().day())
    }

    #[cfg(page)]
    pub fn is_long(&self) -> bool {
        self.statistics.ended().len() > 500
    }

    pub fn listed(&self) -> Listed {
        let rounds = &self.session.profile().rounds;
        let is_wanted = |key: &RoundKey| self.game.is_none_or(|game| is_of(key.game(), game));
        let mut listed: Vec<_> = rounds.to_go_on_with().iter().map(|it| it.key()).filter(is_wanted).collect();
        let to_go_on = listed.len();
        let open = rounds.unfinished().filter(|round| round.is_played() && round.result().is_none());
        let open =
            open.map(|round| (round.changed.instant, round.key())).filter(|it| !listed.contains(&it.1));
        // Both are in order, so the later of their last ones comes next.
        let (mut open, mut ended) = (sorted(open.collect()), self.statistics.ended().to_vec());
        while let Some((_, key)) = if open.last() > ended.last() { open.pop() } else { ended.pop() } {
            listed.extend(Some(key).filter(is_wanted));
        }
        Listed { rounds: listed, to_go_on }
    }

    /// The row with this index, under a heading if it is the first of its kind or its day.
    pub fn items(&self, listed: &Listed, index: usize) -> Vec<Item> {
        let round = |index: usize| self.session.profile().rounds.get(*listed.rounds.get(index)?);
        let heading = |index: usize| match round(index)? {
            _ if index < listed.to_go_on => Some(say::go_on()),
            round => {
                Some(day_of(self.session, round.result().map_or(round.changed, |it| it.at), DateStyle::Full))
            }
        };
        let title =
            heading(index).filter(|title| index.checked_sub(1).and_then(heading).as_ref() != Some(title));
        let row = if index < listed.to_go_on { round_row::of_match } else { round_row::of_round };
        let title =
            title.map(|title| Item::new("day-heading-template", |slots| slots.text("heading", title)));
        title.into_iter().chain(round(index).map(|round| row(self.session, round))).collect()
    }
}

pub fn day_of(session: &Session, at: Timestamp, style: DateStyle) -> Text {
    let today = session.now().day();
    match at.date() {
        None => say::undated(),
        Some(day) if day == today => say::today(),
        Some(day) if day.0 + 1 == today.0 => say::yesterday(),
        Some(day) => Text::date(day, style),
    }
}
