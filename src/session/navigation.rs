//! Going from scene to scene, and back. Whatever lies over the match is a layer with a bookmark of its own, from
//! which the browser's history finds it again.

use super::scenes::{AnalysisScene, PuzzleLoading};
use super::{LessonScene, News, Scene, Session};
use crate::games::Game;
use crate::named::Named;
use crate::play::{Opening, Round, RoundKey};
use crate::prelude::*;
use core::mem;

/// Which part of the page is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Games,
    /// One game's opponents, to be played with this opening if the game has openings.
    Ladder(Game, Opening),
    /// The rounds that are kept: all, or those of one game in any size.
    MyGames(Option<Game>),
    Learn,
    Friend,
}

impl Screen {
    pub fn id(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Games => "games",
            Self::Ladder(..) => "ladder",
            Self::MyGames(_) => "my-games",
            Self::Learn => "learn",
            Self::Friend => "friend",
        }
    }

    /// The game and the opening, if it is a ladder.
    pub fn ladder(self) -> Option<(Game, Opening)> {
        if let Self::Ladder(game, opening) = self { Some((game, opening)) } else { None }
    }

    /// The game whose rating and statistics belong on it, if it is a ladder.
    pub fn ladder_game(self) -> Option<Game> {
        self.ladder().map(|(game, _)| game.without_variant())
    }

    fn bookmark(self) -> String {
        match self {
            Self::Ladder(game, opening) => format!("{} {game} {}", self.id(), opening.id()),
            Self::MyGames(Some(game)) => format!("{} {game}", self.id()),
            _ => self.id().to_owned(),
        }
    }

    fn read(kind: &str, rest: &str) -> Option<Self> {
        let (game, opening) = rest.split_once(' ').unwrap_or((rest, ""));
        let (game, opening) = (Game::from_id(game), Opening::from_id(opening).unwrap_or(Opening::Free));
        let screens = [Self::Games, Self::MyGames(game), Self::Learn, Self::Friend];
        screens
            .into_iter()
            .chain(game.map(|game| Self::Ladder(game, opening)))
            .find(|screen| screen.id() == kind)
    }
}

impl Session {
    pub fn screen(&self) -> Screen {
        self.screens.last().copied().filter(|_| self.scene.is_match()).unwrap_or(Screen::Play)
    }

    /// The screen that the scene on the board was opened from, if any.
    pub fn covered_screen(&self) -> Option<Screen> {
        self.screens.last().copied().filter(|_| !self.scene.is_match())
    }

    /// Puts a scene on the board in the place of all others, if there is one. What is picked from a screen lies over
    /// that, so that Back leads there.
    pub(super) fn enter(&mut self, next: impl Into<Option<Scene>>) {
        if let Some(scene) = next.into() {
            if !scene.covers_screens() {
                self.screens.clear();
            }
            self.scene = scene;
        }
    }

    /// Shows the match, or one of the screens that the tabs lead to.
    pub(super) fn open(&mut self, screen: Screen) {
        self.uncover_screens();
        self.screens = Vec::from_iter(Some(screen).filter(|&screen| screen != Screen::Play));
    }

    /// Shows a screen that lies over Games. A list that is opened from a ladder lies over that as well.
    pub(super) fn open_over_games(&mut self, screen: Screen) {
        let ladder = self.screens.iter().copied().find(|it| matches!(it, Screen::Ladder(..)));
        self.open(Screen::Games);
        self.screens
            .extend(ladder.filter(|_| matches!(screen, Screen::MyGames(_))).into_iter().chain([screen]));
    }

    fn uncover_screens(&mut self) {
        if !self.scene.is_match() {
            self.scene = Scene::of_match(&mut self.context.output, News::Move);
        }
    }

    /// Goes on with a round that has not ended, and opens any other on the analysis board.
    pub(super) fn open_round(&mut self, key: RoundKey, goes_on: bool) {
        let context = &mut self.context;
        let Some(round) = context.rounds().get(key).map(|round| Round::clone(round)) else { return };
        let scene = match round.result().filter(|_| !goes_on) {
            Some(result) => {
                let ended = round.history().with_steps(&result.steps);
                let scene = AnalysisScene::of_history(
                    &ended,
                    usize::MAX,
                    Some(&round),
                    Scene::MATCH,
                    &mut context.output,
                )
                .into_scene();
                context.output.messages.tell(News::Ended(key));
                scene
            }
            None if key == context.present().key() => Scene::of_match(&mut context.output, News::Move),
            None => context.resume(round, News::GoingOn),
        };
        self.enter(scene);
    }

    /// Opens the position shown on the analysis board, perhaps with a review.
    pub(super) fn analyse(&mut self, is_review: bool) {
        let (shown, round) = (self.shown_round(), self.shown_match().map(Round::compact));
        let (history, moves) = (shown.history.without_redo(), shown.shown());
        self.scene.behaviour_mut().note_help(&mut self.context);
        if self.scene.is_match() {
            self.screens.clear();
        }
        let (covered, context) = (mem::take(&mut self.scene), &mut self.context);
        let mut analysis =
            AnalysisScene::of_history(&history, moves, round.as_ref(), covered, &mut context.output);
        if is_review {
            analysis.begin_walkthrough(0, context);
        }
        self.scene = analysis.into_scene();
    }

    /// From a look back or an invitation, to the match as it stands.
    pub(super) fn return_to_present(&mut self) {
        self.context.live.put_invitation_away();
        self.context.output.board_changed(News::Move);
    }

    /// Takes the top layer away.
    pub(super) fn go_back(&mut self) {
        match self.scene {
            _ if self.screen() != Screen::Play => _ = self.screens.pop(),
            Scene::Analysis(_) => {
                self.scene.uncover();
                self.context.output.clear_board(News::Move);
            }
            _ => self.uncover_screens(),
        }
    }

    /// One for each layer, lowest first. [`Event::Revisit`](super::Event::Revisit) leads here again.
    pub fn bookmarks(&self) -> Vec<String> {
        let (screens, scenes) =
            (self.screens.iter().map(|it| it.bookmark()).collect(), self.scene.bookmarks(&self.context));
        [screens, scenes].concat()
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
                "analysis" => AnalysisScene::revisit(rest, &mut self.scene, &mut self.context),
                _ => {
                    self.screens.extend(Screen::read(kind, rest));
                    None
                }
            };
            self.enter(next);
        }
    }
}
