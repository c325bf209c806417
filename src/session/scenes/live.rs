//! How a live match differs from any other, and the invitation that leads to one.

use super::{Scene, SceneBehaviour};
use crate::board::Mark;
use crate::live::{Role, Room};
use crate::play::MoveHistory;
use crate::prelude::*;
use crate::record::Invitation;
use crate::session::{Action, Context, News, Output, Refusal};

/// It is played for one side only, and nothing in it is ever taken back. `usual` is what any match would allow.
pub fn allows(action: Action, usual: Option<bool>, room: &Room, output: &Output) -> Option<bool> {
    let round = output.shown_round(room.played().history());
    let (is_over, is_player) = (round.history.is_over(), room.player().is_some());
    match action {
        Action::Undo => Some(is_over && round.shown() > 0),
        Action::Redo => Some(is_over && round.looks_back()),
        Action::Hint | Action::Explore if !is_over => Some(false),
        Action::Share => Some(true),
        Action::SwitchSide => Some(false),
        Action::Rematch => Some(is_player && is_over),
        _ => usual.map(|applies| applies && is_player),
    }
}

/// Says whether the action is one that differs. Undo and redo only look through a finished round.
pub fn act(action: Action, context: &mut Context) -> bool {
    let round = context.output.shown_round(context.present().history());
    let (earlier, later) =
        (round.cursor_at(round.shown().saturating_sub(1)), round.cursor_at(round.shown() + 1));
    match action {
        Action::Undo => context.output.look_at(earlier),
        Action::Redo => context.output.look_at(later),
        Action::Rematch => {
            context.change_room(Room::play_again);
            context.output.clear_board(News::Move);
        }
        _ => return false,
    }
    true
}

pub fn check_open(room: &Room, output: &Output) -> Result<(), Refusal> {
    match room.role() {
        Role::Watching => Err(Refusal::Watching),
        _ if room.role() == Role::Joining || room.lags() => Err(Refusal::NotReady),
        _ if output.shown_round(room.played().history()).looks_back() => Err(Refusal::LiveMovesStand),
        _ => Ok(()),
    }
}

/// Nothing is contacted, and the present match stays, until the visitor joins.
pub struct Invited(MoveHistory);

impl Invited {
    pub(in crate::session) fn begin(invitation: &Invitation, output: &mut Output) -> Scene {
        output.clear_board(News::Move);
        Scene::Invited(Box::new(Self(MoveHistory::new(invitation.game, Mark::X))))
    }
}

impl SceneBehaviour for Invited {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.0
    }

    fn allows(&self, action: Action, _: &Context) -> Option<bool> {
        matches!(action, Action::Explore | Action::Decline).then_some(action == Action::Decline)
    }

    fn act(&mut self, _: Action, context: &mut Context) -> Option<Scene> {
        context.live.forget_invitation();
        context.output.forget_link();
        Some(Scene::of_match(&mut context.output, News::Move))
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        Err(Refusal::NotJoined)
    }
}
