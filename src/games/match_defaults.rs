//! How a match of a game is run, and how the page lists it.

use super::Game;
use super::table::{LISTED, Pieces};
use crate::named::Named;

pub struct MatchDefaults {
    /// A coin decides who starts, unless the players do.
    pub toss: bool,
    /// The variant that the "three at once" setting plays instead.
    pub at_once: Option<Game>,
    pub best_play_draws: bool,
    /// The game to suggest after a run of draws.
    pub fewer_draws: Game,
}

impl Game {
    pub(crate) fn match_defaults(self) -> &'static MatchDefaults {
        &self.rules().match_defaults
    }

    /// The value of the game selector that it comes under. The catalogs name it by that too.
    pub(crate) fn listed_id(self) -> &'static str {
        self.rules().listed_as.unwrap_or(self.variant_of().unwrap_or(self).id())
    }

    /// The game with this id, or the one that this value of the selector stands for.
    pub(crate) fn from_any_id(id: &str) -> Option<Self> {
        Self::from_id(id).or_else(|| LISTED.iter().copied().find(|game| game.listed_id() == id))
    }

    /// This game in each of its sizes, smallest first. Most games have none to choose from.
    pub(crate) fn sizes(self) -> impl Iterator<Item = Self> {
        let listed_as = self.rules().listed_as;
        Self::all().filter(move |other| listed_as.is_some() && other.rules().listed_as == listed_as)
    }

    /// Its value in the size selector, if it has sizes.
    pub(crate) fn size(self) -> Option<&'static str> {
        self.id().strip_prefix(self.rules().listed_as?)?.strip_prefix('-')
    }

    /// The game that this one is the "three at once" variant of.
    pub(crate) fn variant_of(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.match_defaults().at_once == Some(self))
    }

    pub(crate) fn draws_by_rule(self) -> bool {
        self.rules().pieces == Pieces::Stay
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self.rules().pieces, Pieces::Slide { .. })
    }
}
