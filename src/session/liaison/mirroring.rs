//! The shelf and the statistics follow the room's match.

use crate::live;
use crate::named::Named;
use crate::play::{self, Match, Player, Receipt};
use crate::session::Desk;
use crate::solver::Outcome;

/// At most so many rounds that ended unseen are counted at once.
const MAX_UNSEEN: u32 = 20;

/// Makes the room's match the present one, and returns the old one if that differed.
pub(in crate::session) fn mirror(desk: &mut Desk, from_elsewhere: bool) -> Option<Match> {
    let room = desk.liaison.room()?;
    let new = Some(room.played()).filter(|new| new != desk.present())?;
    let (old, settled) = (desk.present().clone(), room.settled_score(desk.present().id));
    if from_elsewhere && old.round.id() == live::round_id(old.id, old.round_number()) {
        count_unseen(desk, &old, settled);
    }
    let shelf = &mut desk.profile_mut().shelf;
    if old.id == new.id {
        shelf.present = new;
    } else {
        shelf.replace(new);
    }
    Some(old)
}

/// Counts the rounds by which the score has gone on from the start of `old`'s round to `settled`.
fn count_unseen(desk: &mut Desk, old: &Match, settled: play::Score) {
    let mut score = old.earlier;
    for number in old.round_number()..=settled.rounds().min(old.earlier.rounds().saturating_add(MAX_UNSEEN)) {
        let seen = old.outcome(Player::One).filter(|_| number == old.round_number());
        let mut possible = seen.into_iter().chain(Outcome::ALL.iter().copied());
        let Some(outcome) = possible.find(|&outcome| score.with(outcome).leads_to(settled)) else { return };
        score = score.with(outcome);
        if let Some(receipt) = Receipt::unjudged(old, outcome) {
            desk.profile_mut().statistics.count(Receipt { round: live::round_id(old.id, number), ..receipt });
        }
    }
}
