//! The module's exports. They have a solver of their own, and never touch the match on the page.

use crate::named::Named;
use crate::prelude::*;
use crate::{Position, Solver, Verdict};
use js_sys::{Array, Object, Reflect};
use spin::Mutex;
use wasm_bindgen::prelude::*;

static SOLVER: Mutex<Solver> = Mutex::new(Solver::new());

/// The worth of the position after `moves`, and of each legal move in it.
#[wasm_bindgen(skip_jsdoc)]
pub fn analyse(game: &JsValue, moves: &JsValue) -> Result<JsValue, JsError> {
    let position = position(game, moves)?;
    let analysis = SOLVER.lock().analyse(&position)?;
    let moves = Array::new();
    for (mv, verdict) in analysis.moves() {
        moves.push(&judged("move", mv.to_string().into(), verdict));
    }
    let result = judged("over", position.turn().is_none().into(), analysis.verdict());
    set(&result, "moves", moves.into());
    Ok(result)
}

/// The move that `level` plays after `moves`.
#[wasm_bindgen(skip_jsdoc)]
pub fn choose(game: &JsValue, moves: &JsValue, level: &JsValue) -> Result<JsValue, JsError> {
    let position = position(game, moves)?;
    let level = text(level, "level")?.parse()?;
    let mv = SOLVER.lock().choose(&position, level, super::random_seed())?;
    Ok(mv.to_string().into())
}

fn position(game: &JsValue, moves: &JsValue) -> Result<Position, JsError> {
    Ok(Position::from_moves(text(game, "game")?.parse()?, &text(moves, "moves")?)?)
}

/// Arguments are checked here because wasm-bindgen trusts that a string is one.
fn text(argument: &JsValue, name: &str) -> Result<String, JsError> {
    argument.as_string().ok_or_else(|| JsError::new(&format!("The {name} must be a string.")))
}

/// An object with one field of its own, then the verdict's.
fn judged(key: &str, value: JsValue, verdict: &Verdict) -> JsValue {
    let object = Object::new().into();
    set(&object, key, value);
    set(&object, "outcome", verdict.outcome().id().into());
    set(&object, "plies", verdict.plies().map_or(JsValue::NULL, JsValue::from));
    object
}

fn set(object: &JsValue, key: &str, value: JsValue) {
    let _ = Reflect::set(object, &key.into(), &value);
}
