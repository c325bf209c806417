//! All the rooms of one browser. A friend who is invited again has several, and play goes on in the one that was used
//! last.

use super::Room;
use crate::play::{MatchId, Player, Scoreline};
use crate::prelude::*;

const HEADER: &str = "rooms 1 ";
const FORM_FEED: char = '\u{c}';

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Rooms {
    /// The lasting id by which friends know this browser, or 0 before its first room.
    pub person: u64,
    all: Vec<Room>,
    /// Stored rooms that could not be read. They are written back as they are, since each holds a key.
    unread: Vec<String>,
}

impl Rooms {
    pub fn all(&self) -> &[Room] {
        &self.all
    }

    pub fn all_mut(&mut self) -> &mut [Room] {
        &mut self.all
    }

    pub fn get(&self, key: u128) -> Option<&Room> {
        self.all.iter().find(|room| room.key() == key)
    }

    pub fn get_mut(&mut self, key: u128) -> Option<&mut Room> {
        self.all.iter_mut().find(|room| room.key() == key)
    }

    /// In the place of any with its key.
    pub fn add(&mut self, room: Room) {
        self.all.retain(|other| other.key() != room.key());
        self.all.insert(self.all.partition_point(|other| other.key() < room.key()), room);
    }

    /// Drops those that have fallen silent without ever having been a friendship.
    pub fn drop_unused(&mut self, now: u64) {
        let person = self.person;
        self.all.retain(|room| room.has_friend() || room.has_moved_seat_of(person) || !room.is_silent(now));
    }

    /// Gives each seat here the id by which its friend knows the player. That is the browser's own, unless a seat
    /// opposite that friend has moved here and brought another. A browser's first room makes `new_id` its own.
    pub fn introduce(&mut self, now: u64, new_id: impl FnOnce() -> u64) {
        if let [only] = &self.all[..] {
            self.person = only.own_person().unwrap_or(self.person);
        }
        if self.person == 0 && !self.all.is_empty() {
            self.person = new_id();
        }
        let brought =
            |room: &Room| Some((room.friends_person()?, room.own_person().filter(|&it| it != self.person)?));
        let brought: Vec<_> = self.all.iter().filter_map(brought).collect();
        for room in self.all.iter_mut().filter(|room| room.is_listened_to(now)) {
            if room.own_person().is_none_or(|own| own == self.person) {
                let known_as = brought.iter().find(|it| Some(it.0) == room.friends_person());
                room.introduce(known_as.map_or(self.person, |it| it.1));
            }
        }
    }

    /// `room`, and the others with the same two players.
    fn with_friend_of<'a>(&'a self, room: &'a Room) -> impl Iterator<Item = &'a Room> {
        self.all.iter().filter(move |other| {
            other.key() == room.key() || room.pair().is_some() && other.pair() == room.pair()
        })
    }

    /// The room in which `room`'s two players go on. Both pick the same, since they share its time and key.
    pub fn latest_for<'a>(&'a self, room: &'a Room) -> &'a Room {
        self.with_friend_of(room).max_by_key(|it| (it.used_at(), it.key())).unwrap_or(room)
    }

    fn is_latest(&self, room: &Room) -> bool {
        self.latest_for(room).key() == room.key()
    }

    /// One room for each friend.
    pub fn latest(&self) -> impl Iterator<Item = &Room> {
        self.all.iter().filter(|room| self.is_latest(room))
    }

    /// The one that has this match on its board, unless it has been left.
    pub fn with_match(&self, match_id: MatchId) -> Option<&Room> {
        self.all.iter().find(|room| !room.has_left() && room.holds(match_id))
    }

    /// Like [`Self::with_match`], but only if its players have not moved on to another room.
    pub fn holding(&self, match_id: MatchId) -> Option<&Room> {
        self.with_match(match_id).filter(|room| self.is_latest(room))
    }

    /// The other rooms of `room`'s two players.
    pub fn others<'a>(&'a self, room: &'a Room) -> impl Iterator<Item = &'a Room> {
        self.with_friend_of(room).filter(|other| other.key() != room.key())
    }

    /// When `room`'s two players last played, in any room.
    pub fn last_played(&self, room: &Room) -> Option<u64> {
        self.with_friend_of(room).filter(|it| it.has_begun()).map(Room::used_at).max()
    }

    fn tally_elsewhere(&self, room: &Room) -> Scoreline {
        self.others(room).fold(Scoreline::default(), |total, other| {
            total.plus(other.tally_of(room.person_of(Player::One)))
        })
    }

    /// Of all rounds between `room`'s two players, for its Player 1.
    pub fn total(&self, room: &Room) -> Scoreline {
        room.total(self.tally_elsewhere(room))
    }

    /// For the room on the board. While it is new, the two players' older rooms are listened to again, since one of
    /// them may have missed a result there.
    pub fn reconcile(&mut self, key: u128, now: u64) {
        let Some(room) = self.get(key) else { return };
        let (known, pair) = (self.tally_elsewhere(room), room.pair().filter(|_| !room.has_begun()));
        for room in &mut self.all {
            if room.key() == key {
                room.share_total(known);
            } else if pair.is_some() && room.pair() == pair && room.is_silent(now) {
                room.stay(now);
            }
        }
    }

    /// `now`, or later if another room was used after that by a friend's clock. So the latest use always sorts last.
    pub fn next_use(&self, now: u64) -> u64 {
        self.all.iter().fold(now, |time, room| time.max(room.used_at().saturating_add(1)))
    }

    /// Takes over the id and the unreadable rooms of what is stored.
    pub fn follow(&mut self, stored: &Self) {
        if stored.person != 0 {
            self.person = stored.person;
        }
        self.unread.clone_from(&stored.unread);
    }

    /// For the store. It holds the keys, so it must stay in this browser.
    pub fn write(&self) -> String {
        let mut text = format!("{HEADER}{}", self.person);
        for room in self.all.iter().map(Room::write).chain(self.unread.iter().cloned()) {
            text.push(FORM_FEED);
            text += &room;
        }
        text
    }

    /// Whether a text is a later release's, which must stay as it is.
    pub fn is_newer(text: &str) -> bool {
        text.starts_with("rooms ") && !text.starts_with(HEADER)
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.strip_prefix(HEADER)?.split(FORM_FEED);
        let mut rooms = Self { person: parts.next()?.parse().ok()?, ..Self::default() };
        for part in parts {
            match Room::read(part) {
                Some(room) => rooms.all.push(room),
                None => rooms.unread.push(part.to_owned()),
            }
        }
        Some(rooms)
    }
}
