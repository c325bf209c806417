//! The program that Trunk builds into the engine's worker. Its exports are in `src/worker.rs`.

fn main() {
    #[cfg(worker)]
    tictactoe::report_panics();
}
