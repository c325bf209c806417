//! The present match while it is live, and the invitation that leads to one.

use super::playing::Playing;
use super::{Play, Scene};
use crate::board::{Mark, Move};
use crate::live::{Role, Room};
use crate::play::{MoveHistory, Profile};
use crate::record::Invitation;
use crate::session::{Action, Context, News, Output, Refusal};

/// It plays as any match does, for one side only, and nothing in it is ever taken back.
pub struct Live;

impl Play for Live {
    fn history<'a>(&'a self, profile: &'a Profile) -> &'a MoveHistory {
        Playing.history(profile)
    }

    fn allows(&self, action: Action, context: &Context) -> Option<bool> {
        let round = context.output.shown_round(context.present().history());
        let is_over = round.history.is_over();
        let is_player = matches!(context.live.room().map(Room::role), Some(Role::Player(_)));
        match action {
            Action::Undo => Some(is_over && round.shown() > 0),
            Action::Redo => Some(is_over && round.looks_back()),
            Action::Hint | Action::Explore if !is_over => Some(false),
            Action::Share => Some(true),
            Action::Rematch | Action::NewMatch => Some(is_player && is_over),
            _ => Playing.allows(action, context).map(|applies| applies && is_player),
        }
    }

    /// Undo and redo only look through a finished round.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        let Context { store, live, output, .. } = context;
        let round = output.shown_round(self.history(store.profile()));
        match action {
            Action::Undo => output.look_at(round.cursor_at(round.shown() - 1)),
            Action::Redo => output.look_at(round.cursor_at(round.shown() + 1)),
            Action::Rematch | Action::NewMatch => {
                live.start_next(action == Action::NewMatch, &mut store.profile_mut().matches);
                return Some(Scene::of_match(output, News::Move));
            }
            _ => return Playing.act(action, context),
        }
        None
    }

    fn settle(&mut self, Context { live, .. }: &mut Context) -> Option<Scene> {
        live.room().is_none().then_some(Scene::MATCH)
    }

    fn check_open(&self, Context { store, live, output, .. }: &Context) -> Result<(), Refusal> {
        match live.room().map(Room::role) {
            Some(Role::Watching) => Err(Refusal::Watching),
            Some(Role::Joining) => Err(Refusal::NotReady),
            _ if live.room().is_some_and(Room::lags) => Err(Refusal::NotReady),
            _ if output.shown_round(self.history(store.profile())).looks_back() => {
                Err(Refusal::LiveMovesStand)
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        Playing.play(mv, context);
    }

    fn distant_side(&self, profile: &Profile) -> Option<Mark> {
        let present = &profile.matches.present;
        present.sole_player().map(|own| present.mark_of(!own))
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, profile: &Profile) -> bool {
        Playing.coaching(profile) && self.history(profile).is_over()
    }
}

/// Nothing is contacted, and the present match stays, until the visitor joins.
pub struct Invited(MoveHistory);

impl Invited {
    pub(in crate::session) fn begin(invitation: Invitation, output: &mut Output) -> Scene {
        output.clear_board(News::Move);
        Scene::Invited(Box::new(Self(MoveHistory::new(invitation.game, Mark::X))))
    }
}

impl Play for Invited {
    fn history<'a>(&'a self, _: &'a Profile) -> &'a MoveHistory {
        &self.0
    }

    fn allows(&self, action: Action, _: &Context) -> Option<bool> {
        (action == Action::Explore).then_some(false)
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        Err(Refusal::NotJoined)
    }
}
