//! The program that Trunk builds into the page.

#[cfg(page)]
mod page {
    use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
    use wasm_bindgen::prelude::*;

    /// Smaller than the standard allocator.
    #[global_allocator]
    static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

    #[wasm_bindgen]
    extern "C" {
        /// Logs the cause, and tells the player that a reload brings the game back. See `www/loader.js`.
        #[wasm_bindgen(js_namespace = ticTacToe, js_name = reportCrash)]
        fn report_crash(cause: &str);
    }

    pub fn run() {
        std::panic::set_hook(Box::new(|panic| report_crash(&panic.to_string())));
        tictactoe::start();
    }
}

#[cfg(page)]
fn main() {
    page::run();
}

#[cfg(not(page))]
fn main() {
    eprintln!("The game runs in a browser: start it with scripts/serve.");
    eprintln!("To play in the terminal: cargo run --example play");
}
