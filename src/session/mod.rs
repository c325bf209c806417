//! The game as a state machine: [`Session::update`] takes an event and returns effects.
//!
//! The session routes each event to the part that it concerns. What is on the board is a [`Scene`], which handles its own moves, and all
//! scenes work at one [`Context`]: what is stored, what is being thought, and what is being said.

mod actions;
mod address;
mod coaching;
mod context;
mod event;
mod keeping;
mod links;
mod live_session;
mod matches;
mod messages;
mod reviewing;
mod scenes;
mod sharing;
mod suggestion;
mod thinking;

pub use context::{Context, Now};
pub use event::{Action, Cue, Effect, Event};
pub use live_session::{RelayStatus, Relayed};
pub use messages::{Advice, News, Refusal};
pub use reviewing::Reviewing;
pub use scenes::{LessonScene, LessonState, MOVES_BEFORE_DRAW, PuzzleScene, PuzzleState, Scene, Source};
pub use sharing::ShareKind;
pub use suggestion::Suggestion;
pub use thinking::{Answer, Question, Task};

use crate::board::{Mark, Square};
use crate::games::Illegal;
use crate::named::named;
use crate::play::{Click, Cursor, MAX_MOVES, Match, ShownRound};
use crate::record::Store;
use thinking::{Due, Ready};

named! {
    /// Which part of the page is in view. All but the first lie over the match.
    pub enum Screen {
        Play = "play",
        Games = "games",
        Learn = "learn",
        Friend = "friend",
    }
}

pub struct Session {
    context: Context,
    scene: Scene,
    screen: Screen,
}

impl Session {
    pub fn new(store: Box<dyn Store>, seed: u64) -> Self {
        Self { context: Context::new(store, seed), scene: Scene::MATCH, screen: Screen::Play }
    }

    /// Without one there is no live play.
    pub fn use_relay(&mut self, address: String) {
        self.context.live.use_relay(address);
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.context.set_clock(now);
        keeping::catch_up(&mut self.context, self.scene.is_match());
        live_session::catch_up(&mut self.context);
        self.follow_room();
        let (by_person, is_edit) = (event.is_by_person(), event.is_edit());
        if by_person {
            self.context.thinking.retry_engine();
        }
        match self.route(event) {
            Ok(()) if by_person => self.context.messages.drop_refusal(),
            Ok(()) => {}
            Err(refusal) => {
                // Its cause is shown beside the board.
                self.screen = Screen::Play;
                self.context.refuse(refusal);
            }
        }
        live_session::sync(&mut self.context);
        self.settle();
        keeping::save(&mut self.context, is_edit);
        self.context.take_effects()
    }

    fn route(&mut self, event: Event) -> Result<(), Refusal> {
        let (can_join, context) = (self.can_join(), &mut self.context);
        match event {
            Event::Click(square) => self.click(square)?,
            Event::Grab(square) if context.cursor.chosen.contains(square) => {}
            Event::Grab(square) => self.click(square)?,
            Event::Typed(text) => self.typed(&text)?,
            Event::Show(moves) => self.show(moves),
            Event::Act(action) => self.act(action)?,
            Event::ReadBoard(board) => context.messages.advise(Advice::Board(board)),
            Event::Set { key, value } => self.try_enter(|context| matches::set(context, &key, &value))?,
            Event::PickGame(game) => self.enter(|context| Some(matches::pick_game(context, game))),
            Event::PickLesson(lesson) => self.enter(|context| Some(LessonScene::begin(lesson, context))),
            Event::Rename(player, text) => matches::rename(context, player, &text)?,
            Event::BringBack(index) => self.enter(|context| Some(matches::bring_back(context, index))),
            Event::SwitchData(index) => self.try_enter(|context| keeping::switch_data(context, index))?,
            Event::Import(file) => self.try_enter(|context| keeping::import(context, file))?,
            Event::Link(fragment) => self.try_enter(|context| links::open(context, &fragment))?,
            Event::Query(query) => self.try_enter(|context| address::open_query(context, &query))?,
            Event::Revisit(bookmark) => self.revisit(bookmark.as_deref()),
            Event::Invite(key) => {
                self.try_enter(|context| live_session::invite(context, key))?;
                self.share(ShareKind::Invitation);
            }
            Event::Join(name) if can_join => self.try_enter(|context| live_session::join(context, &name))?,
            Event::Relayed(relayed) => {
                live_session::receive(context, relayed);
                self.follow_room();
            }
            Event::Copied => context.messages.note_copied(),
            Event::Solved(solution) => context.thinking.add_solution(solution),
            Event::Thought { ticket, answer } => context.thinking.receive(ticket, answer),
            Event::PauseOver(ticket) => context.thinking.end_pause(ticket),
            Event::Join(_) | Event::Refresh => {}
        }
        Ok(())
    }

