//! Every round that is kept. Tabs, links, imports and rooms all add to it, and [`Round::merged`] joins their copies.

use super::{MatchId, Round, RoundId, RoundKey, Statistics, Status, Timestamp, Totals};
use crate::coach::Accuracy;
use crate::games::{Game, Outcome};
use crate::named::Named;
use crate::puzzle::FAR_FUTURE;
use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use core::cell::OnceCell;

/// The rounds of one match lie together in it.
pub type RoundMap = BTreeMap<RoundKey, Rc<Round>>;

#[derive(Clone, Debug, Default)]
pub struct Rounds {
    all: RoundMap,
    /// Those whose board is open for a move, and that a person has moved in or a friend holds.
    unfinished: RoundMap,
    totals: Totals,
    /// The one that was changed last.
    latest: Option<Rc<Round>>,
    /// By game: whether a person has moved in a round of it.
    played: [bool; Game::ALL.len()],
    /// No instant that is known here is later.
    clock: u64,
    /// It is worked out when it is first needed, and then follows most changes at little cost.
    statistics: OnceCell<Statistics>,
    /// What has changed since the store last asked, and a count of all changes.
    changed: RoundMap,
    edition: u32,
}

impl PartialEq for Rounds {
    fn eq(&self, other: &Self) -> bool {
        self.all == other.all && self.totals == other.totals
    }
}

impl Eq for Rounds {}

impl Rounds {
    pub fn all(&self) -> impl Iterator<Item = &Rc<Round>> {
        self.all.values()
    }

    pub fn get(&self, key: RoundKey) -> Option<&Rc<Round>> {
        self.all.get(&key)
    }

    /// A round, in each way that it was opened.
    pub fn with_id(&self, match_id: MatchId, id: RoundId) -> impl Iterator<Item = &Rc<Round>> {
        self.all.range(RoundKey::all_of(match_id, id, id)).map(|(_, round)| round)
    }

    pub fn of_match(&self, match_id: MatchId) -> impl Iterator<Item = &Rc<Round>> {
        self.all.range(RoundKey::all_of(match_id, RoundId(0), RoundId(u64::MAX))).map(|(_, round)| round)
    }

    /// The round at which a match stands.
    pub fn present_of(&self, match_id: MatchId) -> Option<&Rc<Round>> {
        self.of_match(match_id).reduce(later)
    }

