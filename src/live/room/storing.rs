//! A room between visits, and between tabs.

use super::{Membership, Room, Seen};
use crate::live::message::{self, Envelope, Purpose, Visitor};
use crate::live::version_1;
use crate::named::Named;
use crate::play::{MoveHistory, Player, Register, RoundId, Rounds, Settings, Totals};
use crate::prelude::*;
use crate::record::Invitation;

const HEADER: &str = "room 2";

/// The previous layout, whose third line lacks the last five numbers.
const PREVIOUS_HEADER: &str = "room 1";

impl Room {
    pub fn write(&self) -> String {
        let Seen { open_round, started_by, amendments } = self.seen;
        let seen = format!("{} {} {} {amendments}", open_round.0, started_by.changes, started_by.value.id());
        let Self { heard_at, entered_at, by_link, is_muted, .. } = self;
        let [lost, unheard] = [self.has_lost_move, self.is_unheard].map(u8::from);
        let more = format!("{entered_at} {} {} {lost} {unheard}", self.echoed_at, self.wanted_seat);
        let own = format!("{} {heard_at} {by_link} {is_muted} {seen} {more}", self.membership.id());
        let state = message::write(
            &Envelope { from: self.me, purpose: Purpose::Ask, visitor: Visitor::default() },
            &self.shared,
            None,
        );
        format!("{HEADER}\n{}\n{own}\n{state}", self.invitation().write())
    }

    pub fn read(text: &str) -> Option<Self> {
        let [HEADER | PREVIOUS_HEADER, invitation, own, state] = text.splitn(4, '\n').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let [membership, heard_at, by_link, is_muted, round, starts, by, amendments, ref rest @ ..] =
            own.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let Invitation { key, host, .. } = Invitation::read(invitation)?.ok()?;
        let no_moves = MoveHistory::new(Settings::default().game, Settings::default().mark);
        let message = message::read(state, &no_moves).ok()?;
        let more = |index: usize| rest.get(index).map_or(Some(0), |number| number.parse().ok());
        let started_by = Register { changes: starts.parse().ok()?, value: Player::from_id(by)? };
        Some(Self {
            membership: Membership::from_id(membership)?,
            seen: Seen {
                open_round: RoundId(round.parse().ok()?),
                started_by,
                amendments: amendments.parse().ok()?,
            },
            entered_at: more(0)?,
            echoed_at: more(1)?,
            wanted_seat: more(2)?,
            has_lost_move: more(3)? > 0,
            is_unheard: more(4)? > 0,
            by_link: by_link == "true",
            is_muted: is_muted == "true",
            ..Self::new(key, host, message.envelope.from, message.shared, heard_at.parse().ok()?)
        })
    }

    /// Takes over the live match that the second release stored, and its copy in the save.
    pub fn migrate(text: &str, rounds: &mut Rounds, now: u64) -> Option<Self> {
        let version_1::StoredMatch { invitation, me, wants_seat, shared, saved_as } = version_1::read(text)?;
        let mut room = Self::visit(&invitation, me, now);
        room.membership = if wants_seat { Membership::WantsSeat } else { Membership::Member };
        if let Some(shared) = &shared {
            room.merge(shared);
        }
        if rounds.totals().includes(saved_as.round) {
            rounds.merge_totals(&Totals { counted: vec![room.played().id], ..Totals::default() });
        }
        rounds.void(saved_as);
        room.note_entered(now);
        Some(room)
    }

    /// Takes in what another tab of this browser has stored, and says whether that is the same room.
    pub fn adopt(&mut self, stored: &Self) -> bool {
        let is_same = (stored.key, stored.me) == (self.key, self.me);
        if is_same {
            if !self.is_blank(&stored.shared) {
                self.merge(&stored.shared);
            }
            let Self { membership, seen, by_link, is_muted, .. } = *stored;
            (self.membership, self.seen, self.by_link, self.is_muted) = (membership, seen, by_link, is_muted);
            (self.wanted_seat, self.has_lost_move, self.echoed_at) =
                (stored.wanted_seat, stored.has_lost_move, stored.echoed_at);
            self.is_unheard = stored.is_unheard;
            self.heard_at = self.heard_at.max(stored.heard_at);
            self.entered_at = self.entered_at.max(stored.entered_at);
        }
        is_same
    }
}
