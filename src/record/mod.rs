//! Saves, links and backups: versioned text, checked by replaying its moves. `docs/formats.md`
//! describes the formats.
//!
//! `save` and `link` find the version, and hand over to its folder. Only the latest is written. `v2` also reads
//! version 3, and has the layout of every later link.

pub mod backup;
mod escape;
mod invitation;
mod last_import;
pub mod lines;
pub mod link;
mod older_save;
mod profile_store;
pub mod save;
mod store;
mod v1;
mod v2;
mod v4;

pub use escape::{read_name, write_name};
pub use invitation::Invitation;
pub use profile_store::{ArchiveReply, ArchiveRequest, Imported, ProfileStore, Trouble};
#[cfg(any(page, feature = "prerender"))]
pub use store::Nowhere;
pub use store::{Slot, Store};
pub use v2::read_match as read_older_round;
pub use v4::{read_round, write_round};

use crate::board::{Geometry, Mark};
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

/// The latest version of saves, links and invitations.
const LATEST: u32 = 4;

/// How a round is closed, from version 2 on.
const ENDINGS: [(&str, Step); 3] =
    [("xresigns", Step::Resign(Mark::X)), ("oresigns", Step::Resign(Mark::O)), ("draw", Step::AgreeDraw)];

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

fn written_step(step: Step, geometry: Geometry) -> String {
    match step {
        Step::Move(mv) => geometry.write(mv),
        _ => ENDINGS.iter().find(|ending| ending.1 == step).map_or("", |ending| ending.0).to_owned(),
    }
}
