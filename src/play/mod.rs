//! Rounds, matches, settings and statistics: everything that a player keeps.

mod line;
mod matches;
pub mod merge;
mod names;
mod options;
mod profile;
mod round;
mod score;
mod settings;
mod shelf;
mod statistics;
mod table;

pub use line::{Line, MAX_MOVES, Step};
pub use matches::Match;
pub use names::{BadName, Names, name};
pub use options::{Options, Pace, Switch};
pub use profile::Profile;
pub use round::{Offer, Round, RoundId};
pub use score::Score;
pub use settings::{Length, Next, Placement, Player, Seat, Settings, Start};
pub use shelf::{MAX_KEPT, Shelf};
pub use statistics::{Receipt, Row, Statistics, Streak, Tally};
pub use table::{Click, Lens, Table};
