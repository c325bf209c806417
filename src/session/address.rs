//! Where an address or the browser's history leads.

use super::scenes::{Exploration, PuzzleLoading};
use super::{Action, Context, LessonScene, PuzzleScene, Refusal, Scene, Screen, Session, Source, matches};
use crate::board::Mark;
use crate::games::Game;
use crate::named::Named;
use crate::play::{MoveHistory, Settings};

/// A message quotes at most so many characters of an address.
const QUOTED: usize = 24;

pub(super) fn open_query(
    context: &mut Context,
    query: &[(String, String)],
) -> Result<Option<Scene>, Refusal> {
    let get =
        |key| query.iter().find(|(name, _)| name == key).map(|(_, value)| value.trim().to_ascii_lowercase());
    get("lang").iter().for_each(|id| matches::choose_language(context, id));
    let quoted = |text: &str| text.chars().take(QUOTED).collect();
    let game = get("game")
        .map(|id| Game::from_id(&id).ok_or_else(|| Refusal::UnknownGame(quoted(&id))))
        .transpose()?;
    let mut settings = context.present().settings;
    if let Some(id) = get("opponent") {
        settings = settings.with("opponent", &id).ok_or_else(|| Refusal::UnknownOpponent(quoted(&id)))?;
    }
    if let Some(moves) = get("moves").map(|moves| moves.replace([',', '+'], " ")) {
        let starter = get("first").and_then(|id| Mark::from_id(&id)).unwrap_or(Mark::X);
        let history = MoveHistory::read(game.unwrap_or(Game::Classic), starter, &moves)
            .map_err(|word| Refusal::IllegalInAddress(quoted(word)))?;
        return Ok(Some(Exploration::begin(history, context)));
    }
    if get("puzzle").is_some_and(|puzzle| puzzle == "daily") {
        return Ok(Some(PuzzleScene::begin(Source::Daily(context.now().day()), context)));
    }
    settings = match game {
        Some(variant) if variant.variant_of().is_some() => settings.playing(variant),
        Some(game) => Settings { game, ..settings },
        None => settings,
    };
    Ok(matches::change(context, settings))
}

impl Session {
    /// Words from which [`Event::Revisit`](super::Event::Revisit) finds this place again, or `None` at
    /// the match, which is where Back leads.
    pub fn bookmark(&self) -> Option<String> {
        match &self.scene {
            Scene::Match(_) | Scene::Live(_) | Scene::Invited(_) | Scene::Earlier(_) => match self.screen {
                Screen::Play => self.context.messages.reviewing().map(|_| "review".to_owned()),
                screen => Some(screen.id().to_owned()),
            },
            Scene::Loading(loading) => Some(format!("puzzle {}", loading.bookmark())),
            Scene::Puzzle(scene) => Some(format!("puzzle {}", scene.bookmark())),
            Scene::Explore(exploration) => Some(format!("explore {}", exploration.bookmark())),
            Scene::Lesson(scene) => Some(format!("lesson {}", scene.bookmark())),
        }
    }

    /// A bookmark that makes no sense leads to the match.
    pub(super) fn revisit(&mut self, bookmark: Option<&str>) {
        if bookmark == self.bookmark().as_deref() {
            return;
        }
        let text = bookmark.unwrap_or_default();
        let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
        self.open(Screen::from_id(kind).unwrap_or(Screen::Play));
        if kind == "review" {
            _ = self.act(Action::Review);
        } else if self.context.messages.reviewing().is_some() {
            self.return_to_present();
        }
        self.enter(|context| match kind {
            "puzzle" => PuzzleLoading::revisit(rest, context),
            "explore" => Exploration::revisit(rest, context),
            "lesson" => LessonScene::revisit(rest, context),
            _ => None,
        });
    }
}
