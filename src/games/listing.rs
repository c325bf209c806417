//! How the page's selectors list a game and its sizes.

use super::{Game, LISTED};
use crate::named::Named;

impl Game {
    /// The value of the game selector that it comes under. The catalogs name it by that too.
    pub(crate) fn listed_id(self) -> &'static str {
        self.rules().listed_as.unwrap_or(self.without_variant().id())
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
}
