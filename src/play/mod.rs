//! Everything that a player keeps: the rounds, what follows from them, and the settings.

mod history;
mod ids;
mod matches;
mod move_tree;
mod names;
mod preferences;
mod profile;
mod rating;
mod register;
mod result;
mod round;
mod rounds;
mod score;
mod settings;
mod shown_round;
mod sorted;
mod statistics;
mod unfinished;

pub use crate::study::MAX_MOVES;
pub use history::{MoveHistory, Step};
pub use ids::{MatchId, RoundId, RoundKey};
pub use move_tree::{MoveTree, Offer};
pub use names::{BadName, Names, name, typed_name, without_controls};
pub use preferences::{Options, Pace, Preferences, Switch};
pub use profile::Profile;
pub use rating::{Rating, RatingChange, level_rating};
pub use register::Register;
pub use result::{Moment, RoundResult, Status};
pub use round::Round;
pub use rounds::{RoundMap, Rounds};
pub use score::Score;
pub use settings::{Length, Next, Placement, Player, Seat, Settings, Start};
pub use shown_round::{Click, Cursor, ShownRound};
pub use sorted::sorted;
pub use statistics::{Statistics, StatisticsRow, Streak, Tally, Totals};
