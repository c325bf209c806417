//! All that was played in a round: the line on the board, and each line that was left for another.

use super::{MoveHistory, Step, sorted};
use crate::board::Mark;
use crate::named::Named;
use crate::prelude::*;
use core::cmp::{max_by, max_by_key};

/// The latest offer of a draw since the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Mark,
    /// Counts the offers since the last step, so that two copies can tell which is later.
    pub number: u32,
    pub declined: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTree {
    history: MoveHistory,
    /// The other lines, sorted. None of them is a prefix of another, or of `history`.
    others: Vec<Vec<Step>>,
    /// How often play has gone back. In a merge, the copy with the higher count supplies the line on the board.
    pub rewinds: u32,
    offer: Option<Offer>,
}

impl From<MoveHistory> for MoveTree {
    fn from(history: MoveHistory) -> Self {
        Self { history, others: Vec::new(), rewinds: 0, offer: None }
    }
}

impl MoveTree {
    pub fn history(&self) -> &MoveHistory {
        &self.history
    }

    pub fn other_lines(&self) -> &[Vec<Step>] {
        &self.others
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// The side whose offer awaits an answer.
    pub fn offered_by(&self) -> Option<Mark> {
        self.offer.filter(|offer| !offer.declined).map(|offer| offer.by)
    }

    /// See [`MoveHistory::compact`].
    pub fn compact(&self) -> Self {
        Self { history: self.history.compact(), others: self.others.clone(), ..*self }
    }

    /// Only the steps on the board and the offer, as a friend gets them.
    pub fn as_sent(&self) -> Self {
        Self { offer: self.offer, ..self.history.without_redo().into() }
    }

    /// Takes a legal step, which cancels an offer.
    pub fn take(&mut self, step: Step) {
        let left =
            (self.history.all().len() > self.history.steps().len()).then(|| self.history.all().to_vec());
        self.history.push(step);
        self.offer = None;
        self.add_lines(left);
    }

    /// Takes the legal steps of `line` that are not on the board yet.
    pub fn take_line(&mut self, line: &[Step]) {
        let known = self.history.steps().iter().zip(line).take_while(|(own, step)| own == step).count();
        self.history.seek(known);
        line[known..].iter().for_each(|&step| self.take(step));
    }

    /// Goes to another point of the line on the board.
    pub fn rewind(&mut self, steps: usize) {
        self.history.seek(steps);
        (self.rewinds, self.offer) = (self.rewinds.saturating_add(1), None);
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

    /// Adds legal lines from the same start.
    pub fn add_lines(&mut self, lines: impl IntoIterator<Item = Vec<Step>>) {
        let mut all = core::mem::take(&mut self.others);
        all.extend(lines.into_iter().map(|line| Step::without_closing(&line).to_vec()));
        // In this order, a line comes just before one that it begins.
        for line in sorted(all) {
            self.others.pop_if(|last| line.starts_with(last));
            self.others.push(line);
        }
        self.others.retain(|line| !self.history.all().starts_with(line));
    }

    /// The moves on the board.
    fn moves(&self) -> &[Step] {
        Step::without_closing(self.history.steps())
    }

    /// Whether each has a move on the board that the other contradicts.
    pub fn diverges_from(&self, other: &Self) -> bool {
        !self.moves().starts_with(other.moves()) && !other.moves().starts_with(self.moves())
    }

    /// Whether `other` has these moves on the board, and more.
    pub fn is_behind(&self, other: &Self) -> bool {
        other.moves().len() > self.moves().len() && !self.diverges_from(other)
    }

    /// Makes this copy, which knows nothing of `own`'s rewinds, count as one that went on from `own`. In a merge its line
    /// is then the one on the board, unless it is only the beginning of `own`'s.
    pub fn follow_on(&mut self, own: &Self) {
        self.rewinds = own.rewinds.saturating_add(self.diverges_from(own).into());
        if own.history.all().starts_with(self.history.all()) {
            let taken = self.history.steps().len();
            self.history = own.history.clone();
            self.history.seek(taken);
        }
    }

    /// Every line of both, in either order. The board shows the one that has been rewound most, and of those the longest.
    /// A resignation or an agreed draw in either closes it.
    pub fn merged(&self, other: &Self) -> Self {
        let mut merged =
            max_by(self, other, |a, b| (a.rank(), a.history.all()).cmp(&(b.rank(), b.history.all()))).clone();
        let as_recent = [self, other].map(|copy| Some(copy).filter(|copy| copy.rewinds == merged.rewinds));
        let closing = as_recent.iter().filter_map(|&copy| copy?.history.closing_step()).max();
        if let Some(step) = closing.filter(|_| merged.history.position().ending().is_none()) {
            merged.history.seek(merged.history.length());
            merged.history.push(step);
        }
        let [a, b] = [self, other].map(|copy| copy.offer.filter(|_| copy.rank() == merged.rank()));
        merged.set_offer(max_by_key(a, b, |offer| offer.map(|it| (it.number, it.declined, it.by.id()))));
        for copy in [self, other] {
            merged.add_lines(copy.others.iter().cloned().chain([copy.history.all().to_vec()]));
        }
        merged
    }

    fn rank(&self) -> (u32, bool, usize, &[Step]) {
        (self.rewinds, self.history.position().ending().is_some(), self.moves().len(), self.moves())
    }
}
