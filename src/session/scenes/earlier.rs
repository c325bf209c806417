//! A round that the match has left behind. It can only be looked at.

use super::{Play, Scene};
use crate::play::{MoveHistory, Round};
use crate::session::{Action, Context, News, Refusal};

pub struct EarlierRound(Round);

impl From<Round> for EarlierRound {
    fn from(played: Round) -> Self {
        Self(played)
    }
}

impl EarlierRound {
    pub(super) fn played(&self) -> &Round {
        &self.0
    }
}

impl Play for EarlierRound {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        self.0.history()
    }

    fn allows(&self, action: Action, context: &Context) -> Option<bool> {
        match action {
            Action::Return => Some(true),
            // The friend has started the next round already.
            Action::Rematch => Some(context.room().is_some()),
            Action::PlayOn => Some(context.room().is_none() && !self.0.history().is_over()),
            _ => None,
        }
    }

    /// Playing on makes it the present match.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        Some(match action {
            Action::PlayOn => {
                let kept = context.rounds().get(self.0.key())?;
                let mut round = self.0.clone();
                round.moves.rewinds = kept.moves.rewinds.saturating_add(1);
                context.replace(kept.compact().merged(&round), News::LinkOpened)
            }
            _ => Scene::of_match(&mut context.output, News::Move),
        })
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        Err(Refusal::EarlierRound)
    }

    fn shows_history(&self) -> bool {
        true
    }
}
