//! Runs the solver between the page's tasks, and puts questions to the engine's worker.

use super::{dom, loader};
use crate::games::{Game, Retrograde, Solution};
use crate::named::Named;
use crate::prelude::*;
use crate::session::{Answer, Question, Task};
use core::cell::{Cell, OnceCell};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, MessagePort};

/// The solver's steps in one task, sized to stay well under 50 ms on a slow phone.
const SLICE: usize = 100;

/// It yields by posting a message to itself, since a hidden tab slows timers to one a second.
#[derive(Default)]
pub struct SlicedSolver {
    search: Cell<Option<Retrograde>>,
    port: OnceCell<MessagePort>,
}

impl SlicedSolver {
    /// Drops any search that is under way. `done` must be the same with every call.
    pub fn solve(&'static self, game: Game, done: impl Fn(Solution) + 'static) {
        self.port.get_or_init(|| {
            let channel = MessageChannel::new().unwrap_throw();
            let listener = Closure::<dyn Fn()>::new(move || self.advance(&done)).into_js_value();
            channel
                .port1()
                .add_event_listener_with_callback("message", listener.unchecked_ref())
                .unwrap_throw();
            channel.port1().start();
            channel.port2()
        });
        self.go_on_later(Retrograde::new(game));
    }

    fn advance(&self, done: &dyn Fn(Solution)) {
        let Some(mut search) = self.search.take() else { return };
        if search.advance(SLICE) { done(search.finish()) } else { self.go_on_later(search) }
    }

    fn go_on_later(&self, search: Retrograde) {
        if let (None, Some(port)) = (self.search.replace(Some(search)), self.port.get()) {
            port.post_message(&JsValue::NULL).unwrap_throw();
        }
    }
}

/// The exports that this calls are in `src/worker.rs`.
pub fn ask_engine(question: Question, answered: impl FnOnce(Option<Answer>) + 'static) {
    let (game, moves) = (question.position.game().id().into(), question.moves.into());
    let ask = |name, arguments| loader::ask_engine(name, &arguments, question.task.is_long());
    let promise = match question.task {
        Task::Choose { level, seed } => {
            ask("reply", Array::of4(&game, &moves, &level.id().into(), &seed.into()))
        }
        Task::Evaluate(effort) => ask("evaluate", Array::of3(&game, &moves, &effort.0.into())),
        Task::Prove { winner, turns } => {
            ask("prove", Array::of4(&game, &moves, &winner.id().into(), &turns.into()))
        }
        Task::ReadRecord { is_named } => ask(
            "read_record",
            Array::of4(&game, &moves, &is_named.into(), &question.position.turn().id().into()),
        ),
        Task::WriteRecord => ask("write_record", Array::of1(&moves)),
        Task::FetchPuzzles => {
            loader::fetch_text(&format!("on-demand/puzzles/{}.txt", question.position.game()))
        }
        Task::FetchOpenings => {
            loader::fetch_text(&format!("on-demand/openings/{}.txt", question.position.game()))
        }
    };
    dom::when_settled(promise, move |result| {
        let evaluation = |bytes: &JsValue| Answer::Evaluation(Uint8Array::new(bytes).to_vec());
        answered(result.ok().map(|value| value.as_string().map_or_else(|| evaluation(&value), Answer::Text)));
    });
}
