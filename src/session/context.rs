//! The parts that every scene works with.

use super::live_session::LiveSession;
use super::messages::Messages;
use super::thinking::{Due, Need, Ready, Thinking};
use super::{Cue, Effect, News, Refusal, Scene, Suggestion};
use crate::board::Squares;
use crate::coach::Evaluations;
use crate::play::{Cursor, Match, MoveHistory, Profile, ShownRound, Switch};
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

/// Outside the session it is only ever borrowed, to be read.
pub struct Context {
    /// What is stored.
    pub store: ProfileStore,
    /// What is being thought.
    pub thinking: Thinking,
    /// What is being said.
    pub messages: Messages,
    /// Who is being played live.
    pub live: LiveSession,
    /// How the scene's line is being looked at.
    pub(super) cursor: Cursor,
    /// What has been suggested during this visit, and not taken up.
    pub(super) passed_over: Vec<Suggestion>,
    /// The address still holds the link that led to the present state.
    pub(super) link_in_address: bool,
    now: Now,
    rng: SmallRng,
    effects: Vec<Effect>,
}

impl Context {
    pub(super) fn new(store: Box<dyn Store>, seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        Self {
            store: ProfileStore::new(store, Profile::new(rng.next_u32())),
            thinking: Thinking::default(),
            messages: Messages::default(),
            live: LiveSession::default(),
            cursor: Cursor::default(),
            passed_over: Vec::new(),
            link_in_address: false,
            now: Now::default(),
            rng,
            effects: Vec::new(),
        }
    }

    pub fn now(&self) -> Now {
        self.now
    }

    pub fn profile(&self) -> &Profile {
        self.store.profile()
    }

    pub fn present(&self) -> &Match {
        &self.profile().matches.present
    }

    pub fn evaluations(&self) -> &Evaluations {
        self.thinking.evaluations()
    }

    /// `history`, as it is being looked at.
    pub(super) fn shown_round<'a>(&self, history: &'a MoveHistory) -> ShownRound<'a> {
        ShownRound { history, cursor: self.cursor }
    }

    pub(super) fn set_clock(&mut self, now: Now) {
        self.now = now;
    }

    pub(super) fn profile_mut(&mut self) -> &mut Profile {
        self.store.profile_mut()
    }

    pub(super) fn present_mut(&mut self) -> &mut Match {
        &mut self.profile_mut().matches.present
    }

    pub(super) fn fresh_id(&mut self) -> u32 {
        self.rng.next_u32()
    }

    pub(super) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn poll(&mut self, due: Option<Due>) -> Option<Ready> {
        self.thinking.poll(due, self.store.profile().options.pace, &mut self.effects)
    }

    pub(super) fn request(&mut self, need: Option<Need>) {
        self.thinking.request(need, &mut self.effects);
    }

    /// Shows the board's present, and clears all that was said about what was shown before.
    pub(super) fn board_changed(&mut self, news: News) {
        self.cursor = Cursor::default();
        self.messages.begin(news);
    }

    /// For a different board altogether.
    pub(super) fn clear_board(&mut self, news: News) {
        self.board_changed(news);
        self.ask(Effect::ClearEntry);
    }

    pub(super) fn show_match(&mut self, news: News) -> Scene {
        self.clear_board(news);
        Scene::MATCH
    }

    pub(super) fn choose(&mut self, cells: Squares) {
        self.cursor.chosen = cells;
        self.messages.tell(News::Choice);
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        if !refusal.is_gentle() {
            self.sound(Cue::Refusal);
        }
        self.messages.refuse(refusal);
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        if self.profile().options.sound == Switch::On {
            self.ask(Effect::Sound(cue));
        }
    }
}
