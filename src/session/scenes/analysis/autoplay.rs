//! The computer's moves on the analysis board.

use super::AnalysisScene;
use crate::board::Move;
use crate::session::thinking::Due;
use crate::session::{Context, Cue, News, Output};

/// The most moves that the computer makes for both sides with one press.
const MAX_RUN: usize = 100;

/// What the computer has been asked to do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Autoplay {
    #[default]
    None,
    Step,
    /// Play on for both sides, until the board has so many moves.
    Run(usize),
}

impl AnalysisScene {
    /// For one move, or to start or stop playing on.
    pub(super) fn ask_computer(&mut self, plays_on: bool, context: &mut Context) {
        let was_running = self.is_running();
        self.show(self.node(), &mut context.output);
        (self.walkthrough, self.seed) = (None, context.random.id());
        self.computer = match plays_on {
            true if was_running => Autoplay::None,
            true => Autoplay::Run(self.ply() + MAX_RUN),
            false => Autoplay::Step,
        };
    }

    pub(super) fn computers_move(&self, context: &Context) -> Option<Due> {
        let (position, seed) = (*self.history.position(), self.seed ^ self.ply() as u64);
        let level = context.analysis.level(position.turn());
        (self.computer != Autoplay::None).then_some(Due::Move { position, level, seed })
    }

    pub(super) fn take_computers_move(&mut self, mv: Move, output: &mut Output) {
        self.make(mv, Cue::Reply, output);
        match self.computer {
            Autoplay::Run(limit) if !self.history.is_over() => {
                if self.ply() >= limit || self.history.repeats() {
                    self.stop();
                    output.messages.tell(News::Endless);
                }
            }
            _ => self.stop(),
        }
    }
}
