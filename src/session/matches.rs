//! Starting matches, bringing them back, and changing their settings.

use super::context::Random;
use super::{News, Output, Scene};
use crate::play::{Match, MoveHistory, Profile, RoundId, Seat, Settings};

/// The parts that it takes. Each function returns the scene to go on with.
pub struct MatchSetup<'a> {
    pub profile: &'a mut Profile,
    pub output: &'a mut Output,
    pub random: &'a mut Random,
    /// Of the match on the board.
    pub settings: Settings,
    /// The id of a room's match, which is not in the profile.
    pub live_match: Option<u32>,
}

impl MatchSetup<'_> {
    pub fn replace(&mut self, new: Match, news: News) -> Scene {
        let kept = self.profile.matches.replace(new);
        self.output.messages.offer_back(kept || self.output.messages.offers_back());
        Scene::of_match(self.output, news)
    }

    pub fn start(&mut self, settings: Settings) -> Scene {
        let new = self.profile.new_match(self.random.id(), settings);
        self.replace(new, News::Move)
    }

    /// A new match, which goes on by message if the present one does and the opponent stays.
    pub fn start_next(&mut self, settings: Settings) -> Scene {
        let old = &self.profile.matches.present;
        if !old.is_shared() || old.sole_player().is_none() || settings.level().is_some() {
            return self.start(settings);
        }
        let (names, seats, wanted) = (old.names.clone(), old.settings.seats, old.successor_id());
        let new = Match::new(self.unless_used(RoundId(wanted)).0, Settings { seats, ..settings }, names);
        self.replace(Match { linked: true, ..new }, News::Move)
    }

    /// Distant friends give the round after a finished one the same id, whoever starts it.
    pub fn next_round_id(&mut self) -> RoundId {
        let present = &self.profile.matches.present;
        match present.is_shared() && present.history().is_over() {
            true => self.unless_used(present.round.id().plus(1)),
            false => RoundId(self.random.id()),
        }
    }

    /// An earlier match that is played on finds the ids after it taken, and gets a random one.
    fn unless_used(&mut self, id: RoundId) -> RoundId {
        let Profile { matches, statistics, .. } = &*self.profile;
        let is_used = statistics.counted(id).is_some()
            || self.live_match == Some(id.0)
            || matches
                .kept
                .iter()
                .any(|kept| kept.id == id.0 || kept.round.id() == id && kept.round_is_touched());
        if is_used { RoundId(self.random.id()) } else { id }
    }

    /// A new match whose first round goes on from `history`.
    pub fn start_from(&mut self, settings: Settings, history: MoveHistory) -> Scene {
        let new = self.profile.new_match(self.random.id(), settings.playing(history.game()));
        self.replace(new.continuing(history), News::Move)
    }

    /// A new match of two people, at this screen or by message.
    pub fn for_two(&mut self, by_message: bool) -> Scene {
        let scene = self.start(self.settings.against(Seat::Person));
        let present = &mut self.profile.matches.present;
        present.linked = by_message;
        // Whoever gets the link brings their own name.
        present.names[1].take_if(|_| by_message);
        scene
    }
}

pub fn bring_back(index: usize, profile: &mut Profile, output: &mut Output) -> Scene {
    profile.matches.bring_back(index);
    output.messages.offer_back(false);
    Scene::of_match(output, News::BroughtBack)
}
