//! A round: all that is kept of one game. It carries its match's terms and score, so it makes sense by itself.

use super::rating::starters_edge;
use super::{
    MatchId, MoveHistory, MoveTree, Opening, Player, Register, RoundId, RoundKey, RoundResult, Scoreline,
    Seat, Settings, Status, Step, Timestamp, level_rating,
};
use crate::board::Mark;
use crate::games::Outcome;
use crate::named::Named;
use crate::prelude::*;
use core::cmp::max_by_key;

/// After so many unaided moves of the player's own, neither help nor a restart shields the rating.
const MOVES_TO_COMMIT: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: RoundId,
    pub match_id: MatchId,
    pub settings: Settings,
    /// How often the settings have been changed within the match. Of two copies, the higher stands.
    pub amendments: u32,
    /// By player, and `None` until edited.
    pub names: [Option<String>; 2],
    /// The match's score before this round, for Player 1.
    pub earlier: Scoreline,
    /// It has been sent or received, so someone else holds a copy.
    pub linked: bool,
    /// A coin chose the starter.
    pub tossed: bool,
    /// It has seen undo, a hint or the coach.
    pub helped: bool,
    /// It is played for the rating, and the player has made enough unaided moves for a loss to count in any case.
    pub committed: bool,
    pub moves: MoveTree,
    /// Only between distant friends is an ending ever changed.
    pub status: Register<Status>,
    /// When a person last did something in it. A match stands at the round that was changed last.
    pub changed: Timestamp,
}

impl Round {
    pub fn history(&self) -> &MoveHistory {
        self.moves.history()
    }

    pub fn key(&self) -> RoundKey {
        RoundKey::new(self.match_id, self.id, self.history(), &self.settings)
    }

    /// See [`MoveHistory::compact`].
    pub fn compact(&self) -> Self {
        Self { moves: self.moves.compact(), names: self.names.clone(), status: self.status.clone(), ..*self }
    }

    /// Seeds the computer's next move. It follows from what is saved, so every tab makes the same one.
    pub fn seed(&self) -> u64 {
        self.id.0.rotate_left(32) ^ self.history().steps().len() as u64
    }

    /// Whether a person has moved in it.
    pub fn is_played(&self) -> bool {
        self.history().has_step_by_person(self.computer()) || self.result().is_some()
    }

    /// Its first ending.
    pub fn result(&self) -> Option<&RoundResult> {
        if let Status::Ended(result) = &self.status.value { Some(result) } else { None }
    }

    /// When it was last changed, or ended.
    pub fn last_instant(&self) -> u64 {
        self.changed.instant.max(self.result().map_or(0, |result| result.at.instant))
    }

    /// Its first ending, if that is what the board shows. After "Try again" it may not be.
    pub fn result_on_board(&self) -> Option<&RoundResult> {
        self.result().filter(|result| result.steps == self.history().steps())
    }

    /// How it first ended for the player here, or else for Player 1.
    pub fn own_outcome(&self) -> Option<Outcome> {
        self.result().map(|it| if self.own_player() == Some(Player::Two) { !it.outcome } else { it.outcome })
    }

    /// Whether it had help before its first ending.
    pub fn is_helped(&self) -> bool {
        self.result().map_or(self.helped, |result| result.helped)
    }

    /// Whether the board is open for a move, if only after an undo.
    pub fn is_unfinished(&self) -> bool {
        match self.status.value {
            Status::Open => true,
            Status::Void => false,
            Status::Ended(_) => self.result_on_board().is_none() && !self.history().is_over(),
        }
    }

    /// Whether a restart or a new match has to resign it first.
    pub fn is_at_stake(&self) -> bool {
        self.committed && self.status.value == Status::Open
    }

    /// Takes a step made at this screen by the player of `mark`.
    pub fn take(&mut self, mark: Mark, step: Step) {
        self.claim(mark);
        self.moves.take(step);
        self.note_commitment();
    }

    pub fn note_commitment(&mut self) {
        let own_moves = || self.history().played_moves().filter(|(at, _)| at.turn() == self.settings.mark);
        self.committed |=
            !self.helped && self.opponent_rating().is_some() && own_moves().count() >= MOVES_TO_COMMIT;
    }

    /// In a free opening, it allows for who has started.
    fn opponent_rating(&self) -> Option<u32> {
        let (game, history) = (self.settings.game, self.history());
        let rating = level_rating(game, self.settings.level()?)?;
        let edge = if history.opening() == Opening::Free { starters_edge(game, rating) } else { 0 };
        Some(if Some(history.starter()) == self.computer() { rating + edge } else { rating - edge })
    }

    /// Goes to another point of the history, which counts as help.
    pub fn rewind(&mut self, steps: usize) {
        self.moves.rewind(steps);
        self.helped = true;
    }

    /// The ending on the board, if it has yet to be recorded. A first ending stands, except between distant friends,
    /// who both count the ending that their copies merge to.
    pub fn new_ending(&self) -> Option<Outcome> {
        let is_distant = self.settings.seats.contains(&Seat::Friend);
        let is_news = self.result().is_none() || is_distant && self.result_on_board().is_none();
        is_news.then(|| self.outcome(Player::One))?
    }

    /// Records that it has ended like this for Player 1, in place of any other ending.
    pub fn end(&mut self, outcome: Outcome, at: Timestamp) {
        let helped = self.is_helped();
        let is_rated = !helped || self.committed && outcome == Outcome::Loss;
        let ended = Status::Ended(RoundResult {
            at,
            outcome,
            helped,
            opponent_rating: self.opponent_rating().filter(|_| is_rated),
            steps: self.history().steps().to_vec(),
            accuracy: Default::default(),
        });
        if self.status.value == Status::Open { self.status.value = ended } else { self.status.set(ended) }
    }

    /// For a round that was void, and stands after all.
    pub fn reopen(&mut self) {
        if self.status.value == Status::Void {
            self.status.set(Status::Open);
        }
    }

    /// All that two copies with one key know. Any order of merging gives the same, and so does merging twice.
    pub fn merged(&self, other: &Self) -> Self {
        let latest = max_by_key(self, other, |&copy| {
            (copy.changed, &copy.names, copy.settings.seats.map(Named::id), copy.earlier, copy.tossed)
        });
        let amended = max_by_key(self, other, |copy| copy.terms_rank());
        Self {
            settings: Settings { seats: latest.settings.seats, ..amended.settings },
            amendments: amended.amendments,
            names: latest.names.clone(),
            linked: self.linked || other.linked,
            helped: self.helped || other.helped,
            committed: self.committed || other.committed,
            moves: self.moves.merged(&other.moves),
            status: (&self.status).max(&other.status).clone(),
            ..*latest
        }
    }

    /// Of two copies' settings, those with the higher rank stand.
    pub fn terms_rank(&self) -> (u32, [&'static str; 6]) {
        let Settings { length, next, placement, start, rule, opening, .. } = self.settings;
        (self.amendments, [length.id(), next.id(), placement.id(), start.id(), rule.id(), opening.id()])
    }
}
