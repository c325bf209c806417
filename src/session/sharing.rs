//! Things that are handed to others, each with an address that leads to it.

use super::{Advice, Effect, Screen, Session};
use crate::board::Mark;
use crate::named::Named;
use crate::record::link;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parcel {
    /// The present round, to be played on by message.
    Round,
    Invitation,
    DailyResult,
    Daily,
    /// The position being explored.
    Position,
    /// The present game and opponent.
    Game,
    /// The same, for a frame in another page.
    Embed,
}

impl Session {
    pub(super) fn share(&mut self, parcel: Parcel) {
        if parcel == Parcel::Round {
            self.show(usize::MAX);
            self.desk.present_mut().send();
        }
        self.screen = Screen::Play;
        self.desk.voice.advise(Advice::Shared { parcel, address: self.address_of(parcel), copied: false });
        self.desk.ask(Effect::Share);
    }

    /// A note about an address goes once that no longer leads to what is there.
    pub(super) fn drop_outdated_parcel(&mut self) {
        if let Some(Advice::Shared { parcel, address, .. }) = self.desk.voice.advice_given()
            && *address != self.address_of(*parcel)
        {
            self.desk.voice.drop_advice();
        }
    }

    /// What follows the site's own address.
    fn address_of(&self, parcel: Parcel) -> String {
        let (settings, table) = (self.desk.present().settings, self.table());
        let game = || format!("?game={}&opponent={}", settings.game, settings.opponent().id());
        match parcel {
            Parcel::Round => format!("#{}", link::write(self.desk.present())),
            Parcel::Invitation => self
                .desk
                .liaison
                .room()
                .map(|room| format!("#{}", room.invitation().write()))
                .unwrap_or_default(),
            Parcel::DailyResult | Parcel::Daily => "?puzzle=daily".to_owned(),
            Parcel::Position => {
                let moves = table.line.written(table.shown()).replace(' ', "+");
                let first = if table.line.starter() == Mark::O { "&first=o" } else { "" };
                format!("?game={}&moves={moves}{first}", table.line.game())
            }
            Parcel::Game => game(),
            Parcel::Embed => game() + "&embed",
        }
    }
}
