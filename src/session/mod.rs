//! The game as a state machine: [`Session::update`] takes an event and returns effects.
//!
//! The session routes each event to the part that it concerns. What is on the board is a [`Scene`], which handles its own moves, and all
//! scenes work at one [`Desk`]: what is stored, what is being thought, and what is being said.

mod actions;
mod address;
mod coaching;
mod desk;
mod event;
mod keeping;
mod liaison;
mod links;
mod matches;
mod mind;
mod reviewing;
mod scenes;
mod sharing;
mod suggestion;
mod voice;

pub use desk::{Desk, Now};
pub use event::{Action, Cue, Effect, Event};
pub use liaison::{Reach, Relayed};
pub use mind::{Answer, Question, Task};
pub use reviewing::Reviewing;
pub use scenes::{Attempt, LessonState, MOVES_BEFORE_DRAW, PuzzleState, Scene, Source, Study};
pub use sharing::Parcel;
pub use suggestion::Suggestion;
pub use voice::{Advice, News, Refusal, Said};

use crate::board::{Mark, Spot};
use crate::named::named;
use crate::play::{Click, Lens, MAX_MOVES, Match, Table};
use crate::record::Store;
use crate::rules::Illegal;
use mind::{Due, Ripe};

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
    desk: Desk,
    scene: Scene,
    screen: Screen,
}

impl Session {
    pub fn new(store: Box<dyn Store>, seed: u64) -> Self {
        Self { desk: Desk::new(store, seed), scene: Scene::MATCH, screen: Screen::Play }
    }

    /// Without one there is no live play.
    pub fn use_relay(&mut self, address: String) {
        self.desk.liaison.use_relay(address);
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.desk.set_clock(now);
        keeping::catch_up(&mut self.desk, self.scene.is_match());
        liaison::catch_up(&mut self.desk);
        self.follow_room();
        let (by_person, is_edit) = (event.is_by_person(), event.is_edit());
        if by_person {
            self.desk.mind.forgive_engine();
        }
        match self.route(event) {
            Ok(()) if by_person => self.desk.voice.drop_refusal(),
            Ok(()) => {}
            Err(refusal) => {
                // Its cause is shown beside the board.
                self.screen = Screen::Play;
                self.desk.refuse(refusal);
            }
        }
        liaison::tend(&mut self.desk);
        self.settle();
        keeping::save(&mut self.desk, is_edit);
        self.desk.take_effects()
    }

    fn route(&mut self, event: Event) -> Result<(), Refusal> {
        let (can_join, desk) = (self.can_join(), &mut self.desk);
        match event {
            Event::Click(spot) => self.click(spot)?,
            Event::Grab(spot) if desk.lens.chosen.contains(spot.cell) => {}
            Event::Grab(spot) => self.click(spot)?,
            Event::Typed(text) => self.typed(&text)?,
            Event::Show(moves) => self.show(moves),
            Event::Act(action) => self.act(action)?,
            Event::ReadBoard(board) => desk.voice.advise(Advice::Board(board)),
            Event::Set { key, value } => self.try_enter(|desk| matches::set(desk, &key, &value))?,
            Event::PickGame(game) => self.enter(|desk| Some(matches::pick_game(desk, game))),
            Event::PickLesson(lesson) => self.enter(|desk| Some(Study::begin(lesson, desk))),
            Event::Rename(player, text) => matches::rename(desk, player, &text)?,
            Event::BringBack(index) => self.enter(|desk| Some(matches::bring_back(desk, index))),
            Event::SwitchData(index) => self.try_enter(|desk| keeping::switch_data(desk, index))?,
            Event::Import(file) => self.try_enter(|desk| keeping::import(desk, file))?,
            Event::Link(fragment) => self.try_enter(|desk| links::open(desk, &fragment))?,
            Event::Query(query) => self.try_enter(|desk| address::open_query(desk, &query))?,
            Event::Revisit(bookmark) => self.revisit(bookmark.as_deref()),
            Event::Invite(key) => {
                self.try_enter(|desk| liaison::invite(desk, key))?;
                self.share(Parcel::Invitation);
            }
            Event::Join(name) if can_join => self.try_enter(|desk| liaison::join(desk, &name))?,
            Event::Relayed(relayed) => {
                liaison::hear(desk, relayed);
                self.follow_room();
            }
            Event::Copied => desk.voice.note_copied(),
            Event::Solved(solution) => desk.mind.learn(solution),
            Event::Thought { ticket, answer } => desk.mind.hear(ticket, answer),
            Event::PauseOver(ticket) => desk.mind.end_pause(ticket),
            Event::Join(_) | Event::Refresh => {}
        }
        Ok(())
    }

