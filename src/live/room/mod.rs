//! One browser's part in a room: who it is there, and what it knows.

mod acting;
mod friendship;
mod receiving;
mod recording;
mod storing;

pub use friendship::{RELAY_KEEPS_MS, SILENT_MS};
pub use receiving::Heard;

use super::message::Purpose;
use super::seat::{Presence, Reaction};
use super::shared_state::SharedState;
use crate::games::Outcome;
use crate::named::named;
use crate::play::{MatchId, Player, Register, Round, RoundId, RoundKey, Scoreline, Seat, Settings};
use crate::prelude::*;
use crate::record::Invitation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(Player),
    /// It has asked for a seat, and waits for a player's answer.
    Joining,
    Watching,
}

/// Whose release is too old for the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outdated {
    Own,
    Friends,
}

named! {
    pub enum Membership {
        WantsSeat = "wants-seat",
        Member = "member",
        /// The room is kept, in case that was a mistake.
        Left = "left",
        /// It has been left, and is no longer listed. It is kept for the total, should the two play again.
        Removed = "removed",
    }
}

/// What the state was when the player here last did something. All that came later is news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Seen {
    open_round: RoundId,
    started_by: Register<Player>,
    amendments: u32,
}

impl Seen {
    fn of(shared: &SharedState) -> Self {
        Self {
            open_round: shared.open_round(),
            started_by: shared.started_by,
            amendments: shared.played.amendments,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    key: u128,
    /// The first id of the browser that opened it. Its rounds are numbered on from there.
    host: u64,
    /// This browser's id in this room.
    me: u64,
    shared: SharedState,
    membership: Membership,
    /// The id of the player whose seat this browser asks for, or 0 for the guest's.
    wanted_seat: u64,
    seen: Seen,
    /// A move from here has given way to the friend's, which crossed it on another board.
    has_lost_move: bool,
    /// Something has been played here, or brought by a link, that has yet to get its date.
    has_new_play: bool,
    /// No message from the friend has shown that they have what was last played here.
    is_unheard: bool,
    /// When the relay last passed on a message from here, or 0 if it has yet to pass on the latest.
    echoed_at: u64,
    /// When the other player was last heard, or else when this browser came in, in milliseconds.
    heard_at: u64,
    /// When a tab last put its match on the board.
    entered_at: u64,
    /// The other player's latest news came by a link.
    by_link: bool,
    is_muted: bool,
    /// A message is due, for a receiver who has so many of the round's moves.
    pending: Option<(Purpose, usize)>,
    /// The most moves that a player has been heard to have of a round.
    longest: Option<(RoundKey, usize)>,
    outdated: Option<Outdated>,
}

impl Room {
    /// `me` is not 0.
    pub fn host(key: u128, me: u64, settings: Settings, name: Option<String>, now: u64) -> Self {
        let played =
            Round::first(MatchId(RoundId(me).plus(1).0), settings.against(Seat::Person), [name, None]);
        Self::new(key, me, me, SharedState::new(played, me), now)
    }

    /// Until a player is heard, the match is a blank one of the invitation's game.
    pub fn visit(invitation: &Invitation, me: u64, now: u64) -> Self {
        let Invitation { key, host, game, .. } = *invitation;
        let settings = Settings::default().against(Seat::Person).playing(game);
        let blank = Round::first(MatchId(host), settings, [invitation.name.clone(), None]);
        Self {
            membership: Membership::WantsSeat,
            wanted_seat: invitation.seat,
            ..Self::new(key, host, me, SharedState::new(blank, host), now)
        }
    }

    fn new(key: u128, host: u64, me: u64, shared: SharedState, heard_at: u64) -> Self {
        let (membership, seen) = (Membership::Member, Seen::of(&shared));
        let (entered_at, by_link, is_muted, pending, longest, outdated) = Default::default();
        let (wanted_seat, has_lost_move, has_new_play, is_unheard, echoed_at) = Default::default();
        let mut room = Self {
            key,
            host,
            me,
            shared,
            membership,
            wanted_seat,
            seen,
            has_lost_move,
            has_new_play,
            is_unheard,
            echoed_at,
            heard_at,
            entered_at,
            by_link,
            is_muted,
            pending,
            longest,
            outdated,
        };
        room.take_seat();
        room
    }

    /// Shows the match from this browser's seat.
    fn take_seat(&mut self) {
        self.shared.played.settings.seats = [Seat::Friend; 2];
        if let Some(player) = self.player() {
            self.shared.played.take_seat(player);
        }
    }

    pub fn key(&self) -> u128 {
        self.key
    }

    /// It names the room on the page, where the key must not show.
    pub fn id(&self) -> MatchId {
        MatchId(self.host)
    }

    /// To the present game, from the player here.
    pub fn invitation(&self) -> Invitation {
        let name = self.played().name(self.player().unwrap_or(Player::One)).map(str::to_owned);
        Invitation { key: self.key, host: self.host, seat: 0, game: self.played().history().game(), name }
    }

    pub fn played(&self) -> &Round {
        &self.shared.played
    }

    /// Whether a state is only a visitor's, from before any player was heard.
    fn is_blank(&self, shared: &SharedState) -> bool {
        shared.played.match_id.0 == self.host
    }

    pub fn player(&self) -> Option<Player> {
        self.shared.player_with(self.me)
    }

    pub fn role(&self) -> Role {
        match self.player() {
            Some(player) => Role::Player(player),
            None if self.membership == Membership::WantsSeat => Role::Joining,
            None => Role::Watching,
        }
    }

    pub fn has_left(&self) -> bool {
        matches!(self.membership, Membership::Left | Membership::Removed)
    }

    pub fn is_removed(&self) -> bool {
        self.membership == Membership::Removed
    }

    /// What a player has last said of themselves, if the seat has ever been taken.
    pub fn presence(&self, player: Player) -> Option<Presence> {
        let seat = self.shared.seat(player);
        seat.is_taken().then_some(seat.presence.value)
    }

    /// Whether there are two players, and neither has left.
    pub fn is_full(&self) -> bool {
        self.shared.seats.iter().all(|seat| seat.is_taken() && seat.presence.value != Presence::Left)
    }

    pub fn has_free_seat(&self) -> bool {
        self.shared.seat_for(0).is_some()
    }

    pub fn has_lost_move(&self) -> bool {
        self.has_lost_move
    }

    fn has_own_moves(&self) -> bool {
        self.player().is_some_and(|own| self.played().history().steps_by(self.played().mark_of(own)) > 0)
    }

    pub fn by_link(&self) -> bool {
        self.by_link
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted
    }

    pub fn outdated(&self) -> Option<Outdated> {
        self.outdated
    }

    /// For Player 1, until the match after it is past its first round.
    pub fn last_match_score(&self) -> Option<Scoreline> {
        self.shared.results.closed.last().filter(|_| self.played().number() == 1).map(|it| it.score())
    }

    /// Whether the round has ended since the player here last did something.
    pub fn has_unseen_ending(&self) -> bool {
        self.played().history().is_over() && self.seen.open_round != self.shared.open_round()
    }

    /// Whether the round has begun and not ended.
    pub fn is_in_round(&self) -> bool {
        !self.played().history().is_over() && self.played().history().steps_by_players() > 0
    }

    /// Whether moves are still on their way.
    pub fn lags(&self) -> bool {
        let played = self.played();
        self.longest.is_some_and(|(opening, moves)| {
            opening == played.key() && moves > played.history().length() && !played.history().is_over()
        })
    }

    /// How the rounds ended for Player 1 that have come and gone since the player here last did something.
    pub fn missed(&self) -> Vec<Outcome> {
        let rounds = self.shared.results.rounds().into_iter().filter(|_| self.player().is_some());
        rounds.filter(|it| !it.id.is_before(self.seen.open_round)).map(|it| it.outcome).collect()
    }

    /// Who has started this match, while that is news.
    pub fn started_by(&self) -> Option<Player> {
        let by = self.shared.started_by;
        (by != self.seen.started_by && self.played().number() == 1)
            .then_some(by.value)
            .filter(|&by| self.is_news_from(by))
    }

    /// Who has changed its length, or who starts later rounds, while that is news.
    pub fn amended_by(&self) -> Option<Player> {
        (self.played().amendments > self.seen.amendments)
            .then_some(self.shared.amended_by)
            .filter(|&by| self.is_news_from(by))
    }

    fn is_news_from(&self, by: Player) -> bool {
        self.player().map_or(!self.played().is_match_begun(), |own| own != by)
    }

    /// A player's reaction, if it is a later one than `before` had.
    pub fn new_reaction(&self, before: &Self, player: Player) -> Option<Reaction> {
        let (old, new) = (before.shared.seat(player).reaction, self.shared.seat(player).reaction);
        (new.changes > old.changes && !self.is_blank(&before.shared)).then_some(new.value)
    }
}
