//! Changing an option, a setting or a name. In a room, the friend comes along.

use super::{Context, News, Refusal, Scene};
use crate::games::Game;
use crate::named::Named;
use crate::play::{self, Player, Seat, Settings, Switch};
use crate::puzzle::Practice;

impl Context {
    /// Does nothing unless the key and the value are known.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<Option<Scene>, Refusal> {
        let profile = self.store.profile_mut();
        if key == "language" {
            profile.choose_language(value);
        } else if key == "practice-game" {
            profile.puzzles.chosen = Game::from_any_id(value).and_then(Practice::game_for);
        } else if key == "show-reactions" {
            self.change_room(|room| room.mute(value == Switch::Off.id()));
        } else if let Some(options) = profile.options.with(key, value) {
            profile.options = options;
        } else if let Some(settings) = self.present().settings.with(key, value) {
            return self.change_settings(settings);
        }
        Ok(None)
    }

    /// Goes to a game, in the size and against the opponent that are set.
    pub(super) fn pick_game(&mut self, game: Game) -> Result<Scene, Refusal> {
        let started = self.set("game", game.listed_id())?;
        Ok(started.unwrap_or_else(|| Scene::of_match(&mut self.output, News::Move)))
    }

    /// Goes to a match of this very game against this opponent. A friend counts as a person, and stays.
    pub(super) fn challenge(&mut self, game: Game, opponent: Seat) -> Result<Scene, Refusal> {
        let settings = Settings { game, ..self.present().settings };
        let started = self.change_settings(settings.with("opponent", opponent.id()).unwrap_or(settings))?;
        Ok(started.unwrap_or_else(|| Scene::of_match(&mut self.output, News::Move)))
    }

    /// Goes on with the present match under these settings if it can, and else starts one.
    pub(super) fn change_settings(&mut self, settings: Settings) -> Result<Option<Scene>, Refusal> {
        let settings = settings.listed();
        if !self.present().admits(settings) {
            return self.start_match(settings).map(Some);
        }
        match self.room() {
            Some(_) => self.change_room(|room| room.amend(settings)),
            None => self.store.profile_mut().matches.present.amend(settings),
        }
        Ok(None)
    }

    pub(super) fn is_in_live_round(&self) -> bool {
        self.room().is_some_and(|room| room.player().is_some() && room.is_full() && room.is_in_round())
    }

    /// With the present friend, unless the opponent is another.
    pub(super) fn start_match(&mut self, settings: Settings) -> Result<Scene, Refusal> {
        match self.room().filter(|_| settings.level().is_none()) {
            Some(_) if self.is_in_live_round() => Err(Refusal::InLiveRound),
            Some(room) if room.player().is_some() && !room.is_in_round() => {
                self.change_room(|room| room.start_match(settings));
                Ok(Scene::of_match(&mut self.output, News::Move))
            }
            _ => Ok(self.setup().start_next(settings)),
        }
    }

    pub(super) fn rename(&mut self, player: Player, text: &str) -> Result<(), Refusal> {
        match self.room().map(|room| room.player()) {
            None => self.store.profile_mut().rename(player, text).map_err(Refusal::Name),
            Some(own) if own == Some(player) => {
                play::typed_name(text).map_err(Refusal::Name)?;
                self.introduce(text, false)
            }
            Some(_) => Ok(()),
        }
    }
}
