//! Things that are handed to others, each with an address that leads to it.

use super::{Advice, Effect, Scene, Screen, Session, Source, links};
use crate::board::Mark;
use crate::named::Named;
use crate::record::link;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareKind {
    /// The present round, to be played on by message.
    Round,
    Invitation,
    /// The same, only for the clipboard.
    InvitationLink,
    DailyResult,
    Daily,
    /// The position being explored.
    Position,
    /// The present game and opponent.
    Game,
    /// The position being explored, the daily puzzle or else the game, for a frame in another page.
    Embed,
}

impl Session {
    pub(super) fn share(&mut self, kind: ShareKind) {
        if kind == ShareKind::Round {
            self.show(usize::MAX);
            self.close_review();
            self.context.change_present(|present, _| present.send());
        }
        self.screen = Screen::Play;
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

    /// What follows the site's own address.
    fn address_of(&self, kind: ShareKind) -> String {
        let (settings, round) = (self.context.present().settings, self.shown_round());

        let day = self.scene.puzzle_source().and_then(Source::day);
        match kind {
            ShareKind::Round => {
                format!("#{}", link::write_all(&links::outgoing(self.present(), &self.profile().matches)))
            }
            ShareKind::Invitation | ShareKind::InvitationLink => self
                .context
                .live
                .room()
                .map(|room| format!("#{}", room.invitation().write()))
                .unwrap_or_default(),
            ShareKind::DailyResult => format!("?puzzle={}", day.unwrap_or_default().iso()),
            ShareKind::Daily => "?puzzle=daily".to_owned(),
            ShareKind::Position => {
                let moves = round.history.written(round.shown()).replace(' ', "+");
                let first = if round.history.starter() == Mark::O { "&first=o" } else { "" };
                format!("?game={}&moves={moves}{first}", round.history.game())
            }
            ShareKind::Game => format!("?game={}&opponent={}", settings.game, settings.opponent().id()),
            ShareKind::Embed => {
                let shown = match self.scene {
                    Scene::Explore(_) => ShareKind::Position,
                    _ if day == Some(self.now().day()) => ShareKind::Daily,
                    _ if day.is_some() => ShareKind::DailyResult,
                    _ => ShareKind::Game,
                };
                self.address_of(shown) + "&embed"
            }
        }
    }
}
