//! Saving, links and backups, as the player meets them.

use super::{Action, Advice, Effect, News, Refusal, Scene, Session};
use crate::play::{Arrival, Profile};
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
            self.replaced = !self.present().round_is_touched() && self.present().earlier.rounds() == 0;
            if matches!(self.scene, Scene::Match) {
                self.board_changed(News::Move);
            }
        }
    }

    pub(super) fn save(&mut self, opened_link: bool) {
        if self.keeper.save(&self.profile) && !opened_link {
            self.forget_link();
        }
        self.trouble = self.keeper.take_trouble().or(self.trouble);
    }

    /// A link stays in the address until something changes, so that a chat program's "open in
    /// browser" still carries it.
    fn forget_link(&mut self) {
        if std::mem::take(&mut self.link_in_address) {
            self.effects.push(Effect::ForgetLink);
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) -> Result<(), Refusal> {
        self.link_in_address = true;
        let visitor = link::read(fragment).map_err(Refusal::Link).inspect_err(|_| self.forget_link())?;
        let newest_kept =
            |session: &Self| session.profile.shelf.kept.first().map(|kept| (kept.round_id(), kept.seed));
        let before = newest_kept(self);
        self.keeper.leave_import();
        let scene = match self.profile.shelf.receive(visitor) {
            Arrival::Opened => Scene::Match,
            Arrival::EarlierRound(earlier) => Scene::EarlierRound(earlier),
        };
        self.replaced = newest_kept(self) != before;
        self.enter(scene, News::LinkOpened);
        if self.allows(Action::Return) {
            // The match is past this link, so a reload should show where it stands.
            self.forget_link();
        }
        Ok(())
    }

    pub(super) fn share(&mut self) {
        self.show(usize::MAX);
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
        self.swap_profile(file.and_then(|bytes| backup::read(&bytes)), News::Imported)
    }

    pub(super) fn take_back_import(&mut self) -> Result<(), Refusal> {
        self.swap_profile(self.keeper.before_import(), News::ImportTakenBack)
    }

    fn swap_profile(&mut self, new: Result<Profile, Fault>, news: News) -> Result<(), Refusal> {
        let new = new.map_err(Refusal::Backup)?;
        self.keeper.swap(&mut self.profile, new, news == News::Imported).map_err(Refusal::NotStored)?;
        self.replaced = false;
        self.forget_link();
        self.enter(Scene::Match, news);
        Ok(())
    }
}
