//! The program that Trunk builds into the page.

#![cfg_attr(all(target_arch = "wasm32", feature = "page", not(test)), no_std, no_main)]

/// What the page needs in place of `std`.
#[cfg(all(target_arch = "wasm32", feature = "page", not(test)))]
mod page {
    use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
    use wasm_bindgen::prelude::*;

    #[global_allocator]
    static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

    /// Only a debug build carries panic messages.
    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo) -> ! {
        extern crate alloc;
        if cfg!(debug_assertions) {
            wasm_bindgen::throw_str(&alloc::format!("{info}"));
        }
        core::arch::wasm32::unreachable()
    }

    #[wasm_bindgen(start, private)]
    fn start() {
        tictactoe::start();
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "page", not(test))))]
fn main() {
    eprintln!("The game runs in a browser: start it with scripts/serve.");
    eprintln!("To play in the terminal: cargo run --example play");
}
