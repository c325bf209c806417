//! Reading a whole game, as people paste it and as other programs save it. Only the worker carries this.
//! `docs/formats.md` lists what is read.

mod plain;
mod playok;
mod psq;
pub mod sgf;

use super::{Cause, GameTree, MAX_BYTES, Opened, Remark, Unopened};
use crate::board::{Mark, Move, Place};
use crate::games::{Game, GameKind, Rule, is_blank};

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

/// The rule of five in a row that a record's own word for it means.
fn rule_called(name: &str) -> Option<Rule> {
    let words =
        [("caro", Rule::Caro), ("exact", Rule::Exact), ("standard", Rule::Exact), ("free", Rule::Free)];
    words.into_iter().find(|(word, _)| name.to_ascii_lowercase().contains(word)).map(|(_, rule)| rule)
}

/// Reads a game. Where nothing has named the rule, one that goes on past a line of six is exactly five.
fn read_as<T>(game: Game, is_named: bool, read: impl Fn(Game) -> Result<T, Unopened>) -> Result<T, Unopened> {
    read(game).or_else(|refusal| {
        let may_be_exact = !is_named && (game.kind(), game.rule()) == (GameKind::Five, Rule::Free);
        match may_be_exact.then(|| read(game.with_rule(Rule::Exact))) {
            Some(Ok(exact)) => Ok(exact),
            Some(Err(later)) if later.number > refusal.number => Err(later),
            _ => Err(refusal),
        }
    })
}

impl Expected {
    /// The game of a record of five in a row, and whether its rule is named.
    fn five(self, (columns, rows): (u32, u32), rule: Option<Rule>) -> Result<(Game, bool), Unopened> {
        let fits = |game: &Game| [columns, rows] == [game.rules().geometry.columns as u32; 2];
        let found = match self.is_named && self.game.kind() == GameKind::Five {
            true => Some(self.game).filter(fits).map(|game| (game, true)),
            false => Game::Five15
                .with_rule(rule.unwrap_or(Rule::Free))
                .sizes()
                .find(fits)
                .map(|game| (game, rule.is_some())),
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
