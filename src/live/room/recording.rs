//! A room and the profile. The room holds its match, and the profile what is over: statistics and earlier matches.
//!
//! While the room's match is on the board, the profile's present match is a blank placeholder. So whatever
//! replaces that, in any tab, steps out of the room.

use super::Room;
use crate::live::results::MatchResults;
use crate::play::{CountedRound, Match, Matches, Profile, Round, RoundId, Settings, merge};

/// A room that is not on the board is left once nobody has been heard for so long.
pub const FORGOTTEN_MS: u64 = 24 * 60 * 60 * 1000;

impl Room {
    pub fn is_entered(&self, matches: &Matches) -> bool {
        matches.present.id == self.host && !matches.present.is_touched()
    }

    pub fn is_forgotten(&self, matches: &Matches, now: u64) -> bool {
        !self.is_entered(matches) && now.saturating_sub(self.heard_at) > FORGOTTEN_MS
    }

    /// Puts its match on the board. The present match is kept.
    pub fn enter(&self, profile: &mut Profile) {
        if !self.is_entered(&profile.matches) {
            let placeholder = profile.new_match(self.host, profile.matches.present.settings);
            profile.matches.replace(placeholder);
        }
    }

    /// Takes over any kept copy of its match, which may have gone on by message. A copy of a closed match goes if
    /// it missed a result, as one does that was on the board when that came.
    pub fn absorb(&mut self, matches: &mut Matches) {
        for closed in &self.shared.results.closed {
            let is_behind =
                |kept: &Match| kept.score() != closed.score() && kept.score().leads_to(closed.score());
            matches.kept.retain(|kept| kept.id != closed.id || !is_behind(kept));
        }
        for index in (0..matches.kept.len()).rev() {
            let kept = &matches.kept[index];
            if kept.linked && !RoundId(kept.id).is_before(RoundId(self.played().id)) && self.take_link(kept) {
                matches.kept.remove(index);
            }
        }
    }

    /// Whether this browser had a seat in a round.
    pub fn has_part_in(&self, round: RoundId) -> bool {
        self.player().is_some_and(|own| !round.is_before(self.shared.seat(own).holder.value.since))
    }

    /// Brings statistics and earlier matches into line with all that has changed since `before`.
    pub fn record(&self, before: &Self, profile: &mut Profile) {
        let (old, new) = (&before.shared.results, &self.shared.results);
        let Some(own) = self.player().filter(|_| old != new) else { return };
        let counted = |round| CountedRound::with_friend(round, own);
        let known = old.rounds();
        for round in
            new.rounds().into_iter().filter(|round| !known.contains(round) && self.has_part_in(round.0))
        {
            profile.statistics.count(counted(round));
        }
        // These may be too old to be listed.
        for (round, outcome) in merge::missed_endings(before.played(), self.played()) {
            if before.has_part_in(round) {
                profile.statistics.count_if_new(counted((round, self.played().settings.game, outcome)));
            }
        }

        let matches = &mut profile.matches;
        let oldest = new.matches().next().map_or(0, |results| results.id);
        let last = before.played();
        if RoundId(last.id).is_before(RoundId(oldest)) && before.has_part_in(last.round.id()) {
            // The results no longer reach back to it.
            matches.keep(last.clone());
        }
        let is_undone = |results: &&MatchResults| {
            !new.closed.contains(results) && !RoundId(results.id).is_before(RoundId(oldest))
        };
        for undone in old.closed.iter().filter(is_undone) {
            matches.kept.retain(|kept| kept.id != undone.id);
        }
        for closed in new.closed.iter().filter(|results| !old.closed.contains(results)) {
            if self.has_part_in(closed.end().plus(u32::MAX)) {
                let fits = |copy: &&Match| {
                    (copy.id, copy.settings.game, copy.score()) == (closed.id, closed.game, closed.score())
                };
                let copy = matches.all().skip(1).chain([before.played()]).find(fits).cloned();
                matches.kept.retain(|kept| kept.id != closed.id);
                matches.keep(copy.unwrap_or_else(|| self.match_of(closed)));
            }
        }
    }

    /// For a match whose last moves never came here.
    fn match_of(&self, results: &MatchResults) -> Match {
        let settings = Settings { game: results.game, ..self.played().settings };
        let blank = Match::new(results.id, settings, self.played().names.clone());
        let round = Round::new(results.end(), blank.history().clone(), false);
        Match { earlier: results.score(), round, linked: true, ..blank }
    }
}