    /// The round that a person changed last.
    pub fn latest(&self) -> Option<&Rc<Round>> {
        self.latest.as_ref()
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Rc<Round>> {
        self.unfinished.values()
    }

    pub fn games_played(&self) -> impl Iterator<Item = Game> {
        Game::ALL.iter().copied().filter(|&game| self.played[game as usize])
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    pub fn statistics(&self) -> &Statistics {
        self.statistics.get_or_init(|| Statistics::of(self))
    }

    /// It differs after every change.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// `now`, or just after all that is known if the clock is behind that. So what is done later always sorts later.
    pub fn tick(&mut self, now: Timestamp) -> Timestamp {
        self.clock = now.instant.min(FAR_FUTURE).max(self.clock + 1);
        Timestamp { instant: self.clock, ..now }
    }

    pub fn advance_clock(&mut self, instant: u64) {
        self.clock = self.clock.max(instant.min(FAR_FUTURE));
    }

    /// Keeps a round in place of the copy that it has grown from.
    pub fn put(&mut self, round: &Round) {
        if self.get(round.key()).is_none_or(|old| **old != *round) {
            self.insert(Rc::new(round.compact()));
        }
    }

    /// Takes in a copy from anywhere.
    pub fn merge_round(&mut self, round: &Rc<Round>) {
        match self.get(round.key()) {
            None => self.insert(Rc::clone(round)),
            Some(own) if own == round => {}
            // Merging replays the moves, which the kept copies should not hold on to.
            Some(own) => self.put(&own.compact().merged(&round.compact())),
        }
    }

    /// Takes in a copy that counts as the later of the two, such as a friend's. Records its ending, if that is news.
    pub fn merge_later(&mut self, mut round: Round, now: Timestamp) -> Round {
        if let Some(own) = self.get(round.key()) {
            round.moves.follow_on(&own.moves.compact());
            round = own.compact().merged(&round);
        }
        self.put_with_ending(&mut round, now);
        round
    }

    /// As [`put`](Self::put), after recording the ending on the round's board if that is news.
    pub fn put_with_ending(&mut self, round: &mut Round, now: Timestamp) {
        if let Some(outcome) = round.new_ending() {
            self.end(round, outcome, now);
        }
        self.put(round);
    }

    /// Records an ending. One that older totals hold already gets no date.
    pub fn end(&mut self, round: &mut Round, outcome: Outcome, now: Timestamp) {
        let at = if self.totals.includes(round.id) { Timestamp::default() } else { self.tick(now) };
        round.end(outcome, at);
        self.put(round);
    }

    /// Records the ending of a round that a friend finished unseen, unless it has one. `like` is a round of its match.
    pub fn end_unseen(&mut self, like: &Round, id: RoundId, outcome: Outcome, now: Timestamp) {
        if self.with_id(like.match_id, id).all(|round| round.result().is_none()) {
            let known = self.with_id(like.match_id, id).reduce(later).map(|round| round.compact());
            let blank = || like.blank(id, like.earlier, Some(like.history().starter()));
            self.end(&mut known.unwrap_or_else(blank), outcome, now);
        }
    }

    pub fn void(&mut self, key: RoundKey) {
        if let Some(mut round) = self.get(key).map(|round| round.compact())
            && round.status.value != Status::Void
        {
            round.status.set(Status::Void);
            self.put(&round);
        }
    }

    pub fn note_accuracy(&mut self, key: RoundKey, accuracy: Accuracy) {
        if let Some(mut round) = self.get(key).map(|round| round.compact())
            && let Status::Ended(result) = &mut round.status.value
        {
            result.accuracy = accuracy;
            self.put(&round);
        }
    }

    /// Says whether both had totals for one thing, so that one had to give way.
    pub fn merge_totals(&mut self, other: &Totals) -> bool {
        let before = self.totals.clone();
        let has_conflict = self.totals.merge(other);
        if self.totals != before {
            self.statistics.take();
            self.edition = self.edition.wrapping_add(1);
        }
        has_conflict
    }

    /// A round in which nobody has moved matters only while a match that has begun `stands` at it.
    fn is_assessment_keeping(&self, round: &Round, stands: &dyn Fn() -> bool) -> bool {
        let has_others = || self.of_match(round.match_id).nth(1).is_some();
        round.is_played() || round.status.changes > 0 || (round.is_match_begun() || has_others()) && stands()
    }

    /// Adds those of `other` that are worth keeping.
    pub fn merge_rounds(&mut self, other: &Self) {
        let presents = other.presents();
        for round in other.all().filter(|it| other.is_assessment_keeping(it, &|| is_among(it, &presents))) {
            self.merge_round(round);
        }
    }

    /// Drops a round that is not worth keeping, unless it is the latest. Says whether it has gone.
    pub fn drop_if_blank(&mut self, round: &Rc<Round>) -> bool {
        let stands = || self.present_of(round.match_id).is_some_and(|it| it.key() == round.key());
        let is_blank = !self.is_assessment_keeping(round, &stands) && self.latest() != Some(round);
        if is_blank {
            self.unfinished.remove(&round.key());
        }
        is_blank && self.all.remove(&round.key()).is_some()
    }

    pub fn take_changed(&mut self) -> RoundMap {
        core::mem::take(&mut self.changed)
    }

    fn insert(&mut self, round: Rc<Round>) {
        let key = round.key();
        let old = self.all.insert(key, Rc::clone(&round));
        let is_only_copy = self.with_id(round.match_id, round.id).count() == 1;
        if self.statistics.get_mut().is_some_and(|it| !it.follow(old.as_deref(), &round, is_only_copy)) {
            self.statistics.take();
        }
        self.advance_clock(round.last_instant());
        self.played[round.settings.game as usize] |= round.is_played();
        match round.is_unfinished() && (round.is_played() || round.is_shared()) {
            true => self.unfinished.insert(key, Rc::clone(&round)),
            false => self.unfinished.remove(&key),
        };
        self.latest = self.latest.iter().chain([&round]).reduce(later).cloned();
        self.changed.insert(key, round);
        self.edition = self.edition.wrapping_add(1);
    }
}

/// The one that was changed later. Of two copies of one round that were changed at once, it is `b`.
pub(super) fn later<'a>(a: &'a Rc<Round>, b: &'a Rc<Round>) -> &'a Rc<Round> {
    let order = a.changed.cmp(&b.changed).then_with(|| (a.number(), a.key()).cmp(&(b.number(), b.key())));
    if order.is_gt() { a } else { b }
}

/// Whether a round is one of some [`presents`](Rounds::presents), which are in the order of their matches.
pub(super) fn is_among(round: &Rc<Round>, presents: &[&Rc<Round>]) -> bool {
    let place = presents.binary_search_by_key(&round.match_id, |it| it.match_id);
    place.is_ok_and(|index| Rc::ptr_eq(presents[index], round))
}
