//! A room between visits, and between tabs.

use super::Room;
use crate::live::message::{self, Message, Purpose};
use crate::live::validation::OwnActions;
use crate::record::Invitation;

impl Room {
    /// For the store. It holds the key, so it must stay in this browser.
    pub fn write(&self) -> String {
        let purpose = if self.wants_seat { Purpose::Join } else { Purpose::Ask };
        let own_actions: Vec<_> = self.own_actions.0.iter().map(u32::to_string).collect();
        let state = message::write(self.me, purpose, &self.shared, None);
        format!("{}\n{}\n{}\n{state}", self.invitation.write(), self.is_seated, own_actions.join(" "))
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let (invitation, is_seated) = (Invitation::read(lines.next()?)?.ok()?, lines.next()?.parse().ok()?);
        let own_actions =
            OwnActions(lines.next()?.split(' ').filter_map(|action| action.parse().ok()).collect());
        let blank = Self::visit(invitation, 0);
        let Message { from, purpose, shared, .. } =
            message::read(lines.next()?, blank.shared.played.history()).ok()?;
        Some(Self {
            wants_seat: purpose == Purpose::Join,
            is_seated,
            own_actions,
            ..Self::new(invitation, from, shared)
        })
    }

    /// Takes in what another tab of this browser has stored, and says whether that is the same room.
    pub fn adopt(&mut self, stored: &Self) -> bool {
        let is_same = (stored.invitation, stored.me) == (self.invitation, self.me);
        if is_same {
            self.shared.merge(&stored.shared);
            stored.own_actions.0.iter().for_each(|&action| self.own_actions.add(action));
            self.is_seated = (self.is_seated || stored.is_seated) && self.player_with(self.me).is_some();
            self.wants_seat = stored.wants_seat && !self.is_seated;
        }
        is_same
    }
}
