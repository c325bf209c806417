//! What the view may read of a session.

use super::live_session::LiveSession;
use super::thinking::Thinking;
use super::{AnalysisOptions, AnalysisScene, Clearing, Event, LessonState, Messages, Now, Scene, Session};
use crate::board::{Mark, Move};
use crate::coach::{Evaluations, Hint};
use crate::games::Assessment;
use crate::live::Room;
use crate::play::{Player, Profile, Round, Seat, ShownRound, Statistics};
use crate::prelude::*;
use crate::record::ProfileStore;

impl Session {
    pub fn store(&self) -> &ProfileStore {
        &self.context.store
    }

    pub fn profile(&self) -> &Profile {
        self.context.profile()
    }

    pub fn present(&self) -> &Round {
        self.context.present()
    }

    pub fn thinking(&self) -> &Thinking {
        &self.context.thinking
    }

    pub fn evaluations(&self) -> &Evaluations {
        self.thinking().evaluations()
    }

    pub fn messages(&self) -> &Messages {
        &self.context.output.messages
    }

    pub fn live(&self) -> &LiveSession {
        &self.context.live
    }

    /// The room, if its match is the present one.
    pub fn room(&self) -> Option<&Room> {
        self.context.room()
    }

    /// The same, if that match is also on the board.
    pub fn shown_room(&self) -> Option<&Room> {
        self.room().filter(|_| self.scene.is_match())
    }

    /// Whether a live round is being played, which no new match may cut short.
    pub fn is_in_live_round(&self) -> bool {
        self.context.is_in_live_round()
    }

    pub fn now(&self) -> Now {
        self.context.now
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// There are none for a moment after the page has opened, while older rounds are being read.
    pub fn statistics(&self) -> Option<&Statistics> {
        self.context.statistics()
    }

    /// The copy that is kept of the round on the board. Only that knows how a live round has counted.
    pub fn kept_round(&self) -> Option<&Round> {
        self.profile().rounds.get(self.shown_match()?.key()).map(|round| &**round)
    }

    /// What [`Event::Restore`](super::Event::Restore) finds this tab's match by.
    pub fn match_bookmark(&self) -> Option<String> {
        let waiting = self
            .waiting
            .iter()
            .find_map(|it| if let Event::Restore(it) = it { Some(it.clone()) } else { None });
        waiting.or_else(|| self.context.bookmark())
    }

    /// Whether the page says that this browser clears its storage.
    pub fn warns_of_clearing(&self) -> bool {
        self.clearing == Clearing::Told(self.present().id)
    }

    /// The present match, if it is on the board.
    pub fn shown_match(&self) -> Option<&Round> {
        self.scene.is_match().then(|| self.present())
    }

    /// The same, or the round that is being reviewed. Its players give the sides their names.
    pub fn named_round(&self) -> Option<&Round> {
        let reviewed =
            self.scene.walkthrough().and(self.scene.analysis()).and_then(|analysis| analysis.origin());
        self.shown_match().or_else(|| Some(self.profile().rounds.get(reviewed?.key)?))
    }

    /// What is on the board.
    pub fn shown_round(&self) -> ShownRound<'_> {
        self.context.output.shown_round(self.scene.behaviour().history(&self.context))
    }

    pub fn analysis_options(&self) -> AnalysisOptions {
        self.context.analysis
    }

    /// The engine's best lines, if the analysis board shows them.
    pub fn lines(&self) -> Vec<(Assessment, Vec<Move>)> {
        let is_shown = self.scene.analysis().is_some() && self.coaching();
        if is_shown { self.evaluations().lines(self.shown_round().position()) } else { Vec::new() }
    }

    /// The move that one of the first lessons points at.
    pub fn guidance(&self) -> Option<(Move, Option<Hint>)> {
        self.scene
            .lesson()
            .filter(|scene| scene.lesson().is_guided() && scene.state() == LessonState::Asking)?;
        self.scene.behaviour().hint(self.shown_round().position(), self.evaluations())
    }

    /// Whether two people play the match on the board at this screen.
    pub fn is_for_two(&self) -> bool {
        self.shown_match().is_some_and(|it| it.settings.seats == [Seat::Person; 2]) && self.room().is_none()
    }

    /// Whether a player at this screen has a face of their choice. A distant friend would not see it.
    pub fn picks_face(&self, player: Player) -> bool {
        self.is_for_two()
            || player == Player::One && self.shown_match().is_some_and(|it| it.computer().is_some())
    }

    /// The side on the board that the computer or a live friend plays.
    pub fn distant_side(&self) -> Option<Mark> {
        self.scene.behaviour().distant_side(&self.context)
    }

    /// Whether the match is on the board, and its moves may need a link to reach the friend.
    pub fn is_by_message(&self) -> bool {
        let needs_links = |room: &Room| {
            room.player().is_some()
                && (self.live().trouble().is_some()
                    || room.by_link()
                    || room.may_not_hear(self.now().instant)
                    || !room.is_full() && room.played().is_match_begun())
        };
        self.scene.is_match()
            && self.present().is_shared()
            && !self.shows_invitation()
            && self.room().is_none_or(needs_links)
    }

    /// Whether the coach looks at an empty board on which all moves are equal.
    pub fn are_first_moves_equal(&self) -> bool {
        let round = self.shown_round();
        self.coaching()
            && round.shown() == 0
            && self.evaluations().report(round.position()).is_some_and(|it| it.is_even())
    }

    /// Whether the cells show the coach's values. A review, or a line that is pointed at, has the board to itself.
    pub fn shows_values(&self) -> bool {
        let is_pointing =
            |analysis: &AnalysisScene| analysis.pointed().is_some_and(|line| line < self.lines().len());
        self.coaching()
            && self.scene.walkthrough().is_none()
            && !self.scene.analysis().is_some_and(is_pointing)
    }

    /// Whether the coach is on.
    pub fn coaching(&self) -> bool {
        self.scene.behaviour().coaching(&self.context)
    }
}
