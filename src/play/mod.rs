//! Rounds, matches, settings and statistics: everything that a player keeps.

mod matches;
mod profile;
mod round;
mod settings;
mod shelf;
mod statistics;
mod table;

pub use matches::{Match, Player, RoundId, Score};
pub use profile::Profile;
pub use round::{MAX_MOVES, Round, Step};
pub use settings::{BadName, Opponent, Options, Pace, Placement, Settings, Start, Switch, name};
pub use shelf::{Arrival, MAX_KEPT, Shelf};
pub use statistics::{MAX_RECEIPTS, Receipt, Row, Statistics, Streak, Tally};
pub use table::Table;
