//! The entry point that Trunk builds into the page.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn main() {
    tictactoe::start();
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn main() {
    eprintln!("The game runs in a browser: start it with scripts/serve.");
    eprintln!("To play in the terminal: cargo run --example play");
}

/// Three kilobytes lighter to download than the default allocator.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
