//! Native tests. `src/lib.rs` includes this folder, so that they can reach what is not public.

mod catalog;
mod coach;
mod engine;
mod facts;
mod invariants;
mod lessons;
mod live;
mod opponents;
mod solver;
mod support;
mod tab;
mod ultimate;
