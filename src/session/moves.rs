//! Clicks and typed moves, and looking through the moves that were made.

use super::{Effect, Refusal, Session};
use crate::board::{Move, Square};
use crate::games::Illegal;
use crate::play::{Click, MAX_MOVES};

impl Session {
    /// Says why a person cannot move on the board as shown, if they cannot.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        self.scene.play().check_open(&self.context)?;
        let round = self.shown_round();
        Err(match round.ending() {
            Some(_) => Refusal::Illegal(Illegal::Over, None),
            None if round.shown() >= MAX_MOVES => Refusal::Full,
            None if Some(round.position().turn()) != self.distant_side() => return Ok(()),
            None if round.looks_back() => Refusal::ComputersPoint,
            None => Refusal::NotYourTurn,
        })
    }

    pub(super) fn click(&mut self, square: Square) -> Result<(), Refusal> {
        self.check_turn()?;
        match self.shown_round().click(square).map_err(|cause| Refusal::Illegal(cause, Some(square)))? {
            Click::Play(mv) => self.play(mv),
            Click::Choose(squares) => self.context.output.choose(squares),
        }
        Ok(())
    }

    /// Shows where a mark would go, without making the move.
    pub(super) fn preview(&mut self, square: Square) -> Result<(), Refusal> {
        self.check_turn()?;
        let checked = self.shown_round().position().check(Move::Place(square));
        checked.map_err(|cause| Refusal::Illegal(cause, Some(square)))?;
        self.context.output.choose(square.into());
        Ok(())
    }

    pub(super) fn typed(&mut self, text: &str) -> Result<(), Refusal> {
        self.check_turn()?;
        let mv = self.shown_round().position().read(text).map_err(|cause| Refusal::Illegal(cause, None))?;
        self.context.output.ask(Effect::ClearEntry);
        self.play(mv);
        Ok(())
    }

    fn play(&mut self, mv: Move) {
        self.close_review();
        self.scene.play_mut().play(mv, &mut self.context);
    }

    /// Shows the board after so many moves. A review stays open while its moves are looked through.
    pub(super) fn show(&mut self, moves: usize) {
        let cursor = self.listed_round().cursor_at(moves);
        if self.scene.shows_history()
            && (cursor.earlier != self.context.output.cursor.earlier || self.is_demonstrating())
        {
            if let Some(review) = self.scene.review_mut() {
                review.leave_demonstration();
            }
            self.context.output.look_at(cursor);
        }
    }
}
