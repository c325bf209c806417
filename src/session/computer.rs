//! The computer's side: its pause, its move, and its answer to a draw offer.

use super::{Cue, Effect, News, PuzzleState, Refusal, Scene, Session};
use crate::board::Mark;
use crate::opponent::{self, Level};
use crate::play::{MAX_MOVES, Pace, Step};
use crate::solver::Outcome;

const NATURAL_PAUSE_MS: u32 = 500;

/// The computer agrees to no draw before so many moves.
const MOVES_BEFORE_DRAW: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct Pause {
    /// Stands for the turn, and seeds its move. It comes from saved state alone, so every tab makes
    /// the same move, and a pause from any other turn is ignored.
    ticket: u64,
    over: bool,
}

impl Session {
    /// The computer's mark on the board as shown, if it plays there.
    pub fn computer(&self) -> Option<Mark> {
        self.attempt().map_or(self.shown_match().computer(), |attempt| Some(!attempt.solver))
    }

    /// Whether the computer is about to move.
    pub fn is_waiting(&self) -> bool {
        self.pause.is_some()
    }

    /// The level and the ticket of the move that the computer owes.
    fn move_due(&self) -> Option<(Level, u64)> {
        let level = match &self.scene {
            Scene::Match => self.present().settings.opponent?,
            Scene::Puzzle(attempt) if attempt.state != PuzzleState::Solved => Level::Perfect,
            _ => return None,
        };
        let round = self.table().round();
        let (position, count) = (round.position(), round.steps().len());
        let ticket = (u64::from(self.present().seed) << 32) + position.index() as u64 * 4096 + count as u64;
        (Some(position.turn()) == self.computer() && !round.is_over() && count < MAX_MOVES)
            .then_some((level, ticket))
    }

    pub(super) fn end_pause(&mut self, ticket: u64) {
        if let Some(pause) = self.pause.as_mut().filter(|pause| pause.ticket == ticket) {
            pause.over = true;
        }
    }

    pub(super) fn move_for_computer(&mut self) {
        let due = self.move_due();
        self.pause = self.pause.filter(|pause| due.is_some_and(|(_, ticket)| ticket == pause.ticket));
        let Some((level, ticket)) = due else { return };
        let Some(pause) = self.pause else {
            let ms = if self.profile.options.pace == Pace::Natural { NATURAL_PAUSE_MS } else { 0 };
            self.pause = Some(Pause { ticket, over: false });
            return self.effects.push(Effect::Pause { ticket, ms });
        };
        if pause.over
            && (self.in_puzzle() || !self.present().draw_offered)
            && let Some(mv) =
                opponent::choose(self.table().round().position(), level, self.solution(), ticket)
        {
            self.refusal.take_if(|refusal| *refusal == Refusal::NotYourTurn);
            self.take(Step::Move(mv), Cue::Reply);
            self.judge_puzzle();
            // It may have left the person without a move.
            self.move_for_computer();
        }
    }

    /// Whether the computer would agree to a draw. `None` between two people, or while it is unsure.
    pub fn computer_would_draw(&self) -> Option<bool> {
        let round = self.present().round();
        let winning =
            if round.position().turn() == self.present().computer()? { Outcome::Win } else { Outcome::Loss };
        let outcome = self.solutions.get(round.game())?.value(round.position()).outcome;
        Some(round.move_count() >= MOVES_BEFORE_DRAW && outcome != winning)
    }

    pub(super) fn answer_for_computer(&mut self) {
        if matches!(self.scene, Scene::Match)
            && self.present().draw_offered
            && let Some(accepted) = self.computer_would_draw()
        {
            self.answer_offer(accepted);
            if self.present().round().move_count() < MOVES_BEFORE_DRAW {
                self.news = News::DrawTooEarly;
            }
        }
    }
}