    /// Does whatever the new state calls for, as far as the answers at hand allow.
    fn settle(&mut self) {
        loop {
            if let Some(next) = self.scene.play_mut().settle(&mut self.context) {
                self.scene = next;
            }
            coaching::settle(self.scene.play_mut(), &mut self.context);
            match self.context.poll(self.due()) {
                Some(Ready::Move(mv)) => self.scene.play_mut().reply(mv, &mut self.context),
                Some(Ready::Frame) if self.is_demonstrating() => self.context.messages.advance_review(),
                Some(Ready::Frame) => self.scene.play_mut().go_on(&mut self.context),
                None => break,
            }
        }
        keeping::keep_statistics(&mut self.context);
        self.drop_outdated_share();
        let need = coaching::need(self.scene.play(), &self.context, self.coaching());
        self.context.request(need);
    }

    fn follow_room(&mut self) {
        if let Some(scene) = live_session::follow(&mut self.context, self.scene.is_match()) {
            self.scene = scene;
        }
    }

    fn due(&self) -> Option<Due> {
        let frame = self.context.messages.reviewing().and_then(Reviewing::due);
        frame.or_else(|| self.scene.play().due(&self.context))
    }

    /// Puts a scene on the board, if `next` gives one.
    fn enter(&mut self, next: impl FnOnce(&mut Context) -> Option<Scene>) {
        if let Some(scene) = next(&mut self.context) {
            (self.scene, self.screen) = (scene, Screen::Play);
        }
    }

    fn try_enter(
        &mut self,
        next: impl FnOnce(&mut Context) -> Result<Option<Scene>, Refusal>,
    ) -> Result<(), Refusal> {
        let next = next(&mut self.context)?;
        self.enter(|_| next);
        Ok(())
    }

    /// Shows a screen, with the match behind it.
    fn open(&mut self, screen: Screen) {
        if !self.scene.is_match() {
            self.enter(|context| Some(context.show_match(News::Move)));
        }
        self.screen = screen;
    }

    /// Says why a person cannot move on the board as shown, if they cannot.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        self.scene.play().check_open(&self.context)?;
        let round = self.shown_round();
        Err(match round.ending() {
            _ if self.is_demonstrating() => Refusal::Reviewing,
            Some(_) => Refusal::Illegal(Illegal::Over, None),
            None if round.shown() >= MAX_MOVES => Refusal::Full,
            None if Some(round.position().turn()) != self.distant_side() => return Ok(()),
            None if round.looks_back() => Refusal::ComputersPoint,
            None => Refusal::NotYourTurn,
        })
    }

    fn click(&mut self, square: Square) -> Result<(), Refusal> {
        self.check_turn()?;
        match self.shown_round().click(square).map_err(|cause| Refusal::Illegal(cause, Some(square)))? {
            Click::Play(mv) => self.scene.play_mut().play(mv, &mut self.context),
            Click::Choose(cells) => self.context.choose(cells),
        }
        Ok(())
    }

    fn typed(&mut self, text: &str) -> Result<(), Refusal> {
        self.check_turn()?;
        let mv = self.shown_round().position().read(text).map_err(|cause| Refusal::Illegal(cause, None))?;
        self.context.ask(Effect::ClearEntry);
        self.scene.play_mut().play(mv, &mut self.context);
        Ok(())
    }

    /// Shows the board after so many moves. A review stays open while its moves are looked through.
    fn show(&mut self, moves: usize) {
        let cursor = self.listed_round().cursor_at(moves);
        if self.scene.play().shows_history()
            && (cursor.earlier != self.context.cursor.earlier || self.is_demonstrating())
        {
            self.context.cursor = cursor;
            self.context.messages.look_elsewhere();
        }
    }

    fn return_to_present(&mut self) {
        match self.scene {
            Scene::Earlier(_) => self.open(Screen::Play),
            _ => self.context.board_changed(News::Move),
        }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The match whose round is on the board, if one is.
    pub fn shown_match(&self) -> Option<&Match> {
        self.scene.shown_match(&self.context)
    }

    /// The scene's own line, as the move list shows it.
    pub fn listed_round(&self) -> ShownRound<'_> {
        let history = self.scene.play().history(&self.context);
        let earlier = self.context.messages.reviewing().and_then(Reviewing::last_real_move);
        ShownRound {
            history,
            cursor: earlier
                .map_or(self.context.cursor, |moves| Cursor { earlier: Some(moves), ..Cursor::default() }),
        }
    }

    /// What is on the board.
    pub fn shown_round(&self) -> ShownRound<'_> {
        self.context
            .messages
            .reviewing()
            .and_then(Reviewing::shown_round)
            .unwrap_or_else(|| self.listed_round())
    }

    /// The side on the board that the computer or a live friend plays.
    pub fn distant_side(&self) -> Option<Mark> {
        self.scene.play().distant_side(&self.context)
    }

    /// Whether the match is on the board, and its moves reach a friend only by links.
    pub fn is_by_message(&self) -> bool {
        self.scene.is_match() && self.context.present().is_shared() && !self.context.live.is_carrying_moves()
    }

    /// Whether the coach's values are on show.
    pub fn coaching(&self) -> bool {
        self.scene.play().coaching(&self.context)
    }

    /// Whether the board shows a review's own line.
    pub fn is_demonstrating(&self) -> bool {
        self.context.messages.reviewing().is_some_and(|reviewing| reviewing.shown_round().is_some())
    }
}
