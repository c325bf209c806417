//! How a match of a game is run.

use super::Game;
use super::table::Pieces;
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

    /// The game that this one is the "three at once" variant of.
    pub(crate) fn variant_of(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.match_defaults().at_once == Some(self))
    }

    /// That game, or else this one.
    pub(crate) fn without_variant(self) -> Self {
        self.variant_of().unwrap_or(self)
    }

    pub(crate) fn draws_by_rule(self) -> bool {
        self.rules().pieces == Pieces::Stay
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self.rules().pieces, Pieces::Slide { .. })
    }
}
