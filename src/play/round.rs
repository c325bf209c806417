//! One round of a match: its moves, and all else that lasts exactly as long.

use super::{MoveHistory, Step};
use crate::board::Mark;

/// Names a round wherever it turns up: in a kept match, a link, another tab or the statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RoundId(pub u32);

/// Between distant friends, rounds have consecutive ids, which wrap around.
impl RoundId {
    pub fn plus(self, rounds: u32) -> Self {
        Self(self.0.wrapping_add(rounds))
    }

    pub fn is_before(self, other: Self) -> bool {
        (other.0.wrapping_sub(self.0) as i32) > 0
    }
}

/// The latest offer of a draw since the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Mark,
    /// Counts the offers since the last step, so that two copies can tell which is later.
    pub number: u32,
    pub declined: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    id: RoundId,
    history: MoveHistory,
    tossed: bool,
    helped: bool,
    offer: Option<Offer>,
}

impl Round {
    pub fn new(id: RoundId, history: MoveHistory, tossed: bool) -> Self {
        Self { id, history, tossed, helped: false, offer: None }
    }

    pub fn id(&self) -> RoundId {
        self.id
    }

    pub fn history(&self) -> &MoveHistory {
        &self.history
    }

    /// Whether a coin chose the starter.
    pub fn tossed(&self) -> bool {
        self.tossed
    }

    /// Whether it has seen undo, a hint or the coach.
    pub fn helped(&self) -> bool {
        self.helped
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// The side whose offer awaits an answer.
    pub fn offered_by(&self) -> Option<Mark> {
        self.offer.filter(|offer| !offer.declined).map(|offer| offer.by)
    }

    /// Seeds the computer's next move. It follows from what is saved, so every tab makes the same one.
    pub fn seed(&self) -> u64 {
        u64::from(self.id.0) << 32 | self.history.steps().len() as u64
    }

    /// Takes a legal step, which cancels an offer.
    pub fn take(&mut self, step: Step) {
        self.history.push(step);
        self.offer = None;
    }

    /// Goes to another point of the history, which counts as help.
    pub fn rewind(&mut self, steps: usize) {
        self.history.seek(steps);
        (self.helped, self.offer) = (true, None);
    }

    pub fn note_help(&mut self, helped: bool) {
        self.helped |= helped;
    }

    /// A finished round holds no offer.
    pub fn set_offer(&mut self, offer: Option<Offer>) {
        self.offer = offer.filter(|_| !self.history.is_over());
    }

    pub fn offer_draw(&mut self, by: Mark) {
        let number = self.offer.map_or(1, |last| last.number.saturating_add(1));
        self.set_offer(Some(Offer { by, number, declined: false }));
    }

    pub fn decline_draw(&mut self) {
        self.offer = self.offer.map(|offer| Offer { declined: true, ..offer });
    }

    /// Takes over the redo line of another copy, if these steps lie on it.
    pub(super) fn keep_redo_of(&mut self, other: &Self) {
        let taken = self.history.steps().len();
        if other.history.starter() == self.history.starter()
            && other.history.all().starts_with(self.history.all())
        {
            self.history = other.history.clone();
            self.history.seek(taken);
        }
    }
}
