//! How two states come together. Either order gives the same, and no state is ever refused.

use super::message;
use super::shared_state::SharedState;
use crate::named::Named;
use crate::play::Round;
use core::cmp::max_by_key;

impl SharedState {
    /// Takes in what `other` knows besides.
    pub fn merge(&mut self, other: &Self) {
        let mut merged = with_most_play(self, other);
        for index in 0..2 {
            let name = |state: &Self| (state.seats[index].name_changes, state.played.names[index].clone());
            merged.played.names[index] = name(self).max(name(other)).1;
            merged.seats[index] = self.seats[index].merged(other.seats[index]);
        }
        merged.used_at = self.used_at.max(other.used_at);
        merged.elsewhere = max_by_key(self.elsewhere, other.elsewhere, |&score| (score.rounds(), score));
        let latest = max_by_key(&*self, other, |state| {
            let Round { amendments, settings, .. } = state.played;
            let idle = [settings.placement.id(), settings.rule.id(), settings.opening.id()];
            (amendments, settings.length.id(), settings.next.id(), idle, state.amended_by)
        });
        merged.played.adopt_terms(latest.played.settings, latest.played.amendments);
        merged.amended_by = latest.amended_by;
        merged.played.settings = merged.played.settings.with_unused_from(latest.played.settings);
        *self = merged;
    }
}

/// The later round stands. Both may have opened one round in different ways, as by "Play again" and "New match".
/// Then the one with more moves stands. If they have as many, the new match does.
fn with_most_play(own: &SharedState, other: &SharedState) -> SharedState {
    let (round, others_round) = (own.played.id, other.played.id);
    if round != others_round {
        return if round.is_before(others_round) { other } else { own }.clone();
    }
    let is_same_opening = own.played.key() == other.played.key();
    let mut merged = max_by_key(own, other, |state| {
        let history = state.played.history();
        let play = (!is_same_opening).then(|| (history.is_over(), history.steps_by_players()));
        let is_new_match = state.played.earlier.rounds() == 0;
        (play, is_new_match, state.results.total().rounds(), state.started_by, message::origin(state))
    })
    .clone();
    if is_same_opening {
        merged.played.moves = own.played.moves.merged(&other.played.moves).as_sent();
    }
    merged
}
