//! The board follows what has happened in the room.

use crate::live::{Presence, Room};
use crate::named::Named;
use crate::play::{Player, Round};
use crate::session::{Cue, News, Screen, Session, scenes};

/// A reaction that is older than this when it comes is not shown.
const FRESH_MS: u64 = 10_000;

/// A round's end that has been in view for so long has been seen.
const GLANCE_MS: u64 = 1500;

impl Session {
    /// After any event.
    pub(in crate::session) fn note_ending_shown(&mut self) {
        let is_shown = self.screen() == Screen::Play
            && self.live().attention == Some(Presence::Here)
            && self.scene.is_at_match()
            && self.room().is_some_and(|room| room.played().history().is_over() && room.missed().is_empty());
        let live = &mut self.context.live;
        live.ending_shown_at = live.ending_shown_at.or(Some(self.context.now.instant)).filter(|_| is_shown);
    }

    /// `by_relay` says that the change has not come from another tab of this browser.
    pub(in crate::session) fn follow(&mut self, before: Option<Room>, by_relay: bool) {
        let Some((before, room)) =
            before.zip(self.context.room().cloned()).filter(|(old, new)| old.key() == new.key())
        else {
            return;
        };
        let (live, output, now) = (&mut self.context.live, &mut self.context.output, self.context.now);
        for &player in
            Player::ALL.iter().filter(|_| !room.is_muted() && now.instant < room.heard_at() + FRESH_MS)
        {
            room.new_reaction(&before, player)
                .into_iter()
                .for_each(|it| live.reactions.show(player, it, now));
        }
        let (old, new) = (before.played(), room.played());
        if old.key() != new.key()
            && live.ending_shown_at.take().is_some_and(|at| at + GLANCE_MS < now.instant)
            && let Some(room) = live.room_mut()
        {
            room.note_seen(&before);
        }
        let has_new_guest = !room.has_free_seat() && before.has_free_seat();
        if has_new_guest || old.history() != new.history() {
            live.put_invitation_away();
        }
        if !self.scene.is_match() {
            return;
        }
        if has_new_guest {
            output.messages.drop_gentle_refusal();
            output.messages.drop_advice();
            output.sound(Cue::Reply);
        }
        if old.key() == new.key() {
            if old.history() != new.history() {
                scenes::show_reply(new, output);
            }
            if by_relay && !before.lags() && before.player().is_some() && own_steps(new) > own_steps(old) {
                output.messages.tell(News::MovedElsewhere);
            }
        } else if let Some(shown) = output.cursor.earlier.filter(|_| old.history().is_over()) {
            // Whoever is looking through the round that has just ended goes on doing so.
            self.scene = self.context.analyse_earlier(old, shown);
        } else {
            output.clear_board(News::Move);
            output.messages.drop_refusal();
            output.sound(Cue::Reply);
        }
    }
}

/// Those of the player at this screen.
fn own_steps(played: &Round) -> usize {
    played.sole_player().map_or(0, |player| played.history().steps_by(played.mark_of(player)))
}
