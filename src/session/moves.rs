//! Clicks and typed moves, and looking through the moves that were made.

use super::records::is_whole_game;
use super::{Effect, Refusal, Session, Way};
use crate::board::{Move, Square};
use crate::games::Illegal;
use crate::play::{Click, MAX_MOVES, Stage};

impl Session {
    /// Says why a person cannot move on the board as shown, if they cannot.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        self.scene.behaviour().check_open(&self.context)?;
        let round = self.shown_round();
        let is_distant = Some(round.turn()) == self.distant_side();
        Err(match round.stage() {
            _ if round.ending().is_some() => Refusal::Illegal(Illegal::Over, None),
            _ if round.shown() >= MAX_MOVES => Refusal::Full,
            Stage::Setting if round.looks_back() => Refusal::WithinOpening,
            Stage::Setting => Refusal::NotReady,
            _ if is_distant && round.looks_back() => Refusal::ComputersPoint,
            _ if is_distant => Refusal::NotYourTurn,
            Stage::Choosing { .. } => Refusal::ChooseSide,
            Stage::Placing { .. } | Stage::Playing => return Ok(()),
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
        if is_whole_game(text) {
            return self.open_on_board(text);
        }
        self.check_turn()?;
        let mv = self.shown_round().position().read(text).map_err(|cause| Refusal::Illegal(cause, None))?;
        self.context.output.ask(Effect::ClearEntry);
        self.play(mv);
        Ok(())
    }

    fn play(&mut self, mv: Move) {
        self.scene.behaviour_mut().play(mv, &mut self.context);
    }

    /// Shows the board after the move at this place in the list, from 1.
    pub(super) fn show(&mut self, place: usize) {
        let cursor = self.shown_round().cursor_at(place);
        if let Some(analysis) = self.scene.analysis_mut() {
            analysis.show(place, &mut self.context.output);
        } else if self.scene.shows_history() && cursor.earlier != self.context.output.cursor.earlier {
            self.context.output.look_at(cursor);
        }
    }

    /// Goes through the moves, by key or by the chart.
    pub(super) fn walk(&mut self, way: Way) {
        let shown = self.shown_round().shown();
        let moves = match way {
            Way::Back | Way::Up => shown.saturating_sub(1),
            Way::On | Way::Down => shown + 1,
            Way::To(moves) => moves,
        };
        match (self.scene.analysis_mut(), way) {
            (Some(analysis), Way::Up | Way::Down) => {
                analysis.show_sibling(way == Way::Down, &mut self.context.output)
            }
            (Some(analysis), _) => analysis.show_ply(moves, &mut self.context.output),
            // The list has the focus, and no button for the empty board.
            (None, _) => self.show(moves.max(1)),
        }
    }

    /// Plays the first move of one of the engine's lines.
    pub(super) fn follow_line(&mut self, index: usize) -> Result<(), Refusal> {
        self.check_turn()?;
        if let Some((_, line)) = self.lines().get(index) {
            self.play(line[0]);
        }
        Ok(())
    }
}
