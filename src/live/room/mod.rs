//! One browser's part in a live match: who it is there, what it does, and the message that it owes.

mod receiving;
mod storing;

use super::message::{self, Purpose};
use super::shared_state::{SharedState, neutral_copy};
use super::validation::OwnActions;
use crate::play::{Match, Player, RoundId, Score, Settings};
use crate::record::Invitation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(Player),
    /// It has asked for the guest's seat, and waits for the host's answer.
    Joining,
    Watching,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    invitation: Invitation,
    /// This browser's id.
    me: u32,
    shared: SharedState,
    /// It has asked for the guest's seat, and has not seen it go to someone else.
    wants_seat: bool,
    /// It has a seat, and has had the whole round since. Until then it takes the host's word for everything.
    is_seated: bool,
    own_actions: OwnActions,
    /// A message is due, for a receiver who has so many of the round's moves.
    pending: Option<(Purpose, usize)>,
    /// The digest of the last state that the relay has delivered from a player.
    relayed: Option<u32>,
    /// The most moves that a player has been heard to have of a round.
    longest: (RoundId, usize),
    /// Who has last said that they leave.
    left: Option<Player>,
    outdated: bool,
}

impl Room {
    /// `played` is the match that the host begins with.
    pub fn host(invitation: Invitation, played: &Match) -> Self {
        Self { is_seated: true, ..Self::new(invitation, invitation.host, SharedState::new(1, played)) }
    }

    /// Until the host is heard, the match is a blank one of the invitation's game.
    pub fn visit(invitation: Invitation, me: u32) -> Self {
        let blank = Match::new(me, Settings::default().playing(invitation.game), Default::default());
        Self { wants_seat: true, ..Self::new(invitation, me, SharedState::new(0, &blank)) }
    }

    fn new(invitation: Invitation, me: u32, shared: SharedState) -> Self {
        let (wants_seat, is_seated, longest, outdated) = Default::default();
        let (own_actions, pending, relayed, left) = Default::default();
        Self {
            invitation,
            me,
            shared,
            wants_seat,
            is_seated,
            own_actions,
            pending,
            relayed,
            longest,
            left,
            outdated,
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.invitation
    }

    pub fn match_id(&self) -> u32 {
        self.shared.played.id
    }

    pub fn next_match_id(&self) -> u32 {
        self.shared.next_match_id()
    }

    pub fn role(&self) -> Role {
        match self.player_with(self.me).filter(|_| self.is_seated) {
            Some(player) => Role::Player(player),
            None if self.wants_seat => Role::Joining,
            None => Role::Watching,
        }
    }

    fn player_with(&self, id: u32) -> Option<Player> {
        (id == self.invitation.host)
            .then_some(Player::One)
            .or((Some(id) == self.shared.guest).then_some(Player::Two))
    }

    pub fn has_guest(&self) -> bool {
        self.shared.guest.is_some()
    }

    pub fn can_free_seat(&self) -> bool {
        self.me == self.invitation.host && self.has_guest()
    }

    /// Whether moves are still on their way.
    pub fn lags(&self) -> bool {
        let (round, moves) = self.longest;
        round == self.shared.played.round.id() && moves > self.shared.played.history().move_count()
    }

    pub fn left(&self) -> Option<Player> {
        self.left
    }

    /// Whether someone speaks a later version of the protocol.
    pub fn is_outdated(&self) -> bool {
        self.outdated
    }

    /// The match as it is from this browser's seat.
    pub fn played(&self) -> Match {
        let mut played = self.shared.played.clone();
        if let Role::Player(player) = self.role() {
            played.take_seat(player);
        }
        played
    }

    /// The score that the match with this id had reached before its present round, or at its end.
    pub fn settled_score(&self, match_id: u32) -> Score {
        if match_id == self.shared.played.id { self.shared.played.earlier } else { self.shared.before }
    }

    /// Takes in what the player here has done to their copy of the match.
    pub fn apply_local(&mut self, copy: &Match) {
        let Role::Player(player) = self.role() else { return };
        let (old, mut new) =
            (&self.shared.played, SharedState { played: neutral_copy(copy), ..self.shared.clone() });
        new.played.names[!player as usize] = old.names[!player as usize].clone();
        let name_changes = &mut new.name_changes[player as usize];
        *name_changes = name_changes.saturating_add((new.played.name(player) != old.name(player)).into());
        self.change(|shared| shared.merge(&new));
    }

    /// Names the player here, if there is one.
    pub fn rename(&mut self, name: Option<String>) {
        let mut copy = self.played();
        if let Some(player) = copy.sole_player() {
            copy.names[player as usize] = name;
            self.apply_local(&copy);
        }
    }

    /// Does nothing unless the round is over, so a second press starts no further one.
    pub fn start_next(&mut self, new_match: bool) {
        if self.shared.played.history().is_over() {
            self.change(|shared| shared.start_next(new_match || shared.played.winner().is_some()));
        }
    }

    /// For the host: gives the guest's seat to a browser, or frees it.
    pub fn seat(&mut self, guest: Option<u32>) {
        self.left = None;
        self.change(|shared| {
            (shared.guest, shared.seat_changes) = (guest, shared.seat_changes.saturating_add(1))
        });
    }

    /// For a visitor: asks for the guest's seat.
    pub fn ask_to_join(&mut self) {
        if !std::mem::replace(&mut self.wants_seat, true) {
            self.queue(Purpose::Ask, usize::MAX);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut SharedState)) {
        let before = self.shared.clone();
        change(&mut self.shared);
        if self.shared != before {
            self.note_own_actions(&self.shared.clone());
            self.queue(Purpose::Ask, usize::MAX);
        }
    }

    fn note_own_actions(&mut self, shared: &SharedState) {
        if let Some(player) = self.player_with(self.me) {
            self.own_actions.note(shared, player);
        }
    }

    fn queue(&mut self, purpose: Purpose, known: usize) {
        let (old_purpose, old_known) = self.pending.unwrap_or((purpose, known));
        self.pending =
            Some((if old_purpose == Purpose::Ask { old_purpose } else { purpose }, old_known.min(known)));
    }

    /// The message that is due, if one is.
    pub fn take_message(&mut self) -> Option<String> {
        let (purpose, known) = self.pending.take()?;
        let purpose = if self.role() == Role::Joining && !self.has_guest() { Purpose::Join } else { purpose };
        Some(message::write(self.me, purpose, &self.shared, Some(known)))
    }

    /// The last message of a player, or of someone who is about to become one.
    pub fn leave_message(&self) -> Option<String> {
        let is_news = self.role() != Role::Watching && self.left != Some(Player::One);
        is_news.then(|| message::write(self.me, Purpose::Leave, &self.shared, Some(usize::MAX)))
    }
}
