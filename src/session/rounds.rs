//! Ending rounds, starting rounds and matches, and changing their terms.

use super::{Cue, News, Refusal, Scene, Session};
use crate::board::Mark;
use crate::opponent::Level;
use crate::play::{self, Match, Player, Settings, Step, Streak};
use crate::solver::Outcome;
use rand::Rng;

impl Session {
    /// Who resigns or offers a draw: the person against the computer, else the one on turn.
    pub fn proposer(&self) -> Mark {
        self.present().computer().map_or(self.present().round().position().turn(), |computer| !computer)
    }

    pub(super) fn resign(&mut self) {
        self.present_mut().table.show_present();
        self.take(Step::Resign(self.proposer()), Cue::Move);
    }

    pub(super) fn offer_draw(&mut self) {
        self.show_present();
        self.present_mut().draw_offered = true;
        self.news = News::Move;
    }

    pub(super) fn answer_offer(&mut self, accepted: bool) {
        self.present_mut().draw_offered = false;
        self.show_present();
        if accepted {
            self.take(Step::AgreeDraw, Cue::Draw);
        } else {
            self.news = News::DrawDeclined(!self.proposer());
        }
    }

    pub(super) fn rematch(&mut self) {
        self.replaced = !self.present().round().is_over() && self.present().round_is_touched();
        if self.replaced {
            self.profile.shelf.keep(self.present().clone());
        }
        let seed = self.rng.next_u32();
        self.present_mut().rematch(seed);
        self.enter(Scene::Match, News::Move);
    }

    pub(super) fn new_match(&mut self, settings: Settings) {
        // The names in a friend's link stay out of matches against the computer.
        let named = self.profile.shelf.all().find(|played| !played.guest || settings.opponent.is_none());
        let names = named.map(|played| played.names.clone()).unwrap_or_default();
        let mut new = Match::new(self.rng.next_u32(), settings, names);
        new.guest = self.present().guest && settings.opponent.is_none();
        self.replace_match(new, News::Move);
    }

    fn replace_match(&mut self, new: Match, news: News) {
        self.replaced |= self.present_mut().is_touched();
        self.profile.shelf.replace(new);
        self.enter(Scene::Match, news);
    }

    /// Makes the earlier round that is on show the present match.
    pub(super) fn play_on(&mut self) {
        self.replace_match(self.shown_match().clone(), News::LinkOpened);
    }

    pub(super) fn bring_back(&mut self, index: usize) {
        self.keeper.leave_import();
        self.profile.shelf.bring_back(index);
        self.replaced = false;
        self.enter(Scene::Match, News::BroughtBack);
    }

    pub(super) fn set(&mut self, key: &str, value: &str) {
        let old = self.present().settings;
        if let Some(options) = self.profile.options.with(key, value) {
            self.profile.options = options;
        } else if let Some(new) = old.with(key, value) {
            // The rule for later rounds is the one term that can change in mid-match.
            if (Settings { next: old.next, ..new }) == old {
                self.profile.shelf.present.settings = new;
            } else {
                self.new_match(new);
            }
        }
    }

    pub(super) fn rename(&mut self, player: Player, text: &str) -> Result<(), Refusal> {
        let name = Some(play::name(text).map_err(Refusal::Name)?);
        if let Scene::EarlierRound(earlier) = &mut self.scene {
            earlier.names[player as usize] = name.clone();
        }
        self.profile.shelf.present.names[player as usize] = name;
        Ok(())
    }

    /// At the end of a round: the level below after two losses in a row, or above after three wins.
    pub fn level_on_offer(&self) -> Option<Level> {
        let present = self.present();
        let row = self.profile.statistics.row(present.settings.game, present.settings.opponent)?;
        let rungs = match (row.streak, present.outcome()?) {
            (Streak(Outcome::Loss, 2..), Outcome::Loss) => -1,
            (Streak(Outcome::Win, 3..), Outcome::Win) => 1,
            _ => return None,
        };
        present.settings.opponent?.climbed(rungs)
    }

    pub(super) fn change_level(&mut self) {
        self.new_match(Settings { opponent: self.level_on_offer(), ..self.present().settings });
    }
}
