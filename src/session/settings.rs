//! Changing an option, a setting or a name. In a room, the friend comes along.

use super::{Context, News, Refusal, Scene};
use crate::games::Game;
use crate::named::Named;
use crate::play::{self, BadName, Opening, Player, Seat, Settings, Switch};
use crate::puzzle::Practice;

impl Context {
    /// Does nothing unless the key and the value are known.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<Option<Scene>, Refusal> {
        let preferences = &mut self.store.profile_mut().preferences;
        if key == "language" {
            preferences.choose_language(value);
        } else if key == "practice-game" {
            preferences.practised = Game::from_any_id(value).and_then(Practice::game_for);
        } else if self.analysis.set(key, value).is_some() {
            self.output.messages.begin(News::Move);
        } else if key == "show-reactions" {
            self.change_room(|room| room.mute(value == Switch::Off.id()));
        } else if let Some(options) = preferences.options.with(key, value) {
            preferences.options = options;
        } else if let Some(settings) = self.present().settings.with(key, value) {
            let is_wanted = |other: &Settings| match key {
                "game" => other.game.kind() == settings.game.kind(),
                _ => key == "opponent" && other.has_game_of(&settings),
            };
            return self.change_settings(settings, &is_wanted);
        }
        Ok(None)
    }

    /// Goes to a game's latest unfinished round. Without one, it starts a round in the size and against the opponent
    /// that are set.
    pub(super) fn pick_game(&mut self, game: Game) -> Result<Scene, Refusal> {
        let (present, is_wanted) = (self.present(), |other: &Settings| other.game.kind() == game.kind());
        let is_open = is_wanted(&present.settings) && !present.history().is_over();
        if let Some(round) = self
            .unfinished(&is_wanted, None)
            .filter(|_| !is_open && !self.stays_with_friend(present.settings))
        {
            return Ok(self.replace(round, News::GoingOn));
        }
        let started = self.set("game", game.kind().id())?;
        Ok(started.unwrap_or_else(|| self.play_on()))
    }

    /// Goes to a match of this very game against this opponent. A friend counts as a person, and stays.
    pub(super) fn challenge(
        &mut self,
        game: Game,
        opening: Opening,
        opponent: Seat,
    ) -> Result<Scene, Refusal> {
        let present = self.present().settings;
        let settings = Settings { game: game.without_variant(), rule: game.rule(), opening, ..present }
            .with_unused_from(present);
        let settings = settings.with("opponent", opponent.id()).unwrap_or(settings);
        let started = self.change_settings(settings, &|other| other.has_game_of(&settings))?;
        Ok(started.unwrap_or_else(|| self.play_on()))
    }

    /// The present match, with a new round if its last is over. A distant friend may not have seen that end yet.
    fn play_on(&mut self) -> Scene {
        match self.present().history().is_over() && !self.present().is_shared() {
            true => self.play_again(),
            false => Scene::of_match(&mut self.output, News::Move),
        }
    }

    /// Goes on with the present match under these settings if it can. If not, it goes on with an unfinished round of a
    /// wanted game against their opponent, or else starts a match.
    fn change_settings(
        &mut self,
        settings: Settings,
        is_wanted: &dyn Fn(&Settings) -> bool,
    ) -> Result<Option<Scene>, Refusal> {
        let listed = settings.listed();
        if self.present().admits(listed) {
            match self.room() {
                Some(_) => self.change_room(|room| room.amend(listed)),
                None => self.change_present(|present, _| present.amend(listed)),
            }
            return Ok(None);
        }
        let unfinished = self.unfinished(is_wanted, Some(settings.opponent()));
        Ok(Some(match unfinished.filter(|_| !self.stays_with_friend(settings)) {
            Some(round) => self.replace(round, News::GoingOn),
            None => self.start_match(listed)?,
        }))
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
            _ => Ok(self.start_next(settings)),
        }
    }

    pub(super) fn change_face(&mut self, player: Player) {
        let (level, options) =
            (self.present().settings.level(), &mut self.store.profile_mut().preferences.options);
        options.change_face(player, level.or(options.faces[!player as usize]));
    }

    /// If the computer's name is cleared, it is called after its level again.
    pub(super) fn rename(&mut self, player: Player, text: &str) -> Result<(), Refusal> {
        if self.room().is_some_and(|room| room.player() != Some(player)) {
            return Ok(());
        }
        let name = match (play::typed_name(text), self.present().seat(player)) {
            (Err(BadName::Blank), Seat::Computer(_)) => None,
            (name, _) => Some(name.map_err(Refusal::Name)?),
        };
        if self.room().is_some() {
            return self.introduce(text, false);
        }
        self.change_present(|present, _| present.names[player as usize].clone_from(&name));
        let (present, names) = (self.present.local(), &mut self.store.profile_mut().preferences.names);
        if present.own_player() == Some(player) {
            names.own = name;
        }
        names.remember(present);
        Ok(())
    }
}
