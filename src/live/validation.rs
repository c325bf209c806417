//! What a player has really done, so that nobody else can claim to have seen them do it.

use super::shared_state::{SharedState, closing_step};
use crate::board::Mark;
use crate::checksum::checksum;
use crate::play::{Player, Score, Step};

/// Enough for the lines that two tabs of one player can send at once.
const ACTIONS_KEPT: usize = 12;

/// Checksums of a player's latest actions, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnActions(pub Vec<u32>);

/// What a state says that the player of `mark` has done in its round: the line up to their last move,
/// their resignation, and their offer of a draw.
fn claimed(shared: &SharedState, mark: Mark) -> impl Iterator<Item = u32> {
    let (round, history) = (&shared.played.round, shared.played.history());
    let last_move =
        history.positions()[..history.move_count()].iter().rposition(|position| position.turn() == mark);
    let claims = [
        last_move.map(|index| history.written(index + 1)),
        (closing_step(history) == Some(Step::Resign(mark))).then(|| "resigned".to_owned()),
        // Whoever accepts a draw has a part in it, as has whoever offers one.
        (closing_step(history) == Some(Step::AgreeDraw)
            || round.offer().is_some_and(|offer| offer.by == mark))
        .then(|| "would draw".to_owned()),
    ];
    claims.into_iter().flatten().map(|claim| checksum(&format!("{} {claim}", round.id().0)))
}

impl OwnActions {
    pub fn add(&mut self, action: u32) {
        if !self.0.contains(&action) {
            self.0.push(action);
            self.0.drain(..self.0.len().saturating_sub(ACTIONS_KEPT));
        }
    }

    /// Notes what `player` has done by a state that can be trusted.
    pub fn note(&mut self, shared: &SharedState, player: Player) {
        claimed(shared, shared.played.mark_of(player)).for_each(|action| self.add(action));
    }

    /// Whether the other player could have come to `theirs` from `own` with no more from `player` than this.
    pub fn allow(&self, theirs: &SharedState, own: &SharedState, player: Player) -> bool {
        let (new, old) = (&theirs.played, &own.played);
        let terms = |shared: &SharedState| (shared.played.history().game(), shared.played.settings.mark);
        let is_old = (theirs.match_number, new.round_number()) < (own.match_number, old.round_number())
            || (theirs.match_number, new.round.id()) == (own.match_number, old.round.id())
                && old.history().steps().starts_with(new.history().steps())
                && new.round.offer().is_none();
        let keeps_own_name = theirs.name_changes[player as usize] <= own.name_changes[player as usize];
        let is_possible = could_score(theirs, own, !player)
            && claimed(theirs, new.mark_of(player)).all(|action| self.0.contains(&action));
        theirs.match_number == 0 || terms(theirs) == terms(own) && keeps_own_name && (is_old || is_possible)
    }
}

/// Alone, `scorer` can end only the round that is going on in anything but a loss.
fn could_score(theirs: &SharedState, own: &SharedState, scorer: Player) -> bool {
    let gain = |before: Score, after: Score| {
        let wins = |score: Score| if scorer == Player::One { score.wins } else { score.losses };
        wins(after).saturating_sub(wins(before)).saturating_add(after.draws.saturating_sub(before.draws))
    };
    let (old, new, blank) = (own.played.earlier, theirs.played.earlier, Score::default());
    match theirs.match_number.saturating_sub(own.match_number) {
        0 => gain(old, new) <= 1,
        1 => theirs.before.rounds() > old.rounds() && gain(old, theirs.before) <= 1 && gain(blank, new) == 0,
        _ => gain(blank, theirs.before) == 0 && gain(blank, new) == 0,
    }
}
