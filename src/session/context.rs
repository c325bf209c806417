//! The parts of a session. A scene is handed all of them, and passes on only those that a function needs.

use super::Output;
use super::live_session::LiveSession;
use super::matches::MatchSetup;
use super::suggestion::Suggestion;
use super::thinking::Thinking;
use crate::play::{Match, Profile};
use crate::puzzle::Day;
use crate::record::{ProfileStore, Store};
use rand::{Rng, SeedableRng, rngs::SmallRng};

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;

/// Milliseconds since 1970 by the local calendar.
#[derive(Clone, Copy, Debug, Default)]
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

    pub fn present(&self) -> &Match {
        &self.profile().matches.present
    }

    pub fn setup(&mut self) -> MatchSetup<'_> {
        MatchSetup { profile: self.store.profile_mut(), output: &mut self.output, random: &mut self.random }
    }
}
