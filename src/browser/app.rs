//! The one owner of the session, the listeners and the timers.

use super::render::Renderer;
use super::sharing::{Sharer, forget_link};
use super::sound::Speaker;
use super::{dom, files, input, storage};
use crate::puzzle::Day;
use crate::session::{Effect, Event, Session};
use crate::solver::Search;
use crate::view::{View, sharing};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::cell::RefCell;

/// The solver's steps in one task, sized to stay well under 50 ms on a slow phone.
const SLICE: usize = 400;

const DAY_MS: f64 = 86_400_000.0;

/// Timers stand still while a device sleeps, so the date is checked at least this often.
const CLOCK_MS: f64 = 60_000.0;

struct App {
    session: Session,
    renderer: Renderer,
    speaker: Speaker,
    sharer: Sharer,
    /// Dropping or replacing a timer cancels it.
    pause: Option<Timeout>,
    solver: Option<Timeout>,
    clock: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    /// Rendering can fire events of its own, such as `change` when the focus moves. They wait here.
    static INBOX: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

/// Starts the game on the page.
pub fn start() {
    APP.set(Some(App {
        session: Session::new(Box::new(storage::Local::open()), super::random_seed()),
        renderer: Renderer::default(),
        speaker: Speaker::default(),
        sharer: Sharer::default(),
        pause: None,
        solver: None,
        clock: None,
        _listeners: input::listen(),
    }));
    tick();
    input::open_link();
}

/// Hands an event to the session, and brings the page up to date before it returns.
pub fn send(event: Event) {
    INBOX.with_borrow_mut(|inbox| inbox.push(event));
    with_app(|app| {
        while let Some(event) = INBOX.with_borrow_mut(|inbox| (!inbox.is_empty()).then(|| inbox.remove(0))) {
            app.handle(event);
        }
    });
}

/// Makes the next view write an element again, since the user has changed it.
pub fn distrust(id: &str) {
    with_app(|app| app.renderer.distrust(id));
}

/// Does nothing while the app is busy further up the stack.
fn with_app(act: impl FnOnce(&mut App)) {
    APP.with(|app| {
        if let Ok(mut app) = app.try_borrow_mut()
            && let Some(app) = app.as_mut()
        {
            act(app);
        }
    });
}

impl App {
    fn handle(&mut self, event: Event) {
        let effects = self.session.update(event, Day((local_ms() / DAY_MS) as u32));
        self.renderer.render(View::of(&self.session));
        for effect in effects {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Solve(game) => self.solver = Some(later(0, move || solve(Search::new(game)))),
            Effect::Pause { ticket, ms } => {
                self.pause = Some(later(ms, move || send(Event::PauseOver(ticket))))
            }
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::ClearEntry => dom::input("move").set_value(""),
            Effect::ShareLink(fragment) => self.sharer.link(&sharing::link_message(&self.session), &fragment),
            Effect::ShareDaily => self.sharer.result(&sharing::daily_result(&self.session)),
            Effect::ForgetLink => forget_link(),
            Effect::Download { name, text } => files::download(&name, &text),
        }
    }
}

fn later(ms: u32, task: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(ms, Box::new(task) as Box<dyn FnOnce()>)
}

fn solve(mut search: Search) {
    if search.advance(SLICE) {
        send(Event::Solved(search.finish()));
    } else {
        with_app(|app| app.solver = Some(later(0, move || solve(search))));
    }
}

/// Refreshes the page now, and again at midnight.
fn tick() {
    send(Event::Refresh);
    let now = local_ms();
    let to_midnight = ((now / DAY_MS).floor() + 1.0) * DAY_MS - now;
    with_app(|app| app.clock = Some(later(to_midnight.min(CLOCK_MS) as u32 + 1, tick)));
}

/// Milliseconds since 1970 by the local calendar.
fn local_ms() -> f64 {
    let now = js_sys::Date::new_0();
    now.get_time() - now.get_timezone_offset() * 60_000.0
}
