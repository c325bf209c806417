//! Whole games, opened on the analysis board and saved from it. The worker reads and writes all but plain moves.

use super::scenes::AnalysisScene;
use super::thinking::Task;
use super::{Effect, News, Refusal, Session};
use crate::board::Mark;
use crate::games::{Game, is_blank, plain};
use crate::play::MoveHistory;
use crate::prelude::*;
use crate::study::{Cause, GameTree, MAX_BYTES, Opened};
use core::mem;

/// Whether a text in the move box is a whole game. Up to three digits, or one coordinate, are a move.
pub fn is_whole_game(text: &str) -> bool {
    let (mut digits, mut coordinates, mut letters) = (0, 0, 0);
    for c in text.chars().map(plain) {
        digits += usize::from(c.is_ascii_digit());
        coordinates += usize::from(c.is_ascii_digit() && letters == 1);
        letters = if c.is_ascii_alphabetic() { letters + 1 } else { 0 };
    }
    text.contains('[')
        || coordinates > 1
        || digits > 3 && (coordinates == 0 || text.trim().len() > digits + 1)
}

impl Session {
    /// Plain moves are read as `game`, with `starter` first. Coordinates that it lacks are read as five in a row, unless
    /// an address has named the game.
    pub(super) fn open_record(
        &mut self,
        text: &str,
        game: Game,
        starter: Mark,
        is_named: bool,
    ) -> Result<(), Refusal> {
        if text.len() > MAX_BYTES {
            return Err(Refusal::Record(Cause::TooLarge.into()));
        }
        match MoveHistory::read(game, starter, text) {
            Ok(history) => self.open_tree(history.tree(), News::Exploring),
            Err(_) => self.context.thinking.read_record(text, game, starter, is_named),
        }
        Ok(())
    }

    /// The same for text that a person has given to the board on show.
    pub(super) fn open_on_board(&mut self, text: &str) -> Result<(), Refusal> {
        match text.chars().all(is_blank) {
            true => Err(Refusal::Record(Cause::NoMoves.into())),
            false => self.open_record(text, self.shown_round().history.game(), Mark::X, false),
        }
    }

    /// Takes what the worker has read or written.
    pub(super) fn receive_record(&mut self, task: Task, text: String) -> Result<(), Refusal> {
        if task == Task::WriteRecord {
            let name = format!("tic-tac-toe-{}.sgf", self.now().day().iso());
            self.context.output.ask(Effect::Download { name, text });
            return Ok(());
        }
        let opened = Opened::decode(&text).unwrap_or(Err(Cause::NoMoves.into()));
        let Opened { tree, remark } = opened.map_err(Refusal::Record)?;
        self.open_tree(tree, News::RecordOpened(remark));
        Ok(())
    }

    fn open_tree(&mut self, tree: GameTree, news: News) {
        let shown = *self.shown_round().position();
        if self.scene.puzzle().is_some() && tree.nodes().iter().any(|node| node.position == shown) {
            self.scene.behaviour_mut().note_help(&mut self.context);
        }
        self.screens.retain(|_| !self.scene.is_match());
        self.scene =
            AnalysisScene::new(tree, mem::take(&mut self.scene), &mut self.context.output).into_scene();
        self.context.output.messages.tell(news);
    }
}
