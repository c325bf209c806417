//! Saves, links and backups: versioned text, checked by replaying its moves. `docs/formats.md`
//! describes the formats.
//!
//! `save` and `link` find the version, and hand over to its folder. A released version's reader is
//! frozen. `v2` also reads and writes version 3.

pub mod backup;
mod escape;
mod invitation;
mod lineage;
pub mod lines;
pub mod link;
mod long_matches;
mod profile_store;
mod replaced;
pub mod save;
mod store;
mod v1;
mod v2;

pub use invitation::Invitation;
#[cfg(test)]
pub use lineage::{Lineage, Reconciliation};
pub use profile_store::{ProfileStore, Trouble};
#[cfg(any(page, feature = "prerender"))]
pub use store::Nowhere;
pub use store::{Slot, Store};
pub use v2::{read_match, read_name, write_match, write_name};

use crate::board::Mark;
use crate::games::Game;
use crate::play::{Length, MAX_MOVES, MoveHistory, Next, Placement, Seat, Settings, Start, Step};

/// What a record means by leaving a setting out. It is frozen, whatever a first visit's settings become.
pub const UNSTATED: Settings = Settings {
    game: Game::Classic,
    seats: [Seat::Friend; 2],
    placement: Placement::Auto,
    mark: Mark::X,
    start: Start::Default,
    next: Next::Loser,
    length: Length::Open,
};

/// The latest version of saves, links and invitations. Version 3 is version 2 with more games, levels and lines.
const LATEST: u32 = 3;

/// Stands between two records in one slot. No record contains a form feed, since names are escaped.
const BETWEEN_RECORDS: &str = "\x0c";

/// The lowest version that can name a game. A record has the lowest that holds it, so that an earlier release
/// reads all that it can.
fn version_for(game: Game) -> u32 {
    use Game::*;
    let in_version_2 = [Classic, KitKatToe, KitKatToeThree, Misere, Vanishing, Morris, Ultimate];
    if in_version_2.contains(&game) { 2 } else { 3 }
}

/// Why a save, link or backup cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    /// It could not be read, or has been saved in an encoding that loses characters.
    NotText,
    /// It is something else altogether.
    Foreign,
    Newer,
    CutShort,
    /// Its checksum does not fit.
    Altered,
    /// This line of a save makes no sense.
    Garbled(usize),
    /// The move with this number is illegal.
    Move(usize),
    TooManyMoves,
}

/// Plays the step that `word` names: a written move, or one of a format's `endings`.
fn replay(history: &mut MoveHistory, word: &str, endings: &[(&str, Step)]) -> Result<(), Fault> {
    let number = history.steps().len() + 1;
    let step = match endings.iter().find(|ending| ending.0 == word) {
        _ if history.is_over() => return Err(Fault::Move(number)),
        Some(&(_, step)) => step,
        None if number > MAX_MOVES => return Err(Fault::TooManyMoves),
        None => Step::Move(history.position().parse(word).ok_or(Fault::Move(number))?),
    };
    history.push(step);
    Ok(())
}
