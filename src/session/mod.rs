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
mod scenes;
mod settings;
mod sharing;
mod state;
mod suggestion;
mod thinking;

pub use action::Action;
pub use context::Now;
pub use effect::{Cue, Effect};
pub use event::Event;
pub use live_session::{Relay, RelayTrouble, Relayed};
pub use messages::{Advice, News, Refusal};
pub use scenes::{
    LessonScene, LessonState, MOVES_BEFORE_DRAW, PuzzleScene, PuzzleState, ReviewScene, Scene, Source,
};
pub use sharing::ShareKind;
pub use suggestion::Suggestion;
pub use thinking::{Answer, Question, Task};

use crate::games::Game;
use crate::named::named;
use crate::play::Switch;
use crate::record::Store;
use context::Context;
use messages::Messages;
use output::Output;
use thinking::Need;

named! {
    /// Which part of the page is in view. All but the first lie over the match.
    pub enum Screen {
        Play = "play",
        Games = "games",
        /// One game's opponents, over the list of games.
        Ladder = "ladder",
        Learn = "learn",
        Friend = "friend",
    }
}

pub struct Session {
    context: Context,
    scene: Scene,
    screen: Screen,
    /// The game whose ladder that screen shows.
    ladder_game: Game,
}

impl Session {
    pub fn new(storage: Box<dyn Store>, seed: u64) -> Self {
        Self {
            context: Context::new(storage, seed),
            scene: Scene::MATCH,
            screen: Screen::Play,
            ladder_game: Game::Classic,
        }
    }

    /// Without one there is no live play.
    pub fn use_relay(&mut self, relay: Relay) {
        self.context.live.use_relay(relay);
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.context.now = now;
        let (by_person, is_edit) = (event.is_by_person(), event.is_edit());
        self.catch_up();
        if by_person {
            self.context.thinking.retry_engine();
        }
        match self.route(event) {
            Ok(()) if by_person => self.context.output.messages.drop_refusal(),
            Ok(()) => {}
            Err(refusal) => {
                // Its cause is shown beside the board.
                self.screen = Screen::Play;
                self.context.output.refuse(refusal);
            }
        }
        self.context.live.sync(&mut self.context.store, &mut self.context.output, now);
        self.settle();
        let Context { store, output, .. } = &mut self.context;
        if store.save(is_edit) && is_edit {
            output.forget_link();
        }
        let is_muted = store.profile().options.sound == Switch::Off;
        output.effects.drain(..).filter(|effect| !(is_muted && matches!(effect, Effect::Sound(_)))).collect()
    }

    /// Takes in what other tabs have stored.
    fn catch_up(&mut self) {
        let Context { store, live, output, now, .. } = &mut self.context;
        keeping::catch_up(store, output, self.scene.is_match());
        let before = live.catch_up(store, *now);
        self.follow(before, false);
    }

