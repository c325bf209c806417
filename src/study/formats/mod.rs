//! Reading a whole game, as people paste it and as other programs save it. Only the worker carries this.
//! `docs/formats.md` lists what is read.

mod plain;
mod playok;
mod psq;
pub mod sgf;

use super::{Cause, GameTree, MAX_BYTES, Opened, Remark, Unopened};
use crate::board::{Mark, Move, Place};
use crate::games::{Game, is_blank};

/// A refusal quotes at most so many characters.
const QUOTED: usize = 24;

/// What is known of the game besides the text.
#[derive(Clone, Copy)]
pub struct Expected {
    /// Plain moves are read as this game, with this side first.
    pub game: Game,
    pub starter: Mark,
    /// An address has named the game, so it stands.
    pub is_named: bool,
}

impl Expected {
    /// The game of a record of five in a row.
    fn five(self, columns: u32, rows: u32) -> Result<Game, Unopened> {
        let fits = |game: &Game| [columns, rows] == [game.rules().geometry.columns as u32; 2];
        let found = match self.is_named && self.game.rules().geometry.is_large() {
            true => Some(self.game).filter(fits),
            false => Game::Five15.sizes().find(fits),
        };
        found.ok_or_else(|| refusal(Cause::Size, 0, &format!("{columns} × {rows}")))
    }
}

pub fn read(text: &str, expected: Expected) -> Result<Opened, Unopened> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = text.trim_matches(is_blank);
    let found = sgf::read(text, expected)
        .or_else(|| playok::read(text, expected))
        .or_else(|| psq::read(text, expected));
    found.unwrap_or_else(|| Ok(Opened { tree: plain::read(text, expected)?, remark: Remark::None }))
}

fn refusal(cause: Cause, number: usize, text: &str) -> Unopened {
    // A file of another kind has nothing worth quoting.
    if text.chars().take(QUOTED).any(|c| c == char::REPLACEMENT_CHARACTER || c == '\0') && number == 0 {
        return Cause::NoMoves.into();
    }
    let words: Vec<_> = text.split_whitespace().take(QUOTED).collect();
    Unopened { cause, number: number as u32, quote: words.join(" ").chars().take(QUOTED).collect() }
}

/// Adds a move after `node`, if the text `written` has named one and that is legal there.
fn add(tree: &mut GameTree, node: usize, mv: Option<Move>, written: &str) -> Result<usize, Unopened> {
    let at = &tree.nodes()[node];
    let legal = mv.filter(|&mv| at.position.check(mv).is_ok());
    let mv = legal.ok_or_else(|| refusal(Cause::Illegal, at.ply + 1, written))?;
    tree.add(node, mv).ok_or(Cause::TooManyMoves.into())
}

fn placement(tree: &GameTree, place: Place) -> Option<Move> {
    tree.start().geometry().at(place).map(Move::Place)
}
