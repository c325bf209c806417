//! Saving, backups and erasing, as the player meets them.

use super::{Context, Effect, News, Refusal, Scene};
use crate::play::Round;
use crate::prelude::*;
use crate::record::{Fault, backup};

/// So many finished rounds are something to lose, as is any star, rating, lesson or day's puzzle.
const ROUNDS_WORTH_A_WARNING: usize = 3;

impl Context {
    /// A live match goes into a backup as one by message.
    pub(super) fn export(&mut self) {
        let name = format!("tic-tac-toe-{}.txt", self.now.day().iso());
        let present =
            self.room().filter(|room| room.player().is_some()).map_or(self.present.local(), |it| it.played());
        self.output.ask(Effect::Download { name, text: backup::write(self.profile(), present) });
    }

    pub(super) fn download_damaged(&mut self) {
        let text = self.store.damaged().unwrap_or_default().to_owned();
        self.output.ask(Effect::Download { name: "tic-tac-toe-damaged.txt".into(), text });
    }

    pub(super) fn import(&mut self, file: Result<Vec<u8>, Fault>) -> Result<Scene, Refusal> {
        let file = file.and_then(|bytes| backup::read(&bytes)).map_err(Refusal::Backup)?;
        let imported = self.store.import(&file.profile, self.present.local(), self.now.timestamp());
        let news = News::Imported(imported.map_err(Refusal::Store)?);
        let shown =
            file.present.and_then(|id| self.rounds().present_of(id).or(file.profile.rounds.present_of(id)));
        if let Some(round) = shown.map(|round| Round::clone(round)) {
            if round.match_id != self.present().match_id {
                self.make_way();
            }
            self.show(round);
        }
        Ok(self.data_changed(news))
    }

    /// Straight after the import, the match that it replaced comes back too.
    pub(super) fn take_import_back(&mut self) -> Result<Scene, Refusal> {
        let is_fresh = self.store.has_just_imported();
        let replaced = self.store.take_back(self.now.timestamp()).map_err(Refusal::Store)?;
        self.follow_rounds();
        if let Some(round) = self.rounds().present_of(replaced).filter(|_| is_fresh) {
            self.show(Round::clone(round));
        }
        self.present.previous = None;
        Ok(self.data_changed(News::ImportTakenBack))
    }

    pub(super) fn erase(&mut self) -> Result<Scene, Refusal> {
        self.store.check_writable().map_err(Refusal::Store)?;
        self.leave_all_rooms();
        self.store.erase(self.now.timestamp()).map_err(Refusal::Store)?;
        self.follow_rounds();
        Ok(self.data_changed(News::Erased))
    }

    fn data_changed(&mut self, news: News) -> Scene {
        self.output.forget_link();
        Scene::of_match(&mut self.output, news)
    }

    /// Whether the time has come to say that this browser clears its storage: once, and between rounds.
    pub(super) fn should_warn_of_clearing(&self) -> bool {
        let (profile, is_due) =
            (self.profile(), !self.store.state().warned && self.present().history().is_over());
        self.statistics().filter(|_| is_due).is_some_and(|statistics| {
            statistics.ended().len() >= ROUNDS_WORTH_A_WARNING
                || statistics.rows().iter().any(|row| row.star || statistics.rating(row.game).is_some())
                || !profile.lessons.is_empty()
                || !profile.dailies.all().is_empty()
        })
    }
}
