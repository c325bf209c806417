//! Native tests. `src/lib.rs` includes this folder, so that they can reach what is not public.

mod by_message;
mod catalog;
mod coach;
mod controls;
mod endings;
mod engine;
mod facts;
mod finish_line;
mod first_release;
mod formats;
mod imports;
mod invariants;
mod journeys;
mod keeping;
mod lessons;
mod links;
mod matches;
mod merging;
mod names;
mod opponents;
mod random_events;
mod solver;
mod statistics;
mod support;
mod tab;
mod ultimate;
