//! What every scene answers, and what it does with an event.

use super::Scene;
use crate::board::{Mark, Move};
use crate::coach::{Evaluations, Hint};
use crate::games::Position;
use crate::play::MoveHistory;
use crate::session::thinking::{Due, Need, Ready};
use crate::session::{Action, Context, Refusal};

pub(in crate::session) trait SceneBehaviour {
    fn history<'a>(&'a self, context: &'a Context) -> &'a MoveHistory;

    /// Whether an action applies, unless the scene leaves that to the session.
    fn allows(&self, action: Action, context: &Context) -> Option<bool>;

    /// Carries out an action that applies, and may hand over to another scene.
    fn act(&mut self, _: Action, _: &mut Context) -> Option<Scene> {
        None
    }

    /// Does what has become possible after any event, and may hand over to another scene.
    fn settle(&mut self, _: &mut Context) -> Option<Scene> {
        None
    }

    /// Says why no move can be made in this scene just now, if none can.
    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        Ok(())
    }

    /// Takes a person's move, made at the point shown. The session has checked it against the rules.
    fn play(&mut self, _: Move, _: &mut Context) {}

    /// The side that is played from elsewhere, by the computer or a live friend, and by no person here.
    fn distant_side(&self, _: &Context) -> Option<Mark> {
        None
    }

    /// What happens next by itself.
    fn due(&self, _: &Context) -> Option<Due> {
        None
    }

    /// Takes what was due.
    fn advance(&mut self, _: Ready, _: &mut Context) {}

    /// What it is waiting to know, besides what any board needs.
    fn need(&self, _: &Context, _: &Evaluations) -> Option<Need> {
        None
    }

    /// Whether earlier points of its history can be looked at.
    fn shows_history(&self) -> bool {
        false
    }

    fn coaching(&self, _: &Context) -> bool {
        false
    }

    /// A move to make, and what the coach says for it if anything. `None` until enough is known.
    fn hint(&self, position: &Position, evaluations: &Evaluations) -> Option<(Move, Option<Hint>)> {
        Hint::find(position, evaluations).map(|hint| (hint.mv, Some(hint)))
    }

    /// The player has been shown a best move.
    fn note_help(&mut self, _: &mut Context) {}
}
