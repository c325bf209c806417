//! Starting matches, bringing them back, and changing their settings.

use super::context::Random;
use super::{News, Output, Scene};
use crate::games::Game;
use crate::play::{Match, MoveHistory, Profile, Seat, Settings};

/// The parts that it takes. Each function returns the scene to go on with.
pub struct MatchSetup<'a> {
    pub profile: &'a mut Profile,
    pub output: &'a mut Output,
    pub random: &'a mut Random,
}

impl MatchSetup<'_> {
    fn settings(&self) -> Settings {
        self.profile.matches.present.settings
    }

    pub fn replace(&mut self, new: Match, news: News) -> Scene {
        let kept = self.profile.matches.replace(new);
        self.output.messages.offer_back(kept || self.output.messages.offers_back());
        Scene::of_match(self.output, news)
    }

    pub fn start(&mut self, settings: Settings) -> Scene {
        let new = self.profile.new_match(self.random.id(), settings);
        self.replace(new, News::Move)
    }

    /// A new match with the same settings.
    pub fn again(&mut self) -> Scene {
        self.start(self.settings())
    }

    /// A new match whose first round goes on from `history`.
    pub fn start_from(&mut self, settings: Settings, history: MoveHistory) -> Scene {
        let new = self.profile.new_match(self.random.id(), settings.playing(history.game()));
        self.replace(new.continuing(history), News::Move)
    }

    /// A new match of two people, at this screen or by message.
    pub fn for_two(&mut self, by_message: bool) -> Scene {
        let scene = self.start(self.settings().against(Seat::Person));
        self.profile.matches.present.linked = by_message;
        scene
    }

    /// Goes on with the present match under these settings if it can, and else starts one.
    pub fn change(&mut self, settings: Settings) -> Option<Scene> {
        if !self.profile.matches.present.admits(settings) {
            return Some(self.start(settings));
        }
        self.profile.matches.present.amend(settings);
        None
    }

    pub fn pick_game(&mut self, game: Game) -> Scene {
        self.change(Settings { game, ..self.settings() })
            .unwrap_or_else(|| Scene::of_match(self.output, News::Move))
    }
}

pub fn bring_back(index: usize, profile: &mut Profile, output: &mut Output) -> Scene {
    profile.matches.bring_back(index);
    output.messages.offer_back(false);
    Scene::of_match(output, News::BroughtBack)
}
