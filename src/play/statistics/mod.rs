//! Tallies for each game and opponent. A round that may come back is remembered as a [`CountedRound`], so that it
//! counts only once.

mod counted;
mod row;

pub use counted::CountedRound;
pub use row::{StatisticsRow, Streak, Tally};

use super::{Matches, Rating, RoundId, Seat, level_rating};
use crate::games::Game;
use crate::opponent::Level;

/// How many rounds that a link could bring back are remembered.
const MAX_LINKED: usize = 250;

/// The newest counted rounds always stay, for telling after a conflict what another tab has counted.
const RECENT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub rows: Vec<StatisticsRow>,
    /// In the order in which their rounds were first counted.
    pub counted: Vec<CountedRound>,
    /// Of each game in which a round has been rated.
    pub ratings: Vec<Rating>,
}

impl Statistics {
    pub fn row(&self, game: Game, opponent: Seat) -> Option<&StatisticsRow> {
        self.rows.iter().find(|row| (row.game, row.opponent) == (game, opponent))
    }

    pub fn rating(&self, game: Game) -> Option<&Rating> {
        self.ratings.iter().find(|rating| rating.game == game)
    }

    /// Whether a level's star has been earned in a game, on a board of any size.
    pub fn has_star(&self, game: Game, level: Level) -> bool {
        self.rows_in_any_size(game, Seat::Computer(level)).any(|row| row.star)
    }

    pub fn rounds(&self) -> u32 {
        self.rows.iter().map(StatisticsRow::rounds).fold(0, u32::saturating_add)
    }

    /// Counts a round's first ending. Between distant friends a later one replaces it, so that both count the
    /// ending that their copies merge to.
    pub fn count(&mut self, new: CountedRound) {
        let Some(index) = self.counted.iter().position(|old| old.round == new.round) else {
            self.row_mut(&new).add(&new, true);
            self.rate(&new);
            return self.counted.push(new);
        };
        let old = self.counted[index];
        let is_news = match (old.opponent, new.opponent) {
            (Seat::Person, Seat::Person) => new.linked && (new.game, new.outcome) != (old.game, old.outcome),
            // A round against the computer counts there, even if its link for two people ended first.
            (Seat::Person, _) => true,
            _ => false,
        };
        let gains_evaluation = old.moves == 0 && CountedRound { moves: 0, mistakes: 0, ..new } == old;
        let mut entry = if is_news || gains_evaluation { new } else { old };
        entry.linked = old.linked || new.linked;
        self.row_mut(&old).tally(&old, u32::saturating_sub);
        let is_latest = self.row_mut(&old).latest.0 == entry.round && old.game == entry.game;
        self.row_mut(&entry).add(&entry, is_news);
        self.counted[index] = entry;
        if is_news {
            self.rate(&entry);
        }
        if is_news && !is_latest && entry.opponent == Seat::Person {
            [old, entry].iter().for_each(|changed| self.recount_streak(changed));
        }
    }

    /// Only an unaided round against the computer in a rated game moves a rating.
    fn rate(&mut self, &CountedRound { round, game, opponent, outcome, helped, .. }: &CountedRound) {
        let Seat::Computer(level) = opponent else { return };
        let Some(opponent) = level_rating(game, level).filter(|_| !helped) else { return };
        if self.rating(game).is_none() {
            self.ratings.push(Rating::new(game));
        }
        self.ratings.iter_mut().filter(|it| it.game == game).for_each(|it| it.add(round, opponent, outcome));
    }

    /// Works out the streak of an entry's row again, from the rounds that are remembered.
    fn recount_streak(&mut self, of: &CountedRound) {
        let counted = self.counted.clone();
        let row = self.row_mut(of);
        (row.streak.1, row.latest.0) = (0, RoundId::default());
        for entry in counted.iter().filter(|entry| (entry.game, entry.opponent) == (of.game, of.opponent)) {
            row.extend_streak(entry);
        }
    }

    /// A round has got another id.
    pub fn rename(&mut self, old: RoundId, new: RoundId) {
        let ids = self.counted.iter_mut().map(|entry| &mut entry.round);
        ids.chain(self.rows.iter_mut().map(|row| &mut row.latest.0))
            .filter(|id| **id == old)
            .for_each(|id| *id = new);
    }

    pub fn counted(&self, round: RoundId) -> Option<&CountedRound> {
        self.counted.iter().find(|entry| entry.round == round)
    }

    /// Whether this round is the one that earned its level's star, which all sizes of a game share.
    pub fn earned_star(&self, round: RoundId) -> bool {
        self.counted(round).filter(|entry| !entry.helped).is_some_and(|entry| {
            let earns = self.row(entry.game, entry.opponent).is_some_and(|row| row.earns_star(entry.outcome));
            let rounds = self.rows_in_any_size(entry.game, entry.opponent).map(StatisticsRow::starred_rounds);
            earns && rounds.fold(0, u32::saturating_add) == 1
        })
    }

    fn rows_in_any_size(&self, game: Game, opponent: Seat) -> impl Iterator<Item = &StatisticsRow> {
        self.rows
            .iter()
            .filter(move |row| row.game.listed_id() == game.listed_id() && row.opponent == opponent)
    }

    pub fn count_if_new(&mut self, entry: CountedRound) {
        if self.counted(entry.round).is_none() {
            self.count(entry);
        }
    }

    /// These, with the rounds that only `other` has counted. Both grew from the same, and a round so old
    /// that it may have been forgotten here is taken to be counted.
    pub fn merged(mut self, other: &Self) -> Self {
        let lead = self.rounds().saturating_sub(other.rounds()) as usize;
        let first = other.counted.len().saturating_sub(RECENT.saturating_sub(lead));
        other.counted[first..].iter().for_each(|&entry| self.count_if_new(entry));
        self
    }

    /// Forgets the rounds that cannot come back.
    pub fn prune(&mut self, matches: &Matches) {
        let mut linked_seen = 0;
        for (age, index) in (0..self.counted.len()).rev().enumerate() {
            let entry = &mut self.counted[index];
            let copies: Vec<_> = matches.all().filter(|own| own.round.id() == entry.round).collect();
            entry.linked |= copies.iter().any(|own| own.linked);
            linked_seen += usize::from(entry.linked);
            if copies.is_empty() && age >= RECENT && !(entry.linked && linked_seen <= MAX_LINKED) {
                self.counted.remove(index);
            }
        }
    }

    fn row_mut(&mut self, &CountedRound { game, opponent, .. }: &CountedRound) -> &mut StatisticsRow {
        let known = self.rows.iter().position(|row| (row.game, row.opponent) == (game, opponent));
        let index = known.unwrap_or(self.rows.len());
        if known.is_none() {
            self.rows.push(StatisticsRow::new(game, opponent));
        }
        &mut self.rows[index]
    }
}
