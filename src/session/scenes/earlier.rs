//! A round that the match has left behind. It can only be looked at.

use super::{Play, Scene};
use crate::play::{Match, MoveHistory};
use crate::session::{Action, Context, News, Refusal, matches};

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
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        self.0.history()
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        Err(Refusal::EarlierRound)
    }

    fn allows(&self, action: Action, context: &Context) -> bool {
        match action {
            Action::Return => true,
            // The friend has started the next round already.
            Action::Rematch => context.live.room().is_some(),
            Action::PlayOn => context.live.room().is_none() && !self.0.history().is_over(),
            _ => false,
        }
    }

    /// Playing on makes it the present match.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        Some(match action {
            Action::PlayOn => matches::replace(context, self.0.clone(), News::LinkOpened),
            _ => context.show_match(News::Move),
        })
    }

    fn shows_history(&self) -> bool {
        true
    }
}