    /// Does whatever the new state calls for, as far as the answers at hand allow.
    fn settle(&mut self) {
        loop {
            if let Some(next) = self.scene.play_mut().settle(&mut self.desk) {
                self.scene = next;
            }
            coaching::settle(self.scene.play_mut(), &mut self.desk);
            match self.desk.ripen(self.due()) {
                Some(Ripe::Move(mv)) => self.scene.play_mut().reply(mv, &mut self.desk),
                Some(Ripe::Frame) if self.is_demonstrating() => self.desk.voice.advance_review(),
                Some(Ripe::Frame) => self.scene.play_mut().go_on(&mut self.desk),
                None => break,
            }
        }
        keeping::keep_statistics(&mut self.desk);
        self.drop_outdated_parcel();
        let need = coaching::need(self.scene.play(), &self.desk, self.coaching());
        self.desk.pursue(need);
    }

    fn follow_room(&mut self) {
        if let Some(scene) = liaison::follow(&mut self.desk, self.scene.is_match()) {
            self.scene = scene;
        }
    }

    fn due(&self) -> Option<Due> {
        let frame = self.desk.voice.reviewing().and_then(Reviewing::due);
        frame.or_else(|| self.scene.play().due(&self.desk))
    }

    /// Puts a scene on the board, if `next` gives one.
    fn enter(&mut self, next: impl FnOnce(&mut Desk) -> Option<Scene>) {
        if let Some(scene) = next(&mut self.desk) {
            (self.scene, self.screen) = (scene, Screen::Play);
        }
    }

    fn try_enter(
        &mut self,
        next: impl FnOnce(&mut Desk) -> Result<Option<Scene>, Refusal>,
    ) -> Result<(), Refusal> {
        let next = next(&mut self.desk)?;
        self.enter(|_| next);
        Ok(())
    }

    /// Shows a screen, with the match behind it.
    fn open(&mut self, screen: Screen) {
        if !self.scene.is_match() {
            self.enter(|desk| Some(desk.show_match(News::Move)));
        }
        self.screen = screen;
    }

    /// Says why a person cannot move on the board as shown, if they cannot.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        self.scene.play().check_open(&self.desk)?;
        let table = self.table();
        Err(match table.ending() {
            _ if self.is_demonstrating() => Refusal::Reviewing,
            Some(_) => Refusal::Illegal(Illegal::Over, None),
            None if table.shown() >= MAX_MOVES => Refusal::Full,
            None if Some(table.position().turn()) != self.distant_side() => return Ok(()),
            None if table.looks_back() => Refusal::ComputersPoint,
            None => Refusal::NotYourTurn,
        })
    }

    fn click(&mut self, spot: Spot) -> Result<(), Refusal> {
        self.check_turn()?;
        match self.table().click(spot).map_err(|cause| Refusal::Illegal(cause, Some(spot)))? {
            Click::Play(mv) => self.scene.play_mut().play(mv, &mut self.desk),
            Click::Choose(cells) => self.desk.choose(cells),
        }
        Ok(())
    }

    fn typed(&mut self, text: &str) -> Result<(), Refusal> {
        self.check_turn()?;
        let mv = self.table().position().read(text).map_err(|cause| Refusal::Illegal(cause, None))?;
        self.desk.ask(Effect::ClearEntry);
        self.scene.play_mut().play(mv, &mut self.desk);
        Ok(())
    }

    /// Shows the board after so many moves. A review stays open while its moves are looked through.
    fn show(&mut self, moves: usize) {
        let lens = self.history().lens_at(moves);
        if self.scene.play().shows_history()
            && (lens.cursor != self.desk.lens.cursor || self.is_demonstrating())
        {
            self.desk.lens = lens;
            self.desk.voice.look_elsewhere();
        }
    }

    fn return_to_present(&mut self) {
        match self.scene {
            Scene::Earlier(_) => self.open(Screen::Play),
            _ => self.desk.board_changed(News::Move),
        }
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The match whose round is on the board, if one is.
    pub fn shown_match(&self) -> Option<&Match> {
        self.scene.shown_match(&self.desk)
    }

    /// The scene's own line, as the move list shows it.
    pub fn history(&self) -> Table<'_> {
        let line = self.scene.play().line(&self.desk);
        let cursor = self.desk.voice.reviewing().and_then(Reviewing::last_real_move);
        Table {
            line,
            lens: cursor.map_or(self.desk.lens, |moves| Lens { cursor: Some(moves), ..Lens::default() }),
        }
    }

    /// What is on the board.
    pub fn table(&self) -> Table<'_> {
        self.desk.voice.reviewing().and_then(Reviewing::table).unwrap_or_else(|| self.history())
    }

    /// The side on the board that the computer or a live friend plays.
    pub fn distant_side(&self) -> Option<Mark> {
        self.scene.play().distant_side(&self.desk)
    }

    /// Whether the match is on the board, and its moves reach a friend only by links.
    pub fn is_by_message(&self) -> bool {
        self.scene.is_match() && self.desk.present().is_shared() && !self.desk.liaison.is_carrying_moves()
    }

    /// Whether the coach's values are on show.
    pub fn coaching(&self) -> bool {
        self.scene.play().coaching(&self.desk)
    }

    /// Whether the board shows a review's own line.
    pub fn is_demonstrating(&self) -> bool {
        self.desk.voice.reviewing().is_some_and(|reviewing| reviewing.table().is_some())
    }
}
