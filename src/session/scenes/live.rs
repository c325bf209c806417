//! The present match while it is live, and the invitation that leads to one.

use super::playing::{self, Playing};
use super::{Exploration, Play, Scene};
use crate::board::Mark;
use crate::live::{Role, Room};
use crate::play::Line;
use crate::record::Invitation;
use crate::rules::Move;
use crate::session::{Action, Desk, News, Refusal, liaison};

/// It plays as any match does, for one side only, and nothing in it is ever taken back.
pub struct Live;

fn role(desk: &Desk) -> Option<Role> {
    desk.liaison.room().map(Room::role)
}

impl Play for Live {
    fn line<'a>(&'a self, desk: &'a Desk) -> &'a Line {
        Playing.line(desk)
    }

    fn check_open(&self, desk: &Desk) -> Result<(), Refusal> {
        match role(desk) {
            Some(Role::Watching) => Err(Refusal::Watching),
            Some(Role::Knocking) => Err(Refusal::NotReady),
            _ if desk.liaison.room().is_some_and(Room::lags) => Err(Refusal::NotReady),
            _ if desk.table(self.line(desk)).looks_back() => Err(Refusal::LiveMovesStand),
            _ => Ok(()),
        }
    }

    fn play(&mut self, mv: Move, desk: &mut Desk) {
        Playing.play(mv, desk);
    }

    fn allows(&self, action: Action, desk: &Desk) -> bool {
        let (table, is_player) = (desk.table(self.line(desk)), matches!(role(desk), Some(Role::Player(_))));
        match action {
            Action::Undo => table.line.is_over() && table.shown() > 0,
            Action::Redo => table.line.is_over() && table.looks_back(),
            Action::Retry | Action::Share => Playing.allows(action, desk),
            Action::Rematch => is_player && table.line.is_over(),
            _ => is_player && Playing.allows(action, desk),
        }
    }

    fn forbids(&self, action: Action, desk: &Desk) -> bool {
        match action {
            Action::Hint | Action::Explore => !self.line(desk).is_over(),
            Action::NewMatch => !self.allows(Action::Rematch, desk),
            _ => false,
        }
    }

    /// Undo and redo only look through a finished round, and trying again is done on a board of its own.
    fn act(&mut self, action: Action, desk: &mut Desk) -> Option<Scene> {
        let table = desk.table(self.line(desk));
        match action {
            Action::Undo | Action::Redo => {
                desk.lens =
                    table.lens_at(if action == Action::Undo { table.shown() - 1 } else { table.shown() + 1 });
                desk.voice.look_elsewhere();
                None
            }
            Action::Retry => Some(Exploration::begin(table.line.up_to(playing::retry_point(desk)?), desk)),
            Action::Rematch | Action::NewMatch => {
                desk.liaison.room_mut()?.start_next(action == Action::NewMatch);
                liaison::mirror(desk);
                Some(desk.show_match(News::Move))
            }
            _ => Playing.act(action, desk),
        }
    }

    fn settle(&mut self, desk: &mut Desk) -> Option<Scene> {
        desk.liaison.room().is_none().then_some(Scene::MATCH)
    }

    fn distant_side(&self, desk: &Desk) -> Option<Mark> {
        desk.present().sole_player().map(|own| desk.present().mark_of(!own))
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, desk: &Desk) -> bool {
        Playing.coaching(desk) && self.line(desk).is_over()
    }
}

/// Nothing is contacted, and the present match stays, until the visitor joins.
pub struct Invited(Line);

impl Invited {
    pub(in crate::session) fn begin(invitation: Invitation, desk: &mut Desk) -> Scene {
        desk.clear_board(News::Move);
        Scene::Invited(Box::new(Self(Line::new(invitation.game, Mark::X))))
    }
}

impl Play for Invited {
    fn line<'a>(&'a self, _: &'a Desk) -> &'a Line {
        &self.0
    }

    fn check_open(&self, _: &Desk) -> Result<(), Refusal> {
        Err(Refusal::NotJoined)
    }

    fn allows(&self, _: Action, _: &Desk) -> bool {
        false
    }

    fn forbids(&self, action: Action, _: &Desk) -> bool {
        action == Action::Explore
    }
}
