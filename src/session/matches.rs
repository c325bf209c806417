//! Starting matches and rounds, and going on with those that are kept. Each way returns the scene to go on with.

use super::{Context, News, Scene};
use crate::play::{MatchId, MoveHistory, Round, RoundId, Seat, Settings, Step};
use crate::site::Page;

impl Context {
    /// A match that has not begun, for the people at this screen.
    pub(super) fn new_match(&mut self, settings: Settings) -> Round {
        self.store.profile_mut().preferences.names.remember(self.present.local());
        self.first_round(settings.against(settings.opponent()).listed())
    }

    pub(super) fn first_round(&mut self, settings: Settings) -> Round {
        Round::first(
            MatchId(self.random.id()),
            settings,
            self.profile().preferences.names.for_match(&settings),
        )
    }

    /// Puts a round in the place of the present one, which can be brought back. One that only an address has asked for is not
    /// stored until someone plays in it.
    pub(super) fn replace(&mut self, round: Round, news: News) -> Scene {
        self.make_way();
        if self.is_edit {
            self.go_on_with(round)
        } else {
            self.show(round)
        }
        Scene::of_match(&mut self.output, news)
    }

    /// Goes on with a kept round. One that was restarted takes the score at which its match stands by now.
    pub(super) fn resume(&mut self, mut round: Round, news: News) -> Scene {
        if let Some(scene) = self.step_into_match(round.match_id) {
            return scene;
        }
        if let Some(present) = self.rounds().present_of(round.match_id).map(|it| it.compact())
            && present.key() != round.key()
            && !present.is_shared()
            && present.winner().is_none()
        {
            round.earlier = present.score();
        }
        self.replace(round, news)
    }

    pub(super) fn start(&mut self, settings: Settings) -> Scene {
        let new = self.new_match(settings);
        self.replace(new, News::Move)
    }

    /// The latest unfinished round at this screen, in one of some games and against an opponent if one is given.
    pub(super) fn unfinished(
        &self,
        is_wanted: &dyn Fn(&Settings) -> bool,
        opponent: Option<Seat>,
    ) -> Option<Round> {
        let fits = |round: &Round| {
            let settings = round.settings;
            let listed = opponent.map(|seat| settings.against(seat).listed().opponent());
            !round.is_shared()
                && round.is_unfinished()
                && is_wanted(&settings)
                && listed.is_none_or(|seat| seat == settings.opponent())
        };
        self.rounds().to_go_on_with().into_iter().find(|round| fits(round)).map(|round| Round::clone(round))
    }

    /// Goes on with the unfinished round of this game against this opponent, or else starts a match.
    pub(super) fn go_on_or_start(&mut self, settings: Settings) -> Scene {
        let is_wanted = |other: &Settings| other.has_game_of(&settings);
        match self.unfinished(&is_wanted, Some(settings.opponent())) {
            Some(round) => self.replace(round, News::GoingOn),
            None => self.start(settings),
        }
    }

    /// Whether a match under these settings would be played by message, with the present friend.
    pub(super) fn stays_with_friend(&self, settings: Settings) -> bool {
        let present = self.present();
        present.is_shared() && present.sole_player().is_some() && settings.level().is_none()
    }

    /// A new match, which goes on by message if the present one does and the opponent stays.
    pub(super) fn start_next(&mut self, settings: Settings) -> Scene {
        if self.room().is_some() || !self.stays_with_friend(settings) {
            return self.start(settings);
        }
        let old = self.present();
        let (names, seats, wanted) = (old.names.clone(), old.settings.seats, old.successor().first_round());
        let new = Round::first(MatchId(self.unless_used(wanted).0), Settings { seats, ..settings }, names);
        self.replace(Round { linked: true, ..new }, News::Move)
    }

    /// Distant friends give the round after a finished one the same id, whoever starts it. An earlier match that is
    /// played on finds that id taken, and gets a random one.
    fn unless_used(&mut self, id: RoundId) -> RoundId {
        let (rounds, match_id) = (self.rounds(), self.present().match_id);
        let is_used =
            rounds.of_match(MatchId(id.0)).chain(rounds.with_id(match_id, id)).any(|round| round.is_played())
                || self.live.rooms().all().iter().any(|room| room.played().match_id.first_round() == id);
        if is_used { RoundId(self.random.id()) } else { id }
    }

    /// Leaves the present round in some way, which resigns it first if it is at stake.
    pub(super) fn leave_round<T>(&mut self, leave: impl FnOnce(&mut Self) -> T) -> T {
        let at_stake = self.present().is_at_stake().then(|| self.present().key());
        if at_stake.is_some() {
            self.change_present(|present, _| {
                present.take(present.proposer(), Step::Resign(present.proposer()))
            });
        }
        let left = leave(self);
        if let Some(key) = at_stake {
            self.output.messages.tell(News::Ended(key));
        }
        left
    }

    /// "Play again", which in mid-round is a restart.
    pub(super) fn play_again(&mut self) -> Scene {
        let restarts = !self.present().history().is_over() && self.present().is_played();
        self.leave_round(|context| context.start_next_round(restarts))
    }

    fn start_next_round(&mut self, restarts: bool) -> Scene {
        let present = self.present();
        if present.winner().is_some() {
            return self.start_next(present.settings);
        }
        let id = match present.is_shared() && present.history().is_over() {
            true => self.unless_used(present.id.plus(1)),
            false => RoundId(self.random.id()),
        };
        if restarts {
            self.make_way();
        }
        self.go_on_with(self.present().next(id));
        Scene::of_match(&mut self.output, News::Move)
    }

    /// A new match whose first round goes on from `history`.
    pub(super) fn start_from(&mut self, settings: Settings, history: MoveHistory) -> Scene {
        let new = self.new_match(settings.playing(history.game())).continuing(history);
        self.replace(new, News::Move)
    }

    /// A new match as a page opens it, with the moves that both sides made there before the game ran. They are no help.
    pub(super) fn take_over(&mut self, page: Page, moves: &str) -> Scene {
        let set = |settings: Settings, (key, value)| settings.with(key, value).unwrap_or(settings);
        let mut new = self.new_match(page.parameters().into_iter().fold(Settings::default(), set));
        for word in moves.split(' ') {
            let Some(mv) = new.history().position().parse(word) else { break };
            new.moves.take(Step::Move(mv));
        }
        self.replace(new, News::Move)
    }

    /// A new match of two people, at this screen or by message.
    pub(super) fn start_for_two(&mut self, by_message: bool) -> Scene {
        let mut new = self.new_match(self.present().settings.against(Seat::Person));
        new.linked = by_message;
        // Whoever gets the link brings their own name.
        new.names[1].take_if(|_| by_message);
        self.replace(new, News::Move)
    }

    /// Swaps the present match with what made way last.
    pub(super) fn bring_back(&mut self) -> Option<Scene> {
        let (mut back, present) = (self.present.previous.take()?, self.present());
        if back.key() == present.key() {
            back.moves.rewinds = present.moves.rewinds.saturating_add(1);
            back = present.merged(&back);
        } else if back.match_id == present.match_id {
            back = Round::clone(self.rounds().get(back.key())?);
        } else {
            back = Round::clone(self.rounds().present_of(back.match_id)?);
        }
        Some(self.resume(back, News::BroughtBack))
    }
}
