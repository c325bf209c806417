//! The computer's first replies, which a page looks up until the game runs. `www/loader/early-play.js` reads them.

use crate::games::Position;
use crate::opponent;
use crate::site::Page;
use serde_json::{Map, Value};

/// A tree of objects, whose keys are in turn the person's moves and the replies that the Machine likes equally. A page has
/// none where the board or the turn is not certain.
pub fn of(page: Page) -> Option<Value> {
    let game = page.game();
    let turns = match page {
        _ if page == Page::Daily || game.match_defaults().toss => return None,
        Page::TwoPlayers => 0,
        _ if game.rules().is_solvable => 2,
        _ => 1,
    };
    Some(tree(&Position::new(game, crate::Mark::X), 2 * turns))
}

fn tree(position: &Position, plies: u32) -> Value {
    let moves = match plies {
        0 => Vec::new(),
        _ if plies.is_multiple_of(2) => position.moves(),
        _ => opponent::machine_moves(position),
    };
    let branch = |mv| (position.geometry().write(mv), tree(&position.after(mv), plies - 1));
    moves.into_iter().map(branch).collect::<Map<_, _>>().into()
}
