//! The shelf and the statistics follow the room's match.

use crate::games::Outcome;
use crate::live;
use crate::named::Named;
use crate::play::{self, CountedRound, Match, Player};
use crate::session::{Context, Cue, News, Scene, scenes};

/// At most so many rounds that ended unseen are counted at once.
const MAX_UNSEEN: u32 = 20;

/// Takes what has come from elsewhere into the match, and shows it if that `is_on_board`. A review of the
/// round that has just ended goes on, in the scene that this returns.
pub fn follow(context: &mut Context, is_on_board: bool) -> Option<Scene> {
    let room = context.live.room()?;
    let (host_left, settled) = (room.left() == Some(Player::One), room.settled_score(context.present().id));
    let old = mirror(context);
    let is_ours = |old: &&Match| {
        old.own_player() == context.present().own_player()
            && old.round.id() == live::round_id(old.id, old.round_number())
    };
    if let Some(old) = old.as_ref().filter(is_ours) {
        count_unseen(context, old, settled);
    }
    let scene = old.filter(|_| is_on_board).and_then(|old| show_change(context, old));
    if host_left {
        super::leave(context);
        context.messages.tell(News::HostLeft);
    }
    scene
}

fn show_change(context: &mut Context, old: Match) -> Option<Scene> {
    let (new, is_looking) =
        (context.present(), context.messages.reviewing().is_some() || context.cursor.earlier.is_some());
    if old.round.id() == new.round.id() {
        if old.history() != new.history() {
            scenes::show_reply(context);
        } else if old.settings.length != new.settings.length {
            context.messages.tell(News::Amended);
        }
    } else if old.history().is_over() && is_looking {
        return Some(Scene::Earlier(Box::new(old.into())));
    } else {
        let last = Outcome::ALL.iter().find(|&&outcome| old.earlier.with(outcome) == new.earlier);
        context.clear_board(last.map_or(News::Move, |&outcome| News::RoundMissed(outcome)));
        context.sound(Cue::Reply);
    }
    None
}

/// Makes the room's match the present one, and returns the old one if that differed.
pub fn mirror(context: &mut Context) -> Option<Match> {
    let new = Some(context.live.room()?.played()).filter(|new| new != context.present())?;
    let matches = &mut context.profile_mut().matches;
    let old = matches.present.clone();
    if old.id == new.id {
        matches.present = new;
    } else {
        matches.replace(new);
    }
    Some(old)
}

/// Counts the rounds by which the score has gone on from the start of `old`'s round to `settled`.
fn count_unseen(context: &mut Context, old: &Match, settled: play::Score) {
    let mut score = old.earlier;
    for number in old.round_number()..=settled.rounds().min(old.earlier.rounds().saturating_add(MAX_UNSEEN)) {
        let seen = old.outcome(Player::One).filter(|_| number == old.round_number());
        let mut possible = seen.into_iter().chain(Outcome::ALL.iter().copied());
        let Some(outcome) = possible.find(|&outcome| score.with(outcome).leads_to(settled)) else { return };
        score = score.with(outcome);
        if let Some(entry) = CountedRound::unjudged(old, outcome) {
            context
                .profile_mut()
                .statistics
                .count(CountedRound { round: live::round_id(old.id, number), ..entry });
        }
    }
}
