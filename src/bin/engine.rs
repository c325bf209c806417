//! The program that Trunk builds into the engine's worker. `www/on-demand/engine/worker.js` calls its exports.

#[cfg(target_arch = "wasm32")]
mod worker {
    use js_sys::{Object, Reflect};
    use std::cell::RefCell;
    use tictactoe::{Level, Position, Solver};
    use wasm_bindgen::prelude::*;

    thread_local! {
        static SOLVER: RefCell<Solver> = const { RefCell::new(Solver::new()) };
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = console, js_name = error)]
        pub fn log_error(message: &str);
    }

    /// `{ move, nodes }` after `moves`: the move of `level`, or the strongest one if `ms` is given instead.
    #[wasm_bindgen]
    pub fn think(
        game: &JsValue,
        moves: &JsValue,
        level: &JsValue,
        ms: Option<f64>,
    ) -> Result<Object, JsValue> {
        let mv = choose(game, moves, level, ms)?;
        let answer = Object::new();
        Reflect::set(&answer, &"move".into(), &mv.into())?;
        // A solved game is looked up, not searched.
        Reflect::set(&answer, &"nodes".into(), &0.into())?;
        Ok(answer)
    }

    fn choose(game: &JsValue, moves: &JsValue, level: &JsValue, ms: Option<f64>) -> Result<String, JsError> {
        let position = Position::from_moves(text(game, "game")?.parse()?, &text(moves, "moves")?)?;
        let level = if ms.is_some() { Level::Perfect } else { text(level, "level")?.parse()? };
        let seed = getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64);
        Ok(SOLVER.with_borrow_mut(|solver| solver.choose(&position, level, seed))?.to_string())
    }

    /// Arguments are checked here because wasm-bindgen trusts that a string is one.
    fn text(argument: &JsValue, name: &str) -> Result<String, JsError> {
        argument.as_string().ok_or_else(|| JsError::new(&format!("The {name} must be a string.")))
    }
}

fn main() {
    // A panic goes on to trap, and the page then replaces the worker.
    #[cfg(target_arch = "wasm32")]
    std::panic::set_hook(Box::new(|panic| worker::log_error(&panic.to_string())));
}
