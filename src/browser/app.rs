//! The one owner of the session and the timers. It lasts as long as the page, so callbacks hold a
//! plain reference to it.

use super::callbacks::Timer;
use super::files::Files;
use super::render::Renderer;
use super::sharing::{Sharer, forget_link};
use super::sound::Speaker;
use super::{dom, storage};
use crate::prelude::*;
use crate::puzzle::Day;
use crate::session::{Effect, Event, Session};
use crate::solver::Search;
use crate::view::{View, sharing};
use core::cell::{Cell, RefCell};

/// The solver's steps in one task, sized to stay well under 50 ms on a slow phone.
const SLICE: usize = 200;

const DAY_MS: u64 = 86_400_000;

/// Timers stand still while a device sleeps, so the date is checked at every full minute.
const CLOCK_MS: u64 = 60_000;

pub struct App {
    session: RefCell<Session>,
    /// Rendering can fire events of its own, such as `change` when the focus moves. They wait here.
    inbox: RefCell<Vec<Event>>,
    renderer: RefCell<Renderer>,
    search: Cell<Option<Search>>,
    speaker: Speaker,
    sharer: Sharer,
    pub files: Files,
    pause: Timer,
    solver: Timer,
    clock: Timer,
}

impl App {
    pub fn start() -> &'static Self {
        let app = Box::leak(Box::new(Self {
            session: Session::new(Box::new(storage::Local::open()), super::random_seed()).into(),
            inbox: Default::default(),
            renderer: Default::default(),
            search: Default::default(),
            speaker: Default::default(),
            sharer: Default::default(),
            files: Default::default(),
            pause: Default::default(),
            solver: Default::default(),
            clock: Default::default(),
        }));
        app.tick();
        app
    }

    /// Hands an event to the session, and brings the page up to date before it returns.
    pub fn send(&'static self, event: Event) {
        self.inbox.borrow_mut().push(event);
        // If the session is busy further up the stack, that call takes the event next.
        let Ok(mut session) = self.session.try_borrow_mut() else { return };
        while !self.inbox.borrow().is_empty() {
            let event = self.inbox.borrow_mut().remove(0);
            let effects = session.update(event, Day((local_ms() / DAY_MS) as u32));
            self.renderer.borrow_mut().render(View::of(&session));
            for effect in effects {
                self.perform(effect, &session);
            }
        }
    }

    /// Makes the next view write an element again, since the user has changed it.
    pub fn distrust(&self, id: &str) {
        if let Ok(mut renderer) = self.renderer.try_borrow_mut() {
            renderer.distrust(id);
        }
    }

    fn perform(&'static self, effect: Effect, session: &Session) {
        match effect {
            Effect::Solve(game) => self.solver.set(0, Box::new(move |_| self.solve_later(Search::new(game)))),
            Effect::Pause { ticket, ms } => {
                self.pause.set(ms, Box::new(move |_| self.send(Event::PauseOver(ticket))))
            }
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::ClearEntry => dom::input("move").set_value(""),
            Effect::ShareLink(fragment) => self.share(&sharing::link_message(session), Some(&fragment)),
            Effect::ShareDaily => self.share(&sharing::daily_result(session), None),
            Effect::ForgetLink => forget_link(),
            Effect::Download { name, text } => self.files.download(&name, &text),
        }
    }

    fn share(&'static self, message: &str, fragment: Option<&str>) {
        self.sharer.share(message, fragment, |_| self.send(Event::Copied));
    }

    fn solve_later(&'static self, search: Search) {
        self.search.set(Some(search));
        self.solver.set(0, Box::new(|_| self.solve_slice()));
    }

    fn solve_slice(&'static self) {
        let Some(mut search) = self.search.take() else { return };
        if search.advance(SLICE) {
            self.send(Event::Solved(search.finish()))
        } else {
            self.solve_later(search)
        }
    }

    fn tick(&'static self) {
        self.send(Event::Refresh);
        self.clock.set((CLOCK_MS - local_ms() % CLOCK_MS) as u32, Box::new(|_| self.tick()));
    }
}

/// Milliseconds since 1970 by the local calendar.
fn local_ms() -> u64 {
    let now = js_sys::Date::new_0();
    (now.get_time() - now.get_timezone_offset() * 60_000.0) as u64
}
