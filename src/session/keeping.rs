//! Saving, links and backups, as the player meets them.

use super::{Action, Advice, Effect, News, Refusal, Scene, Session};
use crate::play::{Arrival, Receipt};
use crate::prelude::*;
use crate::record::{Fault, backup, link};

impl Session {
    /// Catches up with the store, which another tab may have written to.
    pub(super) fn load(&mut self) {
        let mark = |session: &Self| {
            let (present, round) = (session.present(), session.present().round());
            (present.round_id(), round.steps().len(), *round.position(), present.draw_offered)
        };
        let (before, shown) = (mark(self), self.present().table.shown());
        if !self.keeper.load(&mut self.profile) {
            return;
        }
        self.forget_link();
        if mark(self) == before {
            self.profile.shelf.present.table.show(shown);
        } else {
            let (present, kept) = (self.present(), self.profile.shelf.kept.first());
            let restarted = kept.is_some_and(|kept| kept.round_id() == present.round_id());
            self.replaced = !present.round_is_touched() && (restarted || !present.is_touched());
            if matches!(self.scene, Scene::Match) {
                self.board_changed(News::Move);
                self.refusal = None;
            }
        }
    }

    pub(super) fn save(&mut self, outdates_link: bool) {
        if self.keeper.save(&self.profile) && outdates_link {
            self.forget_link();
        }
        self.trouble = self.keeper.take_trouble().or(self.trouble);
    }

    /// A link stays in the address until a person changes something, so that a chat program's "open in
    /// browser" still carries it.
    fn forget_link(&mut self) {
        if core::mem::take(&mut self.link_in_address) {
            self.effects.push(Effect::ForgetLink);
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) -> Result<(), Refusal> {
        self.link_in_address = true;
        let visitor = link::read(fragment).map_err(|fault| {
            // A link from a later release stays, for the reload that brings that release.
            if fault != Fault::Newer {
                self.forget_link();
            }
            Refusal::Link(fault)
        })?;
        let missed = self.profile.shelf.all().find_map(|own| Receipt::of_missed_ending(own, &visitor));
        if let Some(receipt) = missed {
            self.profile.statistics.count_if_new(receipt);
        }
        self.keeper.leave_import();
        let Arrival { replaced, earlier_round } = self.profile.shelf.receive(visitor);
        self.replaced = replaced;
        let news = missed.map_or(News::LinkOpened, |receipt| News::RoundMissed(receipt.outcome));
        self.enter(earlier_round.map_or(Scene::Match, Scene::EarlierRound), news);
        if self.allows(Action::Return) {
            // The match is past this link, so a reload should show where it stands.
            self.forget_link();
        }
        Ok(())
    }

    pub(super) fn share(&mut self) {
        self.show_present();
        self.profile.shelf.present.linked = true;
        self.effects.push(Effect::ShareLink(link::write(self.present())));
        self.advise(Advice::Shared { copied: false });
    }

    pub(super) fn share_daily(&mut self) {
        self.effects.push(Effect::ShareDaily);
        self.advise(Advice::Shared { copied: false });
    }

    pub(super) fn note_copied(&mut self) {
        if let Some(Advice::Shared { copied }) = &mut self.advice {
            *copied = true;
        }
    }

    pub(super) fn export(&mut self) {
        let name = format!("tic-tac-toe-{}.txt", self.today.iso());
        self.effects.push(Effect::Download { name, text: backup::write(&self.profile) });
    }

    pub(super) fn download_damaged(&mut self) {
        if let Some(text) = self.keeper.damaged.clone() {
            self.effects.push(Effect::Download { name: "tic-tac-toe-damaged.txt".into(), text });
        }
    }

    pub(super) fn import(&mut self, file: Result<Vec<u8>, Fault>) -> Result<(), Refusal> {
        let new = file.and_then(|bytes| backup::read(&bytes)).map_err(Refusal::Backup)?;
        self.keeper.import(&mut self.profile, new).map_err(Refusal::NotStored)?;
        self.profile_replaced(News::Imported);
        Ok(())
    }

    pub(super) fn take_back_import(&mut self) -> Result<(), Refusal> {
        self.keeper.take_back(&mut self.profile).map_err(Refusal::NotStored)?;
        self.profile_replaced(News::ImportTakenBack);
        Ok(())
    }

    fn profile_replaced(&mut self, news: News) {
        self.replaced = false;
        self.forget_link();
        self.enter(Scene::Match, news);
    }
}
