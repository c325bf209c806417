//! The game as a state machine: [`Session::update`] takes an event and returns effects.
//!
//! The session routes each event to the part that it concerns. What is on the board is a [`Scene`], which handles
//! its own moves and buttons.

mod acting;
mod action;
mod address;
mod context;
mod effect;
mod event;
mod keeping;
mod links;
mod live_session;
mod matches;
mod messages;
mod moves;
mod navigation;
mod output;
mod present;
mod records;
mod scenes;
mod settings;
mod sharing;
mod state;
mod suggestion;
mod thinking;

pub use action::Action;
pub use context::Now;
pub use effect::{Cue, Effect};
pub use event::{Event, Way};
pub use live_session::{Relay, RelayTrouble, Relayed};
pub use messages::{Advice, News, Refusal};
pub use navigation::Screen;
pub use scenes::{
    AnalysisOptions, AnalysisScene, LessonScene, LessonState, MOVES_BEFORE_DRAW, Phase, PuzzleScene,
    PuzzleState, Scene, Source, Walkthrough,
};
pub use sharing::ShareKind;
pub use suggestion::Suggestion;
pub use thinking::{Answer, Question, Task};

use crate::play::{RoundId, Switch};
use crate::prelude::*;
use crate::record::{Fault, Store, backup};
use crate::study::Cause;
use context::Context;
use messages::Messages;
use output::Output;
use thinking::Need;

pub struct Session {
    context: Context,
    scene: Scene,
    /// The screens that lie over the match, lowest first. A scene may lie over them in turn.
    screens: Vec<Screen>,
    /// What the player has asked for that has to wait until all rounds have been read.
    waiting: Vec<Event>,
    clearing: Clearing,
}

/// Some browsers clear a site's storage after a week without a visit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clearing {
    NoConcern,
    Untold,
    /// The page says so for as long as this round is on the board.
    Told(RoundId),
}

impl Session {
    pub fn new(storage: Box<dyn Store>, seed: u64) -> Self {
        let (scene, screens, waiting) = Default::default();
        Self { context: Context::new(storage, seed), scene, screens, waiting, clearing: Clearing::NoConcern }
    }

    /// This browser clears its storage, so the player is told that once.
    pub fn expect_clearing(&mut self) {
        self.clearing = Clearing::Untold;
    }

