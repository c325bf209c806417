//! Which reactions are on show, and how often one can be sent.

use crate::live::Reaction;
use crate::play::Player;
use crate::session::{Context, Effect, Now, Output};

const SHOWN_MS: u64 = 4000;

/// The least time between two reactions. After a burst of them, each takes much longer to come back.
const GAP_MS: u64 = 2000;
const BURST: u64 = 8;
const REFILL_MS: u64 = 20_000;

#[derive(Default)]
pub struct Reactions {
    /// By player, each until a time.
    shown: [Option<(Reaction, u64)>; 2],
    /// When the next can be sent, and when a whole burst can.
    ready_at: u64,
    full_at: u64,
    /// When the page has been asked to look again.
    wake_at: Option<u64>,
}

impl Reactions {
    pub fn shown(&self, player: Player) -> Option<Reaction> {
        self.shown[player as usize].map(|(reaction, _)| reaction)
    }

    pub fn is_ready(&self, now: Now) -> bool {
        now.instant >= self.ready_at
    }

    pub(super) fn show(&mut self, player: Player, reaction: Reaction, now: Now) {
        self.shown[player as usize] = Some((reaction, now.instant + SHOWN_MS));
    }

    /// Takes away those whose time is up, and asks to be woken for the next change.
    pub(super) fn age(&mut self, now: Now, output: &mut Output) {
        self.shown = self.shown.map(|shown| shown.filter(|&(_, until)| until > now.instant));
        let times = self.shown.iter().flatten().map(|&(_, until)| until).chain([self.ready_at]);
        let next = times.filter(|&time| time > now.instant).min();
        if let Some(time) = next.filter(|_| next != self.wake_at) {
            output.ask(Effect::Wake((time - now.instant) as u32));
        }
        self.wake_at = next;
    }
}

impl Context {
    pub(in crate::session) fn react(&mut self, reaction: Reaction) {
        let player = self.room().filter(|room| room.is_full()).and_then(|room| room.player());
        let (reactions, now) = (&mut self.live.reactions, self.now);
        if let Some(player) = player.filter(|_| reactions.is_ready(now)) {
            reactions.full_at = reactions.full_at.max(now.instant) + REFILL_MS;
            reactions.ready_at =
                (now.instant + GAP_MS).max(reactions.full_at.saturating_sub((BURST - 1) * REFILL_MS));
            reactions.show(player, reaction, now);
            self.change_room(|room| room.react(reaction));
        }
    }
}
