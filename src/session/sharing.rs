//! Things that are handed to others, each with an address that leads to it.

use super::{Advice, AnalysisScene, Effect, Session, Source, links};
use crate::board::Mark;
use crate::named::Named;
use crate::play::Opening;
use crate::play::Seat;
use crate::prelude::*;
use crate::record::link;
use crate::site::Page;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareKind {
    /// The present round, to be played on by message.
    Round,
    Invitation,
    /// The same, only for the clipboard.
    InvitationLink,
    DailyResult,
    Daily,
    /// The position on the analysis board.
    Position,
    /// The written moves of its line, with no address.
    Moves,
    /// The present game and opponent.
    Game,
    /// The position on the analysis board, the daily puzzle or else the game, for a frame in another page.
    Embed,
}

impl Session {
    pub(super) fn share(&mut self, kind: ShareKind) {
        if kind == ShareKind::Round {
            if self.scene.analysis().is_some() {
                self.go_back();
            }
            self.show(usize::MAX);
            self.context.change_present(|present, _| present.send());
        }
        if self.scene.is_match() {
            self.screens.clear();
        }
        self.context.output.messages.advise(Advice::Shared {
            kind,
            address: self.address_of(kind),
            copied: false,
        });
        self.context.output.ask(Effect::Share);
    }

    /// A note about an address goes once that no longer leads to what is there.
    pub(super) fn drop_outdated_share(&mut self) {
        if let Some(Advice::Shared { kind, address, .. }) = self.context.output.messages.advice_given()
            && *address != self.address_of(*kind)
        {
            self.context.output.messages.drop_advice();
        }
    }

    /// The page whose title and picture fit what is shared. A room may go on to any game.
    pub fn page_for(&self, kind: ShareKind) -> Page {
        let settings = self.present().settings;
        match kind {
            ShareKind::Invitation | ShareKind::InvitationLink => Page::Index,
            ShareKind::DailyResult | ShareKind::Daily => Page::Daily,
            ShareKind::Position | ShareKind::Moves => Page::of(self.shown_round().history.game()),
            ShareKind::Game
                if Page::of(settings.game) == Page::Index && settings.opponent() == Seat::Person =>
            {
                Page::TwoPlayers
            }
            ShareKind::Round | ShareKind::Game => Page::of(settings.game),
            ShareKind::Embed => self.page_for(self.embedded()),
        }
    }

    /// What a frame would show.
    fn embedded(&self) -> ShareKind {
        match self.scene.puzzle_source().and_then(Source::day) {
            _ if self.scene.analysis().is_some() => ShareKind::Position,
            Some(day) if day == self.now().day() => ShareKind::Daily,
            Some(_) => ShareKind::DailyResult,
            None => ShareKind::Game,
        }
    }

    /// What follows that page's address.
    fn address_of(&self, kind: ShareKind) -> String {
        let (settings, round) = (self.context.present().settings, self.shown_round());
        let day = self.scene.puzzle_source().and_then(Source::day);
        match kind {
            ShareKind::Round => {
                format!("#{}", link::write_all(&links::outgoing(self.present(), self.context.rounds())))
            }
            ShareKind::Invitation | ShareKind::InvitationLink => self
                .context
                .live
                .shown_invitation()
                .map(|invitation| format!("#{}", invitation.write()))
                .unwrap_or_default(),
            ShareKind::DailyResult => format!("?puzzle={}", day.unwrap_or_default().iso()),
            ShareKind::Daily => "?puzzle=daily".to_owned(),
            ShareKind::Position => {
                let moves = round.history.written(round.shown()).replace(' ', "+");
                let first = if round.history.first_mark() == Mark::O { "&first=o" } else { "" };
                let values = if self.context.analysis.values { "" } else { "&values=off" };
                format!("?game={}&moves={moves}{first}{values}", round.history.game())
            }
            ShareKind::Moves => self.scene.analysis().map(AnalysisScene::written_line).unwrap_or_default(),
            ShareKind::Game => {
                let (game, opening) = (settings.game.with_rule(settings.rule), settings.opening_in_play());
                let opening = if opening == Opening::Free {
                    String::new()
                } else {
                    format!("&opening={}", opening.id())
                };
                format!("?game={game}&opponent={}{opening}", settings.opponent().id())
            }
            ShareKind::Embed => self.address_of(self.embedded()) + "&embed",
        }
    }
}
