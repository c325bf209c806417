//! The game as a state machine: [`Session::update`] takes an event and returns effects.

mod actions;
mod coaching;
mod computer;
mod event;
mod keeping;
mod messages;
mod moving;
mod puzzles;
mod rounds;

pub use event::{Action, Cue, Effect, Event};
pub use messages::{Advice, News, Refusal};
pub use puzzles::{Attempt, PuzzleState, Source};

use crate::coach::Hint;
use crate::play::{Match, Profile, Switch, Table};
use crate::prelude::*;
use crate::puzzle::Day;
use crate::record::{Keeper, Store, Trouble};
use crate::rules::Game;
use crate::solver::{Solution, Solutions};
use rand::{Rng, SeedableRng, rngs::SmallRng};

/// What is on the board.
pub enum Scene {
    Match,
    /// A round that the match has left behind, from an old link. It can only be looked at.
    EarlierRound(Box<Match>),
    /// A puzzle is waiting for this game to be solved.
    Seeking(Source, Game),
    Puzzle(Box<Attempt>),
}

#[derive(Clone, Copy)]
pub enum Hinting {
    Off,
    Asked,
    Given(Hint),
}

pub struct Session {
    pub profile: Profile,
    pub keeper: Keeper,
    pub scene: Scene,
    pub solutions: Solutions,
    pub today: Day,
    pub hint: Hinting,
    pub news: News,
    pub advice: Option<Advice>,
    pub refusal: Option<Refusal>,
    /// How many times in a row advice has followed other advice.
    pub advice_repeats: u32,
    /// How many times in a row the same refusal has come again.
    pub refusal_repeats: u32,
    pub trouble: Option<Trouble>,
    /// The match has just replaced another, which is offered back.
    pub replaced: bool,
    /// The game that the solver has been asked for.
    pub solving: Option<Game>,
    pause: Option<computer::Pause>,
    /// The address still holds the link that led to the present state.
    link_in_address: bool,
    rng: SmallRng,
    effects: Vec<Effect>,
}

impl Session {
    pub fn new(store: Box<dyn Store>, seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let profile = Profile::new(rng.next_u32());
        Self {
            keeper: Keeper::new(store, &profile),
            profile,
            scene: Scene::Match,
            solutions: Solutions::default(),
            today: Day::default(),
            hint: Hinting::Off,
            news: News::Move,
            advice: None,
            refusal: None,
            advice_repeats: 0,
            refusal_repeats: 0,
            trouble: None,
            replaced: false,
            solving: None,
            pause: None,
            link_in_address: false,
            rng,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, event: Event, today: Day) -> Vec<Effect> {
        self.today = today;
        self.load();
        let by_person = event.is_by_person();
        let outdates_link = by_person && !matches!(event, Event::Link(_));
        match self.route(event) {
            Ok(()) if by_person => self.refusal = None,
            Ok(()) => {}
            Err(refusal) => self.refuse(refusal),
        }
        self.settle();
        self.save(outdates_link);
        core::mem::take(&mut self.effects)
    }

    fn route(&mut self, event: Event) -> Result<(), Refusal> {
        match event {
            Event::Click(cell) => self.click(cell)?,
            Event::Grab(cell) if self.table().chosen().contains(cell) => {}
            Event::Grab(cell) => self.click(cell)?,
            Event::Typed(text) => self.typed(&text)?,
            Event::Show(moves) => self.show(moves),
            Event::Act(action) => self.act(action)?,
            Event::Set { key, value } => self.set(&key, &value),
            Event::Rename(player, text) => self.rename(player, &text)?,
            Event::BringBack(index) => self.bring_back(index),
            Event::Link(fragment) => self.open_link(&fragment)?,
            Event::Import(file) => self.import(file)?,
            Event::Copied => self.note_copied(),
            Event::Solved(solution) => self.solutions.add(solution),
            Event::PauseOver(ticket) => self.end_pause(ticket),
            Event::Refresh => {}
        }
        Ok(())
    }

    /// Does whatever the new state calls for, as far as the solutions at hand allow.
    fn settle(&mut self) {
        self.find_puzzle();
        self.answer_for_computer();
        self.move_for_computer();
        self.give_hint();
        self.keep_statistics();
        let wanted = self.wanted_solution();
        if let Some(game) = wanted.filter(|_| wanted != self.solving) {
            self.effects.push(Effect::Solve(game));
        }
        self.solving = wanted;
    }

    /// A game is solved once it is being played, so that it is ready for the verdicts and the statistics.
    fn wanted_solution(&self) -> Option<Game> {
        if let Scene::Seeking(_, game) = self.scene {
            return Some(game);
        }
        let round = self.table().round();
        let asked = matches!(self.hint, Hinting::Asked) || self.present().draw_offered;
        let needed = asked || !round.line().is_empty() || self.coaching() || self.pause.is_some();
        (needed && self.solution().is_none()).then_some(round.game())
    }

    /// Changes what is on the board, and clears all that was said about the old one.
    fn enter(&mut self, scene: Scene, news: News) {
        self.scene = scene;
        self.board_changed(news);
    }

    fn board_changed(&mut self, news: News) {
        self.news = news;
        self.hint = Hinting::Off;
        self.advice = None;
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.refusal_repeats = if self.refusal == Some(refusal) { self.refusal_repeats + 1 } else { 0 };
        self.refusal = Some(refusal);
        if !refusal.is_gentle() {
            self.sound(Cue::Refusal);
        }
    }

    fn advise(&mut self, advice: Advice) {
        self.advice_repeats = if self.advice.is_some() { self.advice_repeats + 1 } else { 0 };
        self.advice = Some(advice);
    }

    fn sound(&mut self, cue: Cue) {
        if self.profile.options.sound == Switch::On {
            self.effects.push(Effect::Sound(cue));
        }
    }

    pub fn present(&self) -> &Match {
        &self.profile.shelf.present
    }

    /// The present match, for a change that a person makes.
    fn present_mut(&mut self) -> &mut Match {
        self.keeper.leave_import();
        &mut self.profile.shelf.present
    }

    /// The match whose names and score are shown.
    pub fn shown_match(&self) -> &Match {
        if let Scene::EarlierRound(earlier) = &self.scene { earlier } else { self.present() }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Scene::Puzzle(attempt) = &self.scene { Some(attempt) } else { None }
    }

    pub fn table(&self) -> &Table {
        self.attempt().map_or(&self.shown_match().table, |attempt| &attempt.table)
    }

    fn table_mut(&mut self) -> &mut Table {
        match &mut self.scene {
            Scene::Puzzle(attempt) => &mut attempt.table,
            Scene::EarlierRound(earlier) => &mut earlier.table,
            Scene::Match | Scene::Seeking(..) => &mut self.profile.shelf.present.table,
        }
    }

    /// The solution of the game on the board, once it is known.
    pub fn solution(&self) -> Option<&Solution> {
        self.solutions.get(self.table().round().game())
    }
}
