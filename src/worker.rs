//! The exports of the worker's two modules, each of which has one engine. `www/on-demand/engine/worker.js` calls them.

use crate::board::Mark;
use crate::games::{Effort, Evaluation, NewEngine, proving, wire};
use crate::named::Named;
use crate::study::{GameTree, Opened, formats};
use crate::{Error, Level, Position, Solver};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

pub use crate::games::{new_grid_engine, new_ultimate_engine};

thread_local! {
    static ENGINE: Cell<NewEngine> = const { Cell::new(|_| None) };
    static SOLVER: RefCell<Solver> = const { RefCell::new(Solver::new()) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_ms() -> f64;
}

/// Names the module's engine. A panic logs its cause and goes on to trap, and the page then replaces the worker.
pub fn start(engine: NewEngine) {
    ENGINE.set(engine);
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// The written move that `level` plays in a match.
#[wasm_bindgen]
pub fn reply(game: &str, moves: &str, level: &str, seed: u64) -> Result<String, JsError> {
    let (position, level) = (Position::from_moves(game.parse()?, moves)?, level.parse()?);
    Ok(SOLVER.with_borrow_mut(|solver| solver.search(&position, level, seed, ENGINE.get()))?.0.to_string())
}

/// What the moves are worth, as `games::wire` writes it.
#[wasm_bindgen]
pub fn evaluate(game: &str, moves: &str, effort: u8) -> Result<Vec<u8>, JsError> {
    let position = Position::from_moves(game.parse()?, moves)?;
    let evaluation = SOLVER.with_borrow_mut(|solver| {
        Some(solver.engine(&position, ENGINE.get())?.evaluate(&position.0, Effort(effort)))
    });
    Ok(wire::encode(&position.0, &evaluation.unwrap_or_default()))
}

/// The best move in a puzzle where `winner` has so many moves left, as `games::wire` writes it.
#[wasm_bindgen]
pub fn prove(game: &str, moves: &str, winner: &str, turns: u8) -> Result<Vec<u8>, JsError> {
    let position = Position::from_moves(game.parse()?, moves)?;
    let best = SOLVER.with_borrow_mut(|solver| {
        proving::best_move(
            solver.engine(&position, ENGINE.get())?,
            &position.0,
            Mark::from_id(winner)?,
            turns,
        )
    });
    Ok(wire::encode(&position.0, &Evaluation { moves: Vec::from_iter(best), ..Evaluation::default() }))
}

/// `[nodes, line…]` after `moves`: the move of `level`, or the strongest one found in `ms` if that is given, and
/// the play that is expected after it.
#[wasm_bindgen]
pub fn think(
    game: &JsValue,
    moves: &JsValue,
    seed: u64,
    level: &JsValue,
    ms: Option<f64>,
) -> Result<Vec<JsValue>, JsError> {
    let position = Position::from_moves(text(game, "game")?.parse()?, &text(moves, "moves")?)?;
    let level = if ms.is_some() { Level::Perfect } else { text(level, "level")?.parse()? };
    let (line, nodes) =
        SOLVER.with_borrow_mut(|solver| match ms.zip(solver.engine(&position, ENGINE.get())) {
            Some((ms, engine)) => {
                let end = now_ms() + ms;
                let (choice, line) =
                    engine.strongest(&position.0, &mut || now_ms() >= end).ok_or(Error::GameOver)?;
                Ok((line, choice.nodes))
            }
            _ => solver
                .search(&position, level, seed, ENGINE.get())
                .map(|(mv, nodes)| (solver.line(&position, (mv.mv, nodes), ENGINE.get()), nodes)),
        })?;
    let written = line.into_iter().map(|mv| position.0.geometry().write(mv).into());
    Ok([(nodes as f64).into()].into_iter().chain(written).collect())
}

/// The game in `text`, or why it does not open, as `Opened` writes it. `game` has been named, or is on the board.
pub fn read_record(game: &str, text: &str, is_named: bool, starter: &str) -> Option<String> {
    let expected =
        formats::Expected { game: Named::from_id(game)?, starter: Mark::from_id(starter)?, is_named };
    Some(Opened::encode(&formats::read(text, expected)))
}

/// A written `GameTree` as SGF.
pub fn write_record(tree: &str) -> Option<String> {
    Some(formats::sgf::write(&GameTree::read(tree)?))
}

/// Arguments are checked here because wasm-bindgen trusts that a string is one.
fn text(argument: &JsValue, name: &str) -> Result<String, JsError> {
    argument.as_string().ok_or_else(|| JsError::new(&format!("The {name} must be a string.")))
}
