//! The parts of a session. A scene is handed all of them, and passes on only those that a function needs.

use super::Output;
use super::live_session::LiveSession;
use super::matches::MatchSetup;
use super::suggestion::Suggestion;
use super::thinking::Thinking;
use crate::live::Room;
use crate::play::{Match, Profile};
use crate::puzzle::Day;
use crate::record::{ProfileStore, Store};
use rand::{Rng, SeedableRng, rngs::SmallRng};

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;

/// Milliseconds since 1970 by the local calendar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now(pub u64);

impl Now {
    pub fn day(self) -> Day {
        Day((self.0 / DAY_MS) as u32)
    }

    pub fn minutes_to_midnight(self) -> u32 {
        (DAY_MS - self.0 % DAY_MS).div_ceil(MINUTE_MS) as u32
    }
}

/// The source of ids and seeds.
pub struct Random(SmallRng);

impl Random {
    pub fn id(&mut self) -> u32 {
        self.0.next_u32()
    }
}

pub struct Context {
    pub store: ProfileStore,
    pub thinking: Thinking,
    pub live: LiveSession,
    pub output: Output,
    pub random: Random,
    /// What has been suggested during this visit, and not taken up.
    pub passed_over: Vec<Suggestion>,
    pub now: Now,
}

impl Context {
    pub fn new(storage: Box<dyn Store>, seed: u64) -> Self {
        let mut random = Random(SmallRng::seed_from_u64(seed));
        let (thinking, live, output, passed_over, now) = Default::default();
        Self {
            store: ProfileStore::new(storage, Profile::new(random.id())),
            thinking,
            live,
            output,
            random,
            passed_over,
            now,
        }
    }

    pub fn profile(&self) -> &Profile {
        self.store.profile()
    }

    /// The room, if its match is the present one.
    pub fn room(&self) -> Option<&Room> {
        self.live.room().filter(|room| room.is_entered(&self.profile().matches))
    }

    pub fn present(&self) -> &Match {
        self.room().map_or(&self.profile().matches.present, Room::played)
    }

    /// Takes a step in the present match, wherever that is held.
    pub fn change_present(&mut self, change: impl FnOnce(&mut Match, &mut Output)) {
        let is_live = self.room().is_some();
        let (profile, output) = (self.store.profile_mut(), &mut self.output);
        if is_live {
            self.live.change(profile, |room| room.play(|played| change(played, output)));
        } else {
            change(&mut profile.matches.present, output);
        }
    }

    pub fn change_room(&mut self, change: impl FnOnce(&mut Room)) {
        self.live.change(self.store.profile_mut(), change);
    }

    /// Counts the rounds that are over, on the board and in the room.
    pub fn count_rounds(&mut self) {
        let room = self.live.room().filter(|room| room.has_part_in(room.played().round.id()));
        self.store.profile_mut().count_present(room.map(Room::played), self.thinking.evaluations());
    }

    pub fn setup(&mut self) -> MatchSetup<'_> {
        let (settings, live_match) = (self.present().settings, self.live.room().map(|room| room.played().id));
        MatchSetup {
            profile: self.store.profile_mut(),
            output: &mut self.output,
            random: &mut self.random,
            settings,
            live_match,
        }
    }
}
