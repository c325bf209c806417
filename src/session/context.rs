//! The parts of a session. A scene is handed all of them, and passes on only those that a function needs.

use super::Output;
use super::live_session::LiveSession;
use super::present::Present;
use super::scenes::AnalysisOptions;
use super::suggestion::Suggestion;
use super::thinking::Thinking;
use crate::play::{MatchId, Profile, Round, Rounds, Settings, Statistics, Timestamp};
use crate::prelude::*;
use crate::puzzle::Day;
use crate::record::{ProfileStore, Store};
use rand::{Rng, SeedableRng, rngs::SmallRng};

const MINUTE_MS: u64 = 60_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds since 1970, in UTC.
    pub instant: u64,
    /// How many milliseconds the local clock is ahead of that.
    pub zone: i64,
}

impl Now {
    fn local(self) -> u64 {
        self.instant.saturating_add_signed(self.zone)
    }

    pub fn day(self) -> Day {
        Day((self.local() / Day::MS) as u32)
    }

    pub fn timestamp(self) -> Timestamp {
        Timestamp { instant: self.instant, day: self.day() }
    }

    /// Such as `14:05`.
    pub fn clock(self) -> String {
        let minutes = self.local() % Day::MS / MINUTE_MS;
        format!("{}:{:02}", minutes / 60, minutes % 60)
    }

    pub fn minutes_to_midnight(self) -> u32 {
        (Day::MS - self.local() % Day::MS).div_ceil(MINUTE_MS) as u32
    }
}

/// The source of ids and seeds.
pub struct Random(SmallRng);

impl Random {
    /// A live message writes "nobody" as 0.
    pub fn nonzero_id(&mut self) -> u64 {
        self.id().max(1)
    }

    pub fn id(&mut self) -> u64 {
        self.0.next_u64()
    }
}

pub struct Context {
    pub store: ProfileStore,
    pub present: Present,
    pub thinking: Thinking,
    pub live: LiveSession,
    pub output: Output,
    pub analysis: AnalysisOptions,
    pub random: Random,
    /// What has been suggested during this visit, and not taken up.
    pub passed_over: Vec<Suggestion>,
    pub now: Now,
    /// The event in hand is a person's own work, and not a record that has been opened.
    pub is_edit: bool,
    pub is_hidden: bool,
}

impl Context {
    pub fn new(storage: Box<dyn Store>, seed: u64) -> Self {
        let mut random = Random(SmallRng::seed_from_u64(seed));
        let (thinking, live, output, analysis, passed_over, now, is_edit, is_hidden) = Default::default();
        let present =
            Present::new(Round::first(MatchId(random.id()), Settings::default(), Default::default()));
        Self {
            store: ProfileStore::new(storage),
            present,
            thinking,
            live,
            output,
            analysis,
            random,
            passed_over,
            now,
            is_edit,
            is_hidden,
        }
    }

    pub fn profile(&self) -> &Profile {
        self.store.profile()
    }

    pub fn rounds(&self) -> &Rounds {
        &self.profile().rounds
    }

    pub fn rounds_mut(&mut self) -> &mut Rounds {
        &mut self.store.profile_mut().rounds
    }

    /// There are none for a moment after the page has opened, while older rounds are being read.
    pub fn statistics(&self) -> Option<&Statistics> {
        self.store.has_opened().then(|| self.rounds().statistics())
    }
}