    fn route(&mut self, event: Event) -> Result<(), Refusal> {
        let (can_join, is_invited) = (self.can_join(), matches!(self.scene, Scene::Invited(_)));
        let is_open = self.check_turn().is_ok();
        let Context { store, live, output, thinking, random, now, .. } = &mut self.context;
        let mut next = None;
        match event {
            Event::Grab(square) if output.cursor.chosen.contains(square) => {}
            Event::Click(square) | Event::Grab(square) => self.click(square)?,
            // A finger that only slides over a closed board has asked for nothing.
            Event::Aim(_) if !is_open => {}
            Event::Touch(square) if output.cursor.chosen.contains(square) => self.click(square)?,
            Event::Touch(square) | Event::Aim(square) => self.preview(square)?,
            Event::Typed(text) => self.typed(&text)?,
            Event::Show(moves) => self.show(moves),
            Event::Act(action) => self.act(action)?,
            Event::ReadBoard(square) => {
                // The position stays for as long as it is being read.
                if let Some(review) = self.scene.review_mut() {
                    review.pause();
                }
                output.messages.advise(Advice::Board(square));
            }
            Event::Set { key, value } => next = self.context.set(&key, &value)?,
            Event::PickGame(game) => next = Some(self.context.pick_game(game)?),
            Event::ShowLadder(game) => self.show_ladder(game),
            Event::Challenge(seat) => next = Some(self.context.challenge(self.ladder_game, seat)?),
            Event::Practise(game) => {
                next = Some(PuzzleScene::begin(Source::Practice(game), &mut self.context))
            }
            Event::PickLesson(lesson) => next = Some(LessonScene::begin(lesson, output, random)),
            Event::Rename(player, text) => self.context.rename(player, &text)?,
            Event::BringBack(index) => next = Some(matches::bring_back(index, store.profile_mut(), output)),
            Event::SwitchData(index) => next = Some(keeping::switch_data(index, store, output, *now)?),
            Event::Import(file) => next = Some(keeping::import(file, store, output, *now)?),
            Event::Link(fragment) => next = self.open_link(&fragment)?,
            Event::Query(query) => self.open_query(&query)?,
            Event::Revisit(bookmarks) => self.revisit(&bookmarks),
            Event::Invite(key) => next = Some(self.context.invite(key)?),
            Event::React(reaction) => self.context.react(reaction),
            Event::Join(name) if can_join => next = Some(self.context.join(&name, is_invited)?),
            Event::Introduce(name) | Event::Join(name) => self.context.introduce(&name, is_invited)?,
            Event::Relayed(relayed) => {
                let before = live.receive(relayed, store.profile_mut());
                self.follow(before, true);
            }
            Event::Copied => output.messages.note_copied(),
            Event::Solved(solution) => thinking.add_solution(solution),
            Event::Thought { ticket, answer } => thinking.receive(ticket, answer),
            Event::PauseOver(ticket) => thinking.end_pause(ticket),
            Event::Refresh => {}
        }
        self.enter(next);
        Ok(())
    }

    /// Does whatever the new state calls for, as far as the answers at hand allow.
    fn settle(&mut self) {
        loop {
            if let Some(next) = self.scene.play_mut().settle(&mut self.context) {
                self.scene = next;
            }
            self.give_hint();
            let due = self.scene.play().due(&self.context);
            let Context { store, thinking, output, .. } = &mut self.context;
            let Some(ready) = thinking.poll(due, store.profile().options.pace, &mut output.effects) else {
                break;
            };
            self.scene.play_mut().advance(ready, &mut self.context);
        }
        self.context.count_rounds();
        self.note_ending_shown();
        self.drop_outdated_share();
        let need = self.need();
        self.context.thinking.request(need, &mut self.context.output.effects);
    }

    /// Gives the hint that was asked for, once enough is known.
    fn give_hint(&mut self) {
        if self.messages().awaits_hint()
            && let Some((mv, explained)) =
                self.scene.play().hint(self.shown_round().position(), self.evaluations())
        {
            self.context.output.messages.give_hint(mv, explained);
            self.scene.play_mut().note_help(&mut self.context);
        }
    }

    /// The most pressing thing that is not known yet. A game is solved as soon as it is played, so that verdicts
    /// and statistics are ready. An engine is asked only for what will be shown.
    fn need(&self) -> Option<Need> {
        let (round, thinking, evaluations) = (self.listed_round(), self.thinking(), self.evaluations());
        let (history, persons_turn) = (round.history, Some(round.position().turn()) != self.distant_side());
        let is_asked = self.messages().awaits_hint() || self.coaching() && persons_turn;
        let is_played = !history.all().is_empty() || thinking.is_about_to_move();
        (thinking.need_for_move(history))
            .or_else(|| self.scene.play().need(&self.context, evaluations))
            .or_else(|| is_asked.then(|| Need::evaluation(history, round.shown(), evaluations))?)
            .or_else(|| is_played.then(|| Need::solution(history.game(), evaluations))?)
    }
}
