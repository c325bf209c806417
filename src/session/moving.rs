//! Making moves, taking them back, and looking at earlier ones.

use super::{Advice, Cue, Effect, News, PuzzleState, Refusal, Scene, Session};
use crate::board::Cell;
use crate::play::{MAX_MOVES, Step};
use crate::rules::{Ending, Illegal, Move};

impl Session {
    /// Says why a person cannot move on the board as shown, if they cannot.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        let table = self.table();
        Err(match &self.scene {
            Scene::EarlierRound(_) => Refusal::EarlierRound,
            Scene::Seeking(..) => Refusal::PuzzleNotReady,
            Scene::Puzzle(attempt) if attempt.state == PuzzleState::Solved => Refusal::PuzzleSolved,
            _ if table.ending().is_some() => Refusal::Illegal(Illegal::Over, None),
            _ if table.shown() >= MAX_MOVES => Refusal::Full,
            _ if Some(table.position().turn()) != self.computer() => return Ok(()),
            _ if table.looks_back() => Refusal::ComputersPoint,
            _ => Refusal::NotYourTurn,
        })
    }

    pub(super) fn click(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_turn()?;
        match self.table_mut().click(cell).map_err(|cause| Refusal::Illegal(cause, Some(cell)))? {
            Some(mv) => self.play(mv),
            None => self.news = News::Choice,
        }
        Ok(())
    }

    pub(super) fn typed(&mut self, text: &str) -> Result<(), Refusal> {
        self.check_turn()?;
        let mv = self.table().position().read(text).map_err(|cause| Refusal::Illegal(cause, None))?;
        self.play(mv);
        self.effects.push(Effect::ClearEntry);
        Ok(())
    }

    pub(super) fn drop_choice(&mut self) {
        self.table_mut().drop_choice();
        self.news = News::Choice;
    }

    /// A person's move, made at the point shown.
    fn play(&mut self, mv: Move) {
        if self.attempt().is_some() {
            return self.try_in_puzzle(mv);
        }
        // A friend may still hold a link to the moves that are about to go.
        self.replaced = self.table().looks_back() && self.present().linked;
        if self.replaced {
            self.profile.shelf.keep(self.present().clone());
        }
        if self.table().looks_back() {
            self.rewind(self.table().shown());
        }
        let coaching = self.coaching();
        self.present_mut().helped |= coaching;
        self.take(Step::Move(mv), Cue::Move);
    }

    /// Adds a step to the round on the board. `cue` sounds unless the step ends the round.
    pub(super) fn take(&mut self, step: Step, cue: Cue) {
        self.table_mut().push(step);
        if self.attempt().is_none() {
            let present = &mut self.profile.shelf.present;
            (present.draw_offered, present.counted) = (false, false);
        }
        self.board_changed(News::Move);
        self.sound(match self.table().round().ending() {
            None => cue,
            Some(Ending::Drawn) => Cue::Draw,
            Some(Ending::Won(_)) if self.is_cheering() => Cue::Win,
            Some(Ending::Won(_)) => Cue::Loss,
        });
    }

    /// Whether a person has won the round on the board.
    pub fn is_cheering(&self) -> bool {
        matches!(self.table().round().ending(), Some(Ending::Won(winner)) if Some(winner) != self.computer())
    }

    pub(super) fn undo(&mut self) {
        if let Some(steps) = self.present().round().undo_target(self.computer()) {
            self.rewind(steps);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(steps) = self.present().round().redo_target(self.computer()) {
            self.rewind(steps);
            self.news = News::Redone;
        }
    }

    /// Moves the round to another point of its line, which counts as help.
    pub(super) fn rewind(&mut self, steps: usize) {
        let present = self.present_mut();
        present.table.seek(steps);
        (present.helped, present.draw_offered, present.counted) = (true, false, false);
        self.board_changed(News::Undone);
    }

    /// A review stays open while its moves are looked through.
    pub(super) fn show(&mut self, moves: usize) {
        if !self.in_puzzle() && moves.min(self.table().round().move_count()) != self.table().shown() {
            let review = self.is_reviewing().then_some(Advice::Review);
            self.table_mut().show(moves);
            self.board_changed(News::Move);
            self.advice = review;
        }
    }

    pub(super) fn show_present(&mut self) {
        self.show(usize::MAX);
    }

    pub(super) fn return_to_match(&mut self) {
        if matches!(self.scene, Scene::EarlierRound(_)) {
            self.enter(Scene::Match, News::Move);
        }
        self.show_present();
    }
}
