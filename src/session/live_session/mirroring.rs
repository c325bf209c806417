//! The present match and the statistics follow the room's match.

use super::LiveSession;
use crate::games::Outcome;
use crate::live;
use crate::named::Named;
use crate::play::{CountedRound, Match, Matches, Player, Profile, Score, Statistics};
use crate::session::{Cue, News, Output, Scene, scenes};

/// At most so many rounds that ended unseen are counted at once.
const MAX_UNSEEN: u32 = 20;

impl LiveSession {
    /// Takes what has come from elsewhere into the match, and shows it if that is on the board.
    pub(in crate::session) fn follow(
        &mut self,
        profile: &mut Profile,
        output: &mut Output,
        scene: &mut Scene,
    ) {
        let Some(room) = self.room() else { return };
        let Profile { matches, statistics, .. } = profile;
        let (host_left, settled) = (room.left() == Some(Player::One), room.settled_score(matches.present.id));
        if let Some(old) = self.mirror(matches) {
            let is_ours = old.own_player() == matches.present.own_player()
                && old.round.id() == live::round_id(old.id, old.round_number());
            if is_ours {
                count_unseen(&old, settled, statistics);
            }
            if scene.is_match() {
                show_change(old, &matches.present, output, scene);
            }
        }
        if host_left {
            self.leave(output);
            output.messages.tell(News::HostLeft);
        }
    }

    /// Makes the room's match the present one, and returns the old one if that differed.
    pub(super) fn mirror(&self, matches: &mut Matches) -> Option<Match> {
        let new = Some(self.room()?.played()).filter(|new| *new != matches.present)?;
        let old = matches.present.clone();
        if old.id == new.id {
            matches.present = new;
        } else {
            matches.replace(new);
        }
        Some(old)
    }
}

/// Whoever is looking through the round that has just ended goes on doing so.
fn show_change(old: Match, new: &Match, output: &mut Output, scene: &mut Scene) {
    if old.round.id() == new.round.id() {
        if old.history() != new.history() {
            scenes::show_reply(new, output);
        } else if old.settings.length != new.settings.length {
            output.messages.tell(News::Amended);
        }
    } else if old.history().is_over() && (scene.review().is_some() || output.cursor.earlier.is_some()) {
        *scene.of_round_mut() = Scene::Earlier(Box::new(old.into()));
    } else {
        let last = Outcome::ALL.iter().find(|&&outcome| old.earlier.with(outcome) == new.earlier);
        output.clear_board(last.map_or(News::Move, |&outcome| News::RoundMissed(outcome)));
        output.sound(Cue::Reply);
    }
}

/// Counts the rounds by which the score has gone on from the start of `old`'s round to `settled`.
fn count_unseen(old: &Match, settled: Score, statistics: &mut Statistics) {
    let mut score = old.earlier;
    for number in old.round_number()..=settled.rounds().min(old.earlier.rounds().saturating_add(MAX_UNSEEN)) {
        let seen = old.outcome(Player::One).filter(|_| number == old.round_number());
        let mut possible = seen.into_iter().chain(Outcome::ALL.iter().copied());
        let Some(outcome) = possible.find(|&outcome| score.with(outcome).leads_to(settled)) else { return };
        score = score.with(outcome);
        if let Some(entry) = CountedRound::unevaluated(old, outcome) {
            statistics.count(CountedRound { round: live::round_id(old.id, number), ..entry });
        }
    }
}
