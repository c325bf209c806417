//! The only user of `web-sys`: it turns the page's events into the session's, carries out effects,
//! and renders each view.

mod app;
mod callbacks;
mod dom;
mod drag;
mod exports;
mod files;
mod focus;
mod input;
mod keys;
mod move_list;
mod render;
mod sharing;
mod sound;
mod storage;

/// Starts the game on the page.
pub fn start() {
    input::listen(app::App::start());
}

/// A seed from the browser's source of randomness, or from the clock if that fails.
fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::new_0().get_time() as u64)
}