    /// Nobody sees the board of a tab that is hidden.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.context.is_hidden = is_hidden;
    }

    /// Without a relay there is no live play.
    pub fn use_relay(&mut self, relay: Relay) {
        self.context.live.use_relay(relay);
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.context.now = now;
        self.catch_up(matches!(event, Event::Refresh));
        // Whatever else waits will put another match on the board.
        let is_queued =
            event.is_by_person() && self.waiting.iter().any(|it| !matches!(it, Event::Act(Action::Export)));
        if is_queued && event.is_aimed_at_board() {
            self.context.output.refuse(Refusal::NotReady);
        } else if is_queued || !self.store().is_done_reading() && self.needs_all_rounds(&event) {
            self.waiting.push(event);
            self.handle(Event::Refresh);
        } else {
            self.handle(event);
        }
        if self.store().is_done_reading() {
            core::mem::take(&mut self.waiting).into_iter().for_each(|event| self.handle(event));
        }
        let Context { store, output, .. } = &mut self.context;
        output.effects.extend(store.take_request().map(Effect::Archive));
        let is_muted = store.profile().preferences.options.sound == Switch::Off;
        output.effects.drain(..).filter(|effect| !(is_muted && matches!(effect, Effect::Sound(_)))).collect()
    }

    fn needs_all_rounds(&self, event: &Event) -> bool {
        match event {
            Event::Link(_) | Event::Import(_) => true,
            Event::Act(action) => {
                [Action::Export, Action::PreviousMatch, Action::TakeImportBack].contains(action)
            }
            Event::Restore(bookmark) => self.context.lacks_match_of(bookmark),
            _ => false,
        }
    }

    fn handle(&mut self, event: Event) {
        let (by_person, is_edit) = (event.is_by_person(), event.is_edit());
        self.context.is_edit = is_edit;
        if by_person {
            self.context.thinking.retry_engine();
        }
        match self.route(event) {
            Ok(()) if by_person => self.context.output.messages.drop_refusal(),
            Ok(()) => {}
            Err(refusal) => {
                // Its cause is shown beside the board.
                if self.scene.is_match() {
                    self.screens.clear();
                }
                self.context.output.refuse(refusal);
            }
        }
        self.context.is_edit = false;
        self.follow_rounds();
        if self.scene.is_match()
            && let Some(scene) = self.context.follow_friend()
        {
            self.scene = scene;
        }
        self.context.sync_rooms(self.scene.is_at_match(), is_edit);
        self.settle();
        let Context { store, output, now, .. } = &mut self.context;
        if store.save(now.timestamp()) && is_edit {
            output.forget_link();
        }
    }

    /// Takes in what other tabs have stored.
    fn catch_up(&mut self, is_thorough: bool) {
        if is_thorough {
            self.context.store.retry_archive();
            self.context.store.load();
        }
        self.context.store.catch_up();
        let before = self.context.catch_up_rooms();
        self.follow_rounds();
        self.follow(before, false);
    }

    /// What was said about the board goes if the play on it has changed.
    fn follow_rounds(&mut self) {
        if self.context.follow_rounds() {
            let output = &mut self.context.output;
            output.forget_link();
            if self.scene.is_match() {
                output.board_changed(News::Move);
                output.messages.drop_refusal();
            }
        }
    }

    fn route(&mut self, event: Event) -> Result<(), Refusal> {
        let (can_join, is_invited) = (self.can_join(), matches!(self.scene, Scene::Invited(_)));
        let is_open = self.check_turn().is_ok();
        let Context { store, output, thinking, random, .. } = &mut self.context;
        let mut next = None;
        match event {
            Event::Grab(square) if output.cursor.chosen.contains(square) => {}
            Event::Click(square) | Event::Grab(square) => self.click(square)?,
            // A finger that only slides over a closed board has asked for nothing.
            Event::Aim(_) if !is_open => {}
            Event::Touch(square) if output.cursor.chosen.contains(square) => self.click(square)?,
            Event::Touch(square) | Event::Aim(square) => self.preview(square)?,
            Event::Typed(text) => self.typed(&text)?,
            Event::Show(place) => self.show(place),
            Event::Walk(way) => self.walk(way),
            Event::Point(line) => self.scene.analysis_mut().into_iter().for_each(|it| it.point(line)),
            Event::FollowLine(index) => self.follow_line(index)?,
            Event::Act(action) => self.act(action)?,
            Event::ReadBoard(square) => {
                // The position stays for as long as it is being read.
                self.scene.analysis_mut().into_iter().for_each(AnalysisScene::stop);
                output.messages.advise(Advice::Board(square));
            }
            Event::Set { key, value } => next = self.context.set(&key, &value)?,
            Event::PickGame(game) => next = Some(self.context.pick_game(game)?),
            Event::ShowLadder(game, opening) => self.open_over_games(Screen::Ladder(game, opening)),
            Event::ShowRounds(game) => self.open_over_games(Screen::MyGames(game)),
            Event::OpenRound(key) => self.open_round(key, false),
            Event::GoOn(key) => self.open_round(key, true),
            Event::Challenge(seat) => {
                if let Screen::Ladder(game, opening) = self.screen() {
                    next = Some(self.context.challenge(game, opening, seat)?);
                }
            }
            Event::Practise(game) => {
                next = Some(PuzzleScene::begin(Source::Practice(game), &mut self.context))
            }
            Event::PickLesson(lesson) => next = Some(LessonScene::begin(lesson, output, random)),
            Event::Rename(player, text) => self.context.rename(player, &text)?,
            Event::Import(file) => next = Some(self.context.import(file)?),
            Event::OpenRecord(Ok(bytes)) => self.open_on_board(&backup::decode(&bytes))?,
            Event::OpenRecord(Err(Fault::TooLarge)) => return Err(Refusal::Record(Cause::TooLarge.into())),
            Event::OpenRecord(Err(fault)) => return Err(Refusal::Backup(fault)),
            Event::EarlyMoves(page, moves) => next = Some(self.context.take_over(page, &moves)),
            Event::Link(fragment) => next = self.context.open_link(&fragment)?,
            Event::Query(query) => self.open_query(&query)?,
            Event::Restore(bookmark) => _ = self.context.restore(&bookmark),
            Event::Revisit(bookmarks) => self.revisit(&bookmarks),
            Event::Invite(key) => next = Some(self.context.invite(key)?),
            Event::OpenRoom(id) => next = self.context.open_room(id),
            Event::React(reaction) => self.context.react(reaction),
            Event::Join(name) if can_join => next = self.context.join(&name, is_invited)?,
            Event::Introduce(name) | Event::Join(name) => self.context.introduce(&name, is_invited)?,
            Event::Relayed(relayed) => {
                let before = self.context.receive_relayed(relayed);
                self.follow(before, true);
            }
            Event::Archived(reply) => store.receive(reply),
            Event::Copied => output.messages.note_copied(),
            Event::Solved(solution) => thinking.add_solution(solution),
            Event::Thought { ticket, answer } => {
                if let Some((task, text)) = thinking.receive(ticket, answer) {
                    self.receive_record(task, text)?;
                }
            }
            Event::PauseOver(ticket) => thinking.end_pause(ticket),
            Event::Refresh => {}
        }
        self.enter(next);
        Ok(())
    }

    /// Does whatever the new state calls for, as far as the answers at hand allow.
    fn settle(&mut self) {
        loop {
            if let Some(next) = self.scene.behaviour_mut().settle(&mut self.context) {
                self.scene = next;
            }
            self.give_hint();
            let due = self.scene.behaviour().due(&self.context);
            let Context { store, thinking, output, .. } = &mut self.context;
            let Some(ready) =
                thinking.poll(due, store.profile().preferences.options.pace, &mut output.effects)
            else {
                break;
            };
            self.scene.behaviour_mut().advance(ready, &mut self.context);
        }
        self.context.note_accuracy();
        if self.clearing == Clearing::Untold && self.context.should_warn_of_clearing() {
            self.context.store.note_warned();
            self.clearing = Clearing::Told(self.present().id);
        }
        self.note_ending_shown();
        self.drop_outdated_share();
        let need = self.need();
        self.context.thinking.request(need, &mut self.context.output.effects);
    }

    /// Gives the hint that was asked for, once enough is known.
    fn give_hint(&mut self) {
        if self.messages().awaits_hint()
            && let Some((mv, explained)) =
                self.scene.behaviour().hint(self.shown_round().position(), self.evaluations())
        {
            // A previewed move gives way, so that only one cell is meant.
            if self.shown_round().previewed().is_some() {
                self.context.output.cursor.chosen = mv.arrivals();
            }
            self.context.output.messages.give_hint(mv, explained);
            self.scene.behaviour_mut().note_help(&mut self.context);
        }
    }

    /// The most pressing thing that is not known yet. A game is solved as soon as it is played, so that verdicts
    /// and statistics are ready. An engine is asked only for what will be shown.
    fn need(&self) -> Option<Need> {
        let (round, thinking, evaluations) = (self.shown_round(), self.thinking(), self.evaluations());
        let (history, persons_turn) = (round.history, Some(round.turn()) != self.distant_side());
        let is_asked = self.messages().awaits_hint() || self.coaching() && persons_turn;
        let evaluation = || Need::evaluation(history, round.shown(), evaluations);
        let is_played = !history.all().is_empty() || thinking.is_about_to_move();
        (thinking.need_for_record())
            .or_else(|| thinking.need_for_move(history))
            .or_else(|| self.scene.behaviour().need(&self.context, evaluations))
            .or_else(|| is_asked.then(evaluation)?)
            .or_else(|| is_played.then(|| Need::solution(history.game(), evaluations))?)
    }
}
