//! A room and the rounds that are kept. The room decides how its rounds ended, and they follow.

use super::Room;
use crate::live::results::ListedRound;
use crate::play::{MatchId, Round, RoundId, Rounds, Settings, Timestamp};
use crate::prelude::*;
use alloc::rc::Rc;

impl Room {
    /// Whether a match is the one that is being played here. Version 3 saved a blank one with the host's id for that.
    pub fn holds(&self, match_id: MatchId) -> bool {
        match_id.0 == self.host || self.player().is_some() && match_id == self.played().match_id
    }

    /// Whether this is its present match, or one of the last matches before that.
    pub fn has_played(&self, match_id: MatchId) -> bool {
        self.shared.results.matches().any(|results| results.id == match_id)
    }

    /// Whether this browser had a seat in a round.
    pub fn has_part_in(&self, round: RoundId) -> bool {
        self.player().is_some_and(|own| !round.is_before(self.shared.seat(own).holder.value.since))
    }

    /// Takes in whatever has been played by message, in its match and in those that followed.
    pub fn catch_up_with(&mut self, rounds: &Rounds) {
        let mut next = rounds.present_of(self.played().match_id);
        while let Some(round) = next.filter(|round| round.linked && self.take_link(round)) {
            next = rounds.present_of(round.successor()).filter(|next| next.match_id != round.match_id);
        }
    }

    /// Keeps all that has changed since `before`.
    pub fn record(&self, before: &Self, rounds: &mut Rounds, now: Timestamp) {
        let (old, played) = (before.played(), self.played());
        if self.player().is_none() || (old, &before.shared.results) == (played, &self.shared.results) {
            return;
        }
        if old.id == played.id && old.key() != played.key() {
            rounds.void(old.key());
        }
        let (known, listed) = (before.shared.results_so_far().rounds(), self.shared.results.rounds());
        // These may be too old to be listed.
        for (id, outcome) in old.unseen_before(played) {
            if before.has_part_in(id) && listed.iter().all(|round| round.id != id) {
                rounds.end_unseen(played, id, outcome, now);
            }
        }
        // From the first that differs, all end anew. So both friends have them in one order.
        let mut is_changed = false;
        for round in listed.iter().filter(|round| self.has_part_in(round.id)) {
            let earlier = known.iter().map(|it| (it.match_id, it.id)).chain([(old.match_id, old.id)]);
            for (match_id, id) in
                earlier.filter(|&(match_id, id)| id == round.id && match_id != round.match_id)
            {
                void_all_but(None, match_id, id, rounds);
            }
            is_changed |= !known.contains(round);
            if is_changed {
                self.record_listed(round, rounds, now);
            }
        }
        self.record_present(rounds, now);
        if let Some(mut round) = rounds.get(played.key()).map(|round| round.compact())
            && let Some(result) = round.result().filter(|_| is_changed)
        {
            let outcome = result.outcome;
            rounds.end(&mut round, outcome, now);
        }
    }

    /// Keeps the round on the board, if this browser has a part in it.
    pub fn record_present(&self, rounds: &mut Rounds, now: Timestamp) {
        let played = self.played();
        if self.has_part_in(played.id) && played.is_match_begun() {
            let changed = rounds.tick(now);
            let mut kept = rounds.merge_later(Round { changed, ..played.clone() }, now);
            kept.reopen();
            rounds.put(&kept);
        }
    }

    /// Makes one copy of a round count, with this outcome: the one that has it, or else the longest.
    fn record_listed(
        &self,
        &ListedRound { match_id, id, game, outcome }: &ListedRound,
        rounds: &mut Rounds,
        now: Timestamp,
    ) {
        let fit = |round: &&Rc<Round>| {
            (round.result().is_some_and(|result| result.outcome == outcome), round.history().steps().len())
        };
        let copy = rounds.with_id(match_id, id).filter(|round| round.settings.game == game).max_by_key(fit);
        let mut round = copy.map(|round| round.compact()).unwrap_or_else(|| {
            let settings = Settings { game, ..self.played().settings };
            Round { id, linked: true, ..Round::first(match_id, settings, self.played().names.clone()) }
        });
        void_all_but(Some(&round), match_id, id, rounds);
        rounds.end(&mut round, outcome, now);
    }
}

fn void_all_but(kept: Option<&Round>, match_id: MatchId, id: RoundId, rounds: &mut Rounds) {
    let copies: Vec<_> = rounds.with_id(match_id, id).map(|round| round.key()).collect();
    copies.into_iter().filter(|&copy| Some(copy) != kept.map(Round::key)).for_each(|copy| rounds.void(copy));
}
