//! What follows from the rounds, in the order of their endings: tallies, stars and ratings.

mod row;
mod totals;

pub use row::{StatisticsRow, Streak, Tally};
pub use totals::Totals;

use super::{Rating, RatingChange, Round, RoundKey, RoundResult, Rounds, Seat, sorted};
use crate::coach::Accuracy;
use crate::games::Game;
use crate::opponent::Level;
use crate::prelude::*;

/// What a round has earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reward {
    pub star: bool,
    pub rating: Option<RatingChange>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The older totals, with all later rounds added.
    totals: Totals,
    /// Every round that has ended, after the instant of its ending, in order.
    ended: Vec<(u64, RoundKey)>,
    /// One for each of those.
    rewards: Vec<Reward>,
}

impl Statistics {
    pub fn of(rounds: &Rounds) -> Self {
        // A round that was known only from a friend's score gives way, once its moves have come.
        let has_steps = |round: &Round| round.result().is_some_and(|result| !result.steps.is_empty());
        let counts = |round: &Round| {
            let mut copies = rounds.with_id(round.match_id, round.id).filter(|it| it.result().is_some());
            has_steps(round) || !copies.any(|other| has_steps(other) || other.key() < round.key())
        };
        let ended = sorted(rounds.all().filter(|it| counts(it)).filter_map(|it| place_of(it)).collect());
        let mut statistics = Self { totals: rounds.totals().clone(), ..Self::default() };
        ended.iter().filter_map(|&(_, key)| rounds.get(key)).for_each(|round| statistics.add(round));
        statistics
    }

    pub fn rows(&self) -> &[StatisticsRow] {
        &self.totals.rows
    }

    pub fn row(&self, game: Game, opponent: Seat) -> Option<&StatisticsRow> {
        self.rows().iter().find(|row| (row.game, row.opponent) == (game, opponent))
    }

    pub fn rating(&self, game: Game) -> Option<&Rating> {
        self.totals.ratings.iter().find(|rating| rating.game == game)
    }

    pub fn has_star(&self, game: Game, level: Level) -> bool {
        self.row(game, Seat::Computer(level)).is_some_and(|row| row.star)
    }

    /// The instant of each ending with its round, earliest first.
    pub fn ended(&self) -> &[(u64, RoundKey)] {
        &self.ended
    }

    pub fn reward(&self, round: &Round) -> Reward {
        let index = place_of(round).and_then(|place| self.ended.binary_search(&place).ok());
        index.map(|index| self.rewards[index]).unwrap_or_default()
    }

    /// Follows a change to one round, where that is quick. Otherwise it says that it has not.
    pub(super) fn follow(&mut self, old: Option<&Round>, new: &Round, is_only_copy: bool) -> bool {
        let is_same_seat = old.is_some_and(|old| old.own_player() == new.own_player());
        match (old.and_then(Round::result), new.result()) {
            (None, None) => {}
            (None, Some(_)) if is_only_copy && self.ended.last().copied() < place_of(new) => self.add(new),
            (Some(before), Some(after)) if is_same_seat && before == after => {}
            (Some(before), Some(after))
                if is_same_seat
                    && *before == (RoundResult { accuracy: Accuracy::default(), ..after.clone() }) =>
            {
                if let Some(row) = self.row_for(new) {
                    row.add_accuracy(after.accuracy, after.helped);
                }
            }
            _ => return false,
        }
        true
    }

    /// Takes the round that has ended last.
    fn add(&mut self, round: &Round) {
        let Some((result, outcome)) = round.result().zip(round.own_outcome()) else { return };
        let (game, mut reward) = (round.settings.game, Reward::default());
        if let Some(row) = self.row_for(round) {
            let had_star = row.star;
            row.add(outcome, result.helped);
            row.add_accuracy(result.accuracy, result.helped);
            reward.star = row.star && !had_star;
            if let Some(opponent) = result.opponent_rating {
                if self.rating(game).is_none() {
                    self.totals.add_rating(&Rating::new(game));
                }
                let rating = self.totals.ratings.iter_mut().find(|rating| rating.game == game);
                reward.rating = rating.map(|rating| rating.add(opponent, outcome));
            }
        }
        self.ended.push((result.at.instant, round.key()));
        self.rewards.push(reward);
    }

    /// Where a finished round counts. It does nowhere if nobody here played in it, or if older totals hold it.
    fn row_for(&mut self, round: &Round) -> Option<&mut StatisticsRow> {
        let (game, opponent) = (round.settings.game, round.settings.opponent());
        if round.own_player().is_none()
            || round.result()?.at.date().is_none()
            || self.totals.includes(round.id)
        {
            return None;
        }
        self.totals.add_row(&StatisticsRow::new(game, opponent));
        self.totals.rows.iter_mut().find(|row| (row.game, row.opponent) == (game, opponent))
    }
}

fn place_of(round: &Round) -> Option<(u64, RoundKey)> {
    Some((round.result()?.at.instant, round.key()))
}
