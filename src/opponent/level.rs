//! The levels, and which of them a game lists.

use crate::games::{Game, Strength};
use crate::named::{Named, named};
use core::fmt;

named! {
    /// How well the computer plays. Ultimate and five in a row have all nine levels, and each beats the one before
    /// it in [`Level::all`] more often than it loses to it. The other games have only the first four here, and play
    /// any other level as the nearest of those below it.
    #[non_exhaustive]
    pub enum Level {
        /// Any legal move. In four in a row, one next to a mark. In five in a row it overlooks most of those.
        Easy = "easy",
        /// Attacks and defends, and can be forked.
        Machine = "machine",
        /// Perfect, except for about one move in four, which is only safe for a turn. In a game that is not
        /// solved, a short search.
        Hard = "hard",
        /// Never gives away a win or a draw. In a game that is not solved, the engine at full strength.
        Perfect = "perfect",
        /// Above Easy. It thinks as the Machine does, but overlooks many moves.
        Beginner = "beginner",
        /// Above the Machine. It judges each move by the position that follows, and looks no further.
        Medium = "medium",
        /// Above Hard, with a longer search.
        Strong = "strong",
        /// Above Strong.
        Expert = "expert",
        /// Above Expert, and just below Perfect.
        Champion = "champion",
    }
}

use Level::*;

const LADDER: [Level; 9] = [Easy, Beginner, Machine, Medium, Hard, Strong, Expert, Champion, Perfect];
const SHORT_LADDER: [Level; 4] = [Easy, Machine, Hard, Perfect];

/// Writes the id, such as `perfect`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Level {
    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        LADDER.into_iter()
    }

    /// Those that a game lists, weakest first.
    pub(crate) fn listed(game: Game) -> &'static [Self] {
        if game.rules().is_rated { &LADDER } else { &SHORT_LADDER }
    }

    /// The level that it plays as in a game.
    pub(crate) fn in_game(self, game: Game) -> Self {
        let from_here_down = LADDER.iter().rev().skip_while(|&&level| level != self);
        from_here_down.copied().find(|level| Self::listed(game).contains(level)).unwrap_or(Easy)
    }

    /// How hard an engine works for it. The lowest levels need none.
    pub(crate) fn strength(self) -> Option<Strength> {
        Some(match self {
            Easy | Beginner | Machine => return None,
            Medium => Strength::Medium,
            Hard => Strength::Hard,
            Strong => Strength::Strong,
            Expert => Strength::Expert,
            Champion => Strength::Champion,
            Perfect => Strength::Master,
        })
    }

    /// Whether its move has to wait for the solver or the worker.
    pub(crate) fn thinks(self, game: Game) -> bool {
        self.in_game(game).strength().is_some() || game.rules().is_machine_slow
    }
}
