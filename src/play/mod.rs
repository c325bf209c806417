//! Rounds, matches, settings and statistics: everything that a player keeps.

mod history;
mod kept_matches;
mod matches;
pub mod merge;
mod names;
mod options;
mod profile;
mod rating;
mod round;
mod score;
mod settings;
mod shown_round;
mod statistics;

pub use history::{MAX_MOVES, MoveHistory, Step};
pub use kept_matches::{MAX_KEPT, Matches};
pub use matches::{Match, Opening};
pub use names::{BadName, Names, name, typed_name, without_controls};
pub use options::{Options, Pace, Switch};
pub use profile::Profile;
pub use rating::{Rating, VALUES_KEPT, level_rating};
pub use round::{Offer, Round, RoundId};
pub use score::Score;
pub use settings::{Length, Next, Placement, Player, Seat, Settings, Start};
pub use shown_round::{Click, Cursor, ShownRound};
pub use statistics::{CountedRound, Statistics, StatisticsRow, Streak, Tally};
