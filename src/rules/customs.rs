//! How a match of each game is run, and what is known about it.

use super::{Game, Pieces};
use crate::named::Named;

pub struct Customs {
    /// A coin decides who starts, unless the players do.
    pub toss: bool,
    /// The variant that the "three at once" setting plays instead.
    pub at_once: Option<Game>,
    pub best_play_draws: bool,
    /// The game to suggest after a run of draws.
    pub fewer_draws: Game,
}

impl Game {
    pub(crate) fn customs(self) -> Customs {
        let usual =
            Customs { toss: false, at_once: None, best_play_draws: true, fewer_draws: Self::Vanishing };
        match self {
            Self::Classic | Self::Misere => usual,
            Self::KitKatToe => Customs { toss: true, at_once: Some(Self::KitKatToeThree), ..usual },
            Self::KitKatToeThree => Customs { toss: true, ..usual },
            Self::Vanishing | Self::Morris => {
                Customs { best_play_draws: false, fewer_draws: Self::Ultimate, ..usual }
            }
            Self::Ultimate => Customs { best_play_draws: false, ..usual },
        }
    }

    /// The game that this one is the "three at once" variant of.
    pub(crate) fn variant_of(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.customs().at_once == Some(self))
    }

    pub(crate) fn draws_by_rule(self) -> bool {
        self.rules().pieces == Pieces::Stay
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self.rules().pieces, Pieces::Slide { .. })
    }
}
