//! Going from scene to scene, and back. Whatever lies over the match is a layer with a bookmark of its own, from
//! which the browser's history finds it again.

use super::scenes::{Exploration, PuzzleLoading, ReviewScene};
use super::{Action, LessonScene, News, Scene, Screen, Session};
use crate::games::Game;
use crate::named::Named;
use std::mem;

impl Session {
    /// Puts a scene on the board in the place of all others, if there is one.
    pub(super) fn enter(&mut self, next: impl Into<Option<Scene>>) {
        if let Some(scene) = next.into() {
            (self.scene, self.screen) = (scene, Screen::Play);
        }
    }

    /// Shows a screen, with the match behind it.
    pub(super) fn open(&mut self, screen: Screen) {
        if !self.scene.is_match() {
            self.scene = Scene::of_match(&mut self.context.output, News::Move);
        }
        self.screen = screen;
    }

    pub(super) fn show_ladder(&mut self, game: Game) {
        self.open(Screen::Ladder);
        self.ladder_game = game;
    }

    pub(super) fn open_review(&mut self) {
        self.close_review();
        self.context.output.messages.drop_advice();
        self.scene = ReviewScene::begin(mem::take(&mut self.scene), &self.context);
    }

    pub(super) fn close_review(&mut self) {
        if self.scene.review().is_some() {
            self.scene.uncover();
        }
    }

    /// Opens the position shown on a board of its own.
    pub(super) fn explore(&mut self) {
        let round = self.shown_round();
        let history = round.history.up_to(round.shown());
        self.scene.play_mut().note_help(&mut self.context);
        let scene = Exploration::begin(history, mem::take(&mut self.scene), &mut self.context);
        self.enter(scene);
    }

    /// From a review or a look back, to the match as it stands.
    pub(super) fn return_to_present(&mut self) {
        self.close_review();
        self.context.live.put_invitation_away();
        match self.scene {
            Scene::Earlier(_) => self.open(Screen::Play),
            _ => self.context.output.board_changed(News::Move),
        }
    }

    /// Takes the top layer away.
    pub(super) fn go_back(&mut self) {
        match self.scene {
            _ if self.screen == Screen::Ladder => self.screen = Screen::Games,
            _ if self.screen != Screen::Play => self.screen = Screen::Play,
            Scene::Review(_) => self.return_to_present(),
            Scene::Lesson(_) => self.open(Screen::Learn),
            Scene::Explore(_) => {
                self.scene.uncover();
                self.context.output.clear_board(News::Move);
            }
            _ => self.open(Screen::Play),
        }
    }

    /// One for each layer, lowest first. [`Event::Revisit`](super::Event::Revisit) leads here again.
    pub fn bookmarks(&self) -> Vec<String> {
        let mut bookmarks = self.scene.bookmarks();
        match self.screen {
            Screen::Play => {}
            Screen::Ladder => {
                bookmarks.extend([Screen::Games.id().to_owned(), format!("ladder {}", self.ladder_game)])
            }
            screen => bookmarks.push(screen.id().to_owned()),
        }
        bookmarks
    }

    /// Layers that are there already stay as they are. A bookmark that makes no sense is passed over.
    pub(super) fn revisit(&mut self, wanted: &[String]) {
        while !wanted.starts_with(&self.bookmarks()) {
            self.go_back();
        }
        for bookmark in &wanted[self.bookmarks().len()..] {
            let (kind, rest) = bookmark.split_once(' ').unwrap_or((bookmark, ""));
            let next = match kind {
                "puzzle" => PuzzleLoading::revisit(rest, &mut self.context),
                "lesson" => LessonScene::revisit(rest, &mut self.context.output, &mut self.context.random),
                "explore" => Exploration::read_bookmark(rest).map(|history| {
                    Exploration::begin(history, mem::take(&mut self.scene), &mut self.context)
                }),
                "ladder" => {
                    if let Some(game) = Game::from_id(rest) {
                        self.show_ladder(game);
                    }
                    None
                }
                "review" if self.allows(Action::Review) => {
                    self.open_review();
                    None
                }
                _ => {
                    if let Some(screen) = Screen::from_id(kind) {
                        self.open(screen);
                    }
                    None
                }
            };
            self.enter(next);
        }
    }
}
