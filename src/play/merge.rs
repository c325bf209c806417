//! How two copies of a match relate, and what they come to together. Links and tabs
//! decide by these, and none of them changes anything.

use super::{Match, Player, Round, RoundId, Seat};
use crate::games::Outcome;
use crate::named::Named;

/// At most so many rounds that ended unseen are counted at once.
const MAX_UNSEEN: u32 = 20;

/// How a visiting match stands to one's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unrelated,
    /// The same match, but each holds play that the other contradicts.
    Diverged,
    /// Further on, in this round or a later one.
    Ahead,
    /// At the same step of the same round.
    Level,
    /// At an earlier step of the same round.
    Behind,
    RoundsBehind,
}

pub fn standing(visitor: &Match, own: &Match) -> Standing {
    let terms = |m: &Match| (m.id, m.history().game(), m.settings.opponent(), m.settings.mark);
    let agreeing = |agrees, standing| if agrees { standing } else { Standing::Diverged };
    if terms(visitor) != terms(own) {
        Standing::Unrelated
    } else if visitor.earlier.rounds() < own.earlier.rounds() {
        agreeing(visitor.score().leads_to(own.earlier), Standing::RoundsBehind)
    } else if visitor.earlier.rounds() > own.earlier.rounds() {
        // A friend may end a round and start the next before sending.
        agreeing(
            own.score().leads_to(visitor.earlier) && (own.history().is_over() || own.linked),
            Standing::Ahead,
        )
    } else {
        agreeing(visitor.earlier == own.earlier, standing_in_round(&visitor.round, &own.round))
    }
}

fn standing_in_round(visitor: &Round, own: &Round) -> Standing {
    let (theirs, ours) = (visitor.history().steps(), own.history().steps());
    // Both ends may have pressed "Play again". Until its first step, either round stands for the other.
    let one_is_blank = visitor.history().all().is_empty() || own.history().all().is_empty();
    let same_round = visitor.id() == own.id() || one_is_blank;
    match (theirs.starts_with(ours), ours.starts_with(theirs)) {
        _ if !same_round => Standing::Diverged,
        _ if visitor.history().starter() != own.history().starter() && !one_is_blank => Standing::Diverged,
        (true, true) => Standing::Level,
        (true, false) => Standing::Ahead,
        (false, true) => Standing::Behind,
        (false, false) => Standing::Diverged,
    }
}

/// Among `matches`, the place and standing of the one that `visitor` is a copy of: the first if it
/// fits, else the one that knows the most.
pub fn find<'a>(visitor: &Match, matches: impl Iterator<Item = &'a Match>) -> Option<(usize, Standing)> {
    let fit = |(place, own)| {
        let standing = standing(visitor, own);
        let knowledge = match standing {
            Standing::Unrelated | Standing::Diverged => return None,
            Standing::Ahead => 0,
            Standing::Level | Standing::Behind => 1,
            Standing::RoundsBehind => 2,
        };
        Some(((place > 0, -knowledge), (place, standing)))
    };
    matches.enumerate().filter_map(fit).min_by_key(|&(rank, _)| rank).map(|(_, found)| found)
}

/// `own`, with all that a copy of it knows besides. Its seats stay, and so do the names of whoever
/// is at this screen, who may have changed them since.
pub fn merged(own: &Match, visitor: &Match) -> Match {
    let standing = standing(visitor, own);
    let mut merged = own.clone();
    merged.linked |= visitor.linked;
    if standing == Standing::Ahead {
        (merged.earlier, merged.round) = (visitor.earlier, visitor.round.clone());
        if visitor.round.id() == own.round.id() {
            merged.round.keep_redo_of(&own.round);
        }
    } else if standing == Standing::Level {
        let offers = [own.round.offer(), visitor.round.offer()].into_iter().flatten();
        merged.round.set_offer(offers.max_by_key(|offer| (offer.number, offer.declined, offer.by.id())));
    }
    for copy in [own, visitor] {
        merged.round.note_help(copy.round.id() == merged.round.id() && copy.round.helped());
    }
    if !matches!(standing, Standing::Ahead | Standing::Level) {
        return merged;
    }
    if visitor.amendments > own.amendments
        || visitor.amendments == own.amendments && standing == Standing::Ahead
    {
        merged.adopt_terms(visitor.settings, visitor.amendments);
    }
    if own.sole_player().is_none() && visitor.sole_player().is_some() {
        merged.settings.seats = visitor.settings.seats;
    }
    for &player in Player::ALL {
        let (ours, theirs) = (own.name(player), visitor.name(player));
        let name = if merged.seat(player) == Seat::Friend { theirs.or(ours) } else { ours.or(theirs) };
        merged.names[player as usize] = name.map(str::to_owned);
    }
    merged
}

/// The rounds that `visitor` shows to have ended unseen since `own`, and how, for Player 1.
pub fn missed_endings(own: &Match, visitor: &Match) -> Vec<(RoundId, Outcome)> {
    let first = own.round.id().plus(own.history().is_over().into());
    let most = if standing(visitor, own) == Standing::Ahead { MAX_UNSEEN } else { 0 };
    (0..most)
        .zip(own.score().steps_to(visitor.earlier))
        .map(|(index, outcome)| (first.plus(index), outcome))
        .collect()
}
