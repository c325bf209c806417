//! What the page should show, as plain data, and all of its wording.

mod advice;
mod board;
mod controls;
mod facts;
mod moves;
mod records;
pub mod refusals;
mod report;
mod review;
pub mod sharing;
mod status;
mod words;

pub use facts::{Content, Fact, Facts};
pub use moves::MoveList;

use crate::session::Session;

pub struct View<'a> {
    pub facts: Facts,
    /// Apart from the facts, so that a move costs the same however long the list is.
    pub moves: MoveList<'a>,
}

impl<'a> View<'a> {
    pub fn of(session: &'a Session) -> Self {
        let mut facts = Facts::default();
        board::describe(session, &mut facts);
        status::describe(session, &mut facts);
        refusals::describe(session, &mut facts);
        advice::describe(session, &mut facts);
        controls::describe(session, &mut facts);
        records::describe(session, &mut facts);
        Self { facts, moves: MoveList::of(session) }
    }
}
