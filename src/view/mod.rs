//! What the page should show, as plain data in no language.

mod about;
mod advice;
mod analysis;
mod board;
mod buttons;
mod cell;
mod connection;
mod drawing;
mod facts;
mod frame;
mod friends;
mod game_cards;
mod hints;
pub mod invitation;
mod ladder;
mod learning;
mod lessons;
mod live;
mod moves;
mod my_games;
mod narration;
mod notes;
mod opening;
mod players;
mod prompts;
mod puzzles;
mod reading_out;
mod refusals;
mod review;
mod round_row;
mod seating;
pub mod sharing;
mod statistics;
mod status;
mod status_text;
mod svg;
mod tools;

pub use board::Board;
pub use cell::CellView;
pub use facts::{Content, Facts, Item};
pub use moves::MoveList;
#[cfg(page)]
pub use moves::{MoveGrade, Placing};
pub use my_games::RoundList;
#[cfg(page)]
pub use my_games::{ListEdition, Listed};
#[cfg(any(page, feature = "prerender"))]
pub use {board::GroupView, facts::Fact};
#[cfg(test)]
pub use {
    drawing::Drawing,
    hints::{hint, wrong_move},
    narration::motive,
    players::Sides,
    review::told,
};

use crate::session::Session;
use crate::site::Site;

pub struct View<'a> {
    pub board: Board,
    /// Its entries are worked out on demand, so that a move costs the same however long the list is.
    pub moves: MoveList<'a>,
    /// All else.
    pub facts: Facts,
}

impl<'a> View<'a> {
    pub fn of(session: &'a Session, site: Site) -> Self {
        let mut facts = Facts::default();
        let board = Board::of(session, &mut facts);
        for describe in [
            ladder::describe,
            frame::describe,
            opening::describe,
            players::describe,
            seating::describe,
            status::describe,
            refusals::describe,
            advice::describe,
            analysis::describe,
            buttons::describe,
            notes::describe,
            puzzles::describe,
            lessons::describe,
            live::describe,
            connection::describe,
            invitation::describe,
            game_cards::describe,
            statistics::describe,
            my_games::describe,
        ] {
            describe(session, &mut facts);
        }
        let waiting = friends::waiting_elsewhere(session);
        friends::describe(session, waiting, &mut facts);
        about::describe(session, site.page(), waiting, &mut facts);
        sharing::describe(session, site, &mut facts);
        Self { board, moves: MoveList::of(session), facts }
    }
}
