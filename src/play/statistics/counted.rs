//! What one round adds to the statistics.

use crate::coach::{Accuracy, Evaluations};
use crate::games::{Game, Outcome};
use crate::play::{Match, Player, RoundId, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountedRound {
    pub round: RoundId,
    pub game: Game,
    pub opponent: Seat,
    pub outcome: Outcome,
    pub helped: bool,
    /// A link could bring the round back at any time.
    pub linked: bool,
    /// The own moves that were evaluated, and the mistakes among them.
    pub moves: u32,
    pub mistakes: u32,
}

impl CountedRound {
    /// For a round that ended like this for Player 1, if someone here played in it.
    pub fn unevaluated(played: &Match, outcome: Outcome) -> Option<Self> {
        Some(Self {
            round: played.round.id(),
            game: played.settings.game,
            opponent: played.settings.opponent(),
            outcome: if played.own_player()? == Player::One { outcome } else { !outcome },
            helped: played.round.helped(),
            linked: played.linked,
            moves: 0,
            mistakes: 0,
        })
    }

    /// For a round with a distant friend, which ended like this for Player 1.
    pub fn with_friend((round, game, outcome): (RoundId, Game, Outcome), own: Player) -> Self {
        let outcome = if own == Player::One { outcome } else { !outcome };
        Self {
            round,
            game,
            opponent: Seat::Person,
            outcome,
            helped: false,
            linked: true,
            moves: 0,
            mistakes: 0,
        }
    }

    /// For a finished round. Its moves are evaluated once its game has been solved, or it has been reviewed.
    pub fn of(played: &Match, evaluations: &Evaluations) -> Option<Self> {
        let mut entry = Self::unevaluated(played, played.outcome(Player::One)?)?;
        let own = played.mark_of(played.own_player()?);
        let accuracy = Accuracy::of(played.history().moves(), own, evaluations).unwrap_or_default();
        (entry.moves, entry.mistakes) = (accuracy.moves, accuracy.mistakes);
        Some(entry)
    }
}
