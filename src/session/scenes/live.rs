//! The present match while it is live, and the invitation that leads to one.

use super::playing::{self, Playing};
use super::{Exploration, Play, Scene};
use crate::board::{Mark, Move};
use crate::live::{Role, Room};
use crate::play::MoveHistory;
use crate::record::Invitation;
use crate::session::{Action, Context, News, Refusal, live_session};

/// It plays as any match does, for one side only, and nothing in it is ever taken back.
pub struct Live;

fn role(context: &Context) -> Option<Role> {
    context.live.room().map(Room::role)
}

impl Play for Live {
    fn history<'a>(&'a self, context: &'a Context) -> &'a MoveHistory {
        Playing.history(context)
    }

    fn check_open(&self, context: &Context) -> Result<(), Refusal> {
        match role(context) {
            Some(Role::Watching) => Err(Refusal::Watching),
            Some(Role::Joining) => Err(Refusal::NotReady),
            _ if context.live.room().is_some_and(Room::lags) => Err(Refusal::NotReady),
            _ if context.shown_round(self.history(context)).looks_back() => Err(Refusal::LiveMovesStand),
            _ => Ok(()),
        }
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        Playing.play(mv, context);
    }

    fn allows(&self, action: Action, context: &Context) -> bool {
        let (round, is_player) =
            (context.shown_round(self.history(context)), matches!(role(context), Some(Role::Player(_))));
        match action {
            Action::Undo => round.history.is_over() && round.shown() > 0,
            Action::Redo => round.history.is_over() && round.looks_back(),
            Action::Retry | Action::Share => Playing.allows(action, context),
            Action::Rematch => is_player && round.history.is_over(),
            _ => is_player && Playing.allows(action, context),
        }
    }

    fn forbids(&self, action: Action, context: &Context) -> bool {
        match action {
            Action::Hint | Action::Explore => !self.history(context).is_over(),
            Action::NewMatch => !self.allows(Action::Rematch, context),
            _ => false,
        }
    }

    /// Undo and redo only look through a finished round, and trying again is done on a board of its own.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        let round = context.shown_round(self.history(context));
        match action {
            Action::Undo | Action::Redo => {
                context.cursor = round.cursor_at(if action == Action::Undo {
                    round.shown() - 1
                } else {
                    round.shown() + 1
                });
                context.messages.look_elsewhere();
                None
            }
            Action::Retry => {
                Some(Exploration::begin(round.history.up_to(playing::retry_point(context)?), context))
            }
            Action::Rematch | Action::NewMatch => {
                context.live.room_mut()?.start_next(action == Action::NewMatch);
                live_session::mirror(context);
                Some(context.show_match(News::Move))
            }
            _ => Playing.act(action, context),
        }
    }

    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        context.live.room().is_none().then_some(Scene::MATCH)
    }

    fn distant_side(&self, context: &Context) -> Option<Mark> {
        context.present().sole_player().map(|own| context.present().mark_of(!own))
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, context: &Context) -> bool {
        Playing.coaching(context) && self.history(context).is_over()
    }
}

/// Nothing is contacted, and the present match stays, until the visitor joins.
pub struct Invited(MoveHistory);

impl Invited {
    pub(in crate::session) fn begin(invitation: Invitation, context: &mut Context) -> Scene {
        context.clear_board(News::Move);
        Scene::Invited(Box::new(Self(MoveHistory::new(invitation.game, Mark::X))))
    }
}

impl Play for Invited {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.0
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        Err(Refusal::NotJoined)
    }

    fn allows(&self, _: Action, _: &Context) -> bool {
        false
    }

    fn forbids(&self, action: Action, _: &Context) -> bool {
        action == Action::Explore
    }
}
