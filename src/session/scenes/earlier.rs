//! A round that the match has left behind. It can only be looked at.

use super::{Play, Scene};
use crate::play::{Line, Match};
use crate::session::{Action, Desk, News, Refusal, matches};

pub struct EarlierRound(Match);

impl From<Match> for EarlierRound {
    fn from(played: Match) -> Self {
        Self(played)
    }
}

impl EarlierRound {
    pub(super) fn played(&self) -> &Match {
        &self.0
    }
}

impl Play for EarlierRound {
    fn line<'a>(&'a self, _: &'a Desk) -> &'a Line {
        self.0.line()
    }

    fn check_open(&self, _: &Desk) -> Result<(), Refusal> {
        Err(Refusal::EarlierRound)
    }

    fn allows(&self, action: Action, _: &Desk) -> bool {
        action == Action::Return || action == Action::PlayOn && !self.0.line().is_over()
    }

    /// Playing on makes it the present match.
    fn act(&mut self, _: Action, desk: &mut Desk) -> Option<Scene> {
        Some(matches::replace(desk, self.0.clone(), News::LinkOpened))
    }

    fn shows_history(&self) -> bool {
        true
    }
}
