//! The shelf and the statistics follow the room's match.

use crate::live;
use crate::named::Named;
use crate::play::{self, Match, Player, Receipt};
use crate::session::{Cue, Desk, News, Scene, scenes};
use crate::solver::Outcome;

/// At most so many rounds that ended unseen are counted at once.
const MAX_UNSEEN: u32 = 20;

/// Takes what has come from elsewhere into the match, and shows it if that `is_on_board`. A review of the
/// round that has just ended goes on, in the scene that this returns.
pub fn follow(desk: &mut Desk, is_on_board: bool) -> Option<Scene> {
    let room = desk.liaison.room()?;
    let (host_left, settled) = (room.left() == Some(Player::One), room.settled_score(desk.present().id));
    let old = mirror(desk);
    let is_ours = |old: &&Match| {
        old.own_player() == desk.present().own_player()
            && old.round.id() == live::round_id(old.id, old.round_number())
    };
    if let Some(old) = old.as_ref().filter(is_ours) {
        count_unseen(desk, old, settled);
    }
    let scene = old.filter(|_| is_on_board).and_then(|old| show_change(desk, old));
    if host_left {
        super::leave(desk);
        desk.voice.tell(News::HostLeft);
    }
    scene
}

fn show_change(desk: &mut Desk, old: Match) -> Option<Scene> {
    let (new, is_looking) = (desk.present(), desk.voice.reviewing().is_some() || desk.lens.cursor.is_some());
    if old.round.id() == new.round.id() {
        if old.line() != new.line() {
            scenes::show_reply(desk);
        } else if old.settings.length != new.settings.length {
            desk.voice.tell(News::Amended);
        }
    } else if old.line().is_over() && is_looking {
        return Some(Scene::Earlier(Box::new(old.into())));
    } else {
        let last = Outcome::ALL.iter().find(|&&outcome| old.earlier.with(outcome) == new.earlier);
        desk.clear_board(last.map_or(News::Move, |&outcome| News::RoundMissed(outcome)));
        desk.sound(Cue::Reply);
    }
    None
}

/// Makes the room's match the present one, and returns the old one if that differed.
pub fn mirror(desk: &mut Desk) -> Option<Match> {
    let new = Some(desk.liaison.room()?.played()).filter(|new| new != desk.present())?;
    let shelf = &mut desk.profile_mut().shelf;
    let old = shelf.present.clone();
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
