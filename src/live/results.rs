//! How a room's rounds have ended, for Player 1. Rounds have consecutive ids, and a match has its first round's.

use crate::games::{Game, Outcome};
use crate::play::{MatchId, RoundId, Scoreline};
use crate::prelude::*;

/// So many rounds of a match are listed one by one, which keeps a message small. Older ones are summed.
const LISTED_ROUNDS: usize = 20;

/// The same for the matches before the present one.
const LISTED_MATCHES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResults {
    pub id: MatchId,
    pub game: Game,
    /// The rounds before those that are listed.
    pub summed: Scoreline,
    pub outcomes: Vec<Outcome>,
}

impl MatchResults {
    pub fn new(id: MatchId, game: Game) -> Self {
        Self { id, game, summed: Scoreline::default(), outcomes: Vec::new() }
    }

    pub fn score(&self) -> Scoreline {
        self.outcomes.iter().fold(self.summed, |score, &outcome| score.with(outcome))
    }

    /// The id of the round after its last.
    pub fn end(&self) -> RoundId {
        self.id.first_round().plus(self.score().rounds())
    }

    pub fn push(&mut self, outcome: Outcome) {
        self.outcomes.push(outcome);
        if self.outcomes.len() > LISTED_ROUNDS {
            self.summed = self.summed.with(self.outcomes.remove(0));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedRound {
    pub match_id: MatchId,
    pub id: RoundId,
    pub game: Game,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    /// The matches before those that are listed.
    pub summed: Scoreline,
    /// Oldest first.
    pub closed: Vec<MatchResults>,
    /// Without the round on the board.
    pub present: MatchResults,
}

impl Results {
    pub fn new(present: MatchResults) -> Self {
        Self { summed: Scoreline::default(), closed: Vec::new(), present }
    }

    pub fn matches(&self) -> impl Iterator<Item = &MatchResults> {
        self.closed.iter().chain([&self.present])
    }

    pub fn total(&self) -> Scoreline {
        self.matches().fold(self.summed, |total, results| total.plus(results.score()))
    }

    /// Those that are listed, oldest first.
    pub fn rounds(&self) -> Vec<ListedRound> {
        let mut rounds = Vec::new();
        for results in self.matches() {
            let first = results.id.first_round().plus(results.summed.rounds());
            for (index, &outcome) in (0..).zip(&results.outcomes) {
                rounds.push(ListedRound {
                    match_id: results.id,
                    id: first.plus(index),
                    game: results.game,
                    outcome,
                });
            }
        }
        rounds
    }

    /// Goes on with this match at this score, and drops whatever contradicts that.
    pub fn lead_to(&mut self, id: MatchId, game: Game, score: Scoreline) {
        self.closed.push(self.present.clone());
        self.closed.retain(|results| !id.is_before(results.id));
        let same = self.closed.pop_if(|results| results.id == id);
        if let Some(last) = self.closed.last_mut() {
            while id.first_round().is_before(last.end()) && last.outcomes.pop().is_some() {}
        }
        self.closed.retain(|results| results.score().rounds() > 0);
        if self.closed.len() > LISTED_MATCHES {
            self.summed = self.summed.plus(self.closed.remove(0).score());
        }
        let same = same.filter(|results| results.game == game && results.summed.leads_to(score));
        self.present = same.unwrap_or(MatchResults::new(id, game));
        while !self.present.score().leads_to(score) {
            self.present.outcomes.pop();
        }
        self.present.score().steps_to(score).for_each(|outcome| self.present.push(outcome));
    }
}
