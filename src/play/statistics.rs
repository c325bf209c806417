//! Tallies for each game and opponent. A round that may come back leaves a receipt, so that a new
//! ending replaces the old one instead of adding to it.

use super::{Match, Opponent, RoundId, Score, Shelf};
use crate::named::Named;
use crate::prelude::*;
use crate::rules::Game;
use crate::solver::{Outcome, Solution};

pub const MAX_RECEIPTS: usize = 250;

/// The newest receipts always stay, for telling after a conflict what another tab has counted.
const RECENT: usize = 16;

/// Player 1's rounds and moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: Score,
    pub moves: u32,
    pub mistakes: u32,
}

/// The same outcome, so many times in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak(pub Outcome, pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub game: Game,
    pub opponent: Opponent,
    /// Rounds without help, then rounds with it.
    pub tallies: [Tally; 2],
    pub streak: Streak,
    /// The round counted last, and the streak before it.
    pub latest: (RoundId, Streak),
}

/// What one round added to its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub round: RoundId,
    pub game: Game,
    pub opponent: Opponent,
    pub outcome: Outcome,
    pub helped: bool,
    /// A link could bring the round back at any time.
    pub linked: bool,
    pub moves: u32,
    pub mistakes: u32,
}

impl Receipt {
    fn unjudged(played: &Match, outcome: Outcome) -> Self {
        let Match { settings, helped, linked, .. } = *played;
        let (game, opponent) = (settings.game, settings.opponent);
        Self { round: played.round_id(), game, opponent, outcome, helped, linked, moves: 0, mistakes: 0 }
    }

    /// For a finished round. Without a solution, no move is judged.
    pub fn of(played: &Match, solution: Option<&Solution>) -> Option<Self> {
        let mut receipt = Self::unjudged(played, played.outcome()?);
        for (position, mv) in (0..).map_while(|index| played.round().move_at(index)) {
            if let Some(solution) = solution.filter(|_| position.turn() == played.settings.mark) {
                receipt.moves += 1;
                receipt.mistakes += u32::from(solution.is_mistake(position, mv));
            }
        }
        Some(receipt)
    }

    /// For a round that a friend finished, if their next link comes from the round after it.
    pub fn of_missed_ending(own: &Match, visitor: &Match) -> Option<Self> {
        let outcome = *Outcome::ALL.iter().find(|&&outcome| own.earlier.with(outcome) == visitor.earlier)?;
        let same_match = (own.id, own.settings.opponent) == (visitor.id, visitor.settings.opponent);
        (same_match && !own.round().is_over()).then(|| Self::unjudged(own, outcome))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub rows: Vec<Row>,
    /// Oldest first.
    pub receipts: Vec<Receipt>,
}

impl Statistics {
    pub fn row(&self, game: Game, opponent: Opponent) -> Option<&Row> {
        self.rows.iter().find(|row| (row.game, row.opponent) == (game, opponent))
    }

    /// Counts a round's ending, in place of any that it had before.
    pub fn count(&mut self, mut new: Receipt) {
        let mut is_news = true;
        if let Some(index) = self.receipts.iter().position(|old| old.round == new.round) {
            let old = self.receipts[index];
            if old.opponent.is_some() && new.opponent.is_none() {
                // A round against the computer, reopened from its link for two people.
                return;
            }
            self.receipts.remove(index);
            self.row_mut(old.game, old.opponent).tally(&old, u32::saturating_sub);
            new.helped |= old.helped;
            new.linked |= old.linked;
            is_news = (old.opponent, old.outcome) != (new.opponent, new.outcome);
        }
        let row = self.row_mut(new.game, new.opponent);
        row.tally(&new, u32::saturating_add);
        if is_news {
            row.extend_streak(&new);
        }
        self.receipts.push(new);
    }

    /// Takes in the last rounds that another tab counted and this one has not seen.
    pub fn absorb(&mut self, other: &Self) {
        for &receipt in &other.receipts[other.receipts.len().saturating_sub(RECENT / 2)..] {
            self.count_if_new(receipt);
        }
    }

    pub fn count_if_new(&mut self, receipt: Receipt) {
        if self.receipts.iter().all(|own| own.round != receipt.round) {
            self.count(receipt);
        }
    }

    /// Drops the receipts of rounds that cannot come back.
    pub fn tidy(&mut self, shelf: &Shelf) {
        let (mut left, mut excess) = (self.receipts.len(), self.receipts.len().saturating_sub(MAX_RECEIPTS));
        self.receipts.retain_mut(|receipt| {
            left -= 1;
            let mut on_shelf = false;
            for own in shelf.all().filter(|own| own.round_id() == receipt.round) {
                on_shelf = true;
                receipt.linked |= own.linked;
            }
            let stays = on_shelf || left < RECENT || receipt.linked && excess == 0;
            excess = excess.saturating_sub(usize::from(!stays));
            stays
        });
    }

    fn row_mut(&mut self, game: Game, opponent: Opponent) -> &mut Row {
        let known = self.rows.iter().position(|row| (row.game, row.opponent) == (game, opponent));
        let index = known.unwrap_or(self.rows.len());
        if known.is_none() {
            let streak = Streak(Outcome::Draw, 0);
            self.rows.push(Row {
                game,
                opponent,
                tallies: Default::default(),
                streak,
                latest: (RoundId::default(), streak),
            });
        }
        &mut self.rows[index]
    }
}

impl Row {
    fn tally(&mut self, receipt: &Receipt, apply: fn(u32, u32) -> u32) {
        let tally = &mut self.tallies[usize::from(receipt.helped)];
        let rounds = tally.score.count_mut(receipt.outcome);
        *rounds = apply(*rounds, 1);
        tally.moves = apply(tally.moves, receipt.moves);
        tally.mistakes = apply(tally.mistakes, receipt.mistakes);
    }

    fn extend_streak(&mut self, receipt: &Receipt) {
        if self.latest.0 != receipt.round {
            self.latest = (receipt.round, self.streak);
        }
        let Streak(outcome, length) = self.latest.1;
        self.streak =
            Streak(receipt.outcome, if outcome == receipt.outcome { length.saturating_add(1) } else { 1 });
    }
}
