//! Native tests. `src/lib.rs` includes this folder, so that they can reach what is not public.

mod coach;
mod coaching;
mod facts;
mod formats;
mod invariants;
mod keeping;
mod links;
mod matches;
mod opponents;
mod puzzles;
mod random_events;
mod reading;
mod solver;
mod statistics;
mod support;
mod tab;
