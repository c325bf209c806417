//! The match that this tab shows. Tabs share their rounds, and each has a board of its own.

use super::{Context, News, Output};
use crate::coach::Accuracy;
use crate::live::Room;
use crate::play::{MatchId, Round, RoundKey, Settings};
use crate::prelude::*;

/// A bookmark gives a match that is kept by its id, and one that is not by these settings as well.
const KEPT: &str = "match";
const NEW: &str = "new";
const IN_ROOM: &str = "room";

pub struct Present {
    /// The round at which the tab's own match stands. Once that round is kept, this is a copy of it.
    local: Round,
    /// The key of the room whose match is shown instead.
    room: Option<u128>,
    /// What made way last: the round of another match, a round that was restarted, or this one with another line.
    pub previous: Option<Round>,
    /// The store's edition when `local` was last brought up to date. `None` before the first event.
    edition: Option<(u64, u32)>,
}

impl Present {
    pub fn new(local: Round) -> Self {
        Self { local, room: None, previous: None, edition: None }
    }

    pub fn local(&self) -> &Round {
        &self.local
    }
}

impl Context {
    /// The room, if its match is the present one.
    pub fn room(&self) -> Option<&Room> {
        self.live.room().filter(|room| Some(room.key()) == self.present.room)
    }

    pub fn present(&self) -> &Round {
        self.room().map_or(&self.present.local, Room::played)
    }

    /// Does something in the present round, wherever that is held.
    pub fn change_present(&mut self, change: impl FnOnce(&mut Round, &mut Output)) {
        if let Some(key) = self.room().map(Room::key) {
            let (rounds, output) = (&mut self.store.profile_mut().rounds, &mut self.output);
            return self
                .live
                .change(key, rounds, self.now, |room| room.play(|played| change(played, output)));
        }
        let before = self.present.local.compact();
        change(&mut self.present.local, &mut self.output);
        if self.present.local != before {
            self.keep_local(self.is_edit);
        }
    }

    /// With `is_touched`, the round becomes the one that was changed last.
    fn keep_local(&mut self, is_touched: bool) {
        let (rounds, now) = (&mut self.store.profile_mut().rounds, self.now.timestamp());
        if is_touched {
            self.present.local.changed = rounds.tick(now);
        }
        rounds.put_with_ending(&mut self.present.local, now);
        self.present.edition = Some(self.store.edition());
    }

    /// Help after the end can no longer have helped.
    pub fn note_help(&mut self) {
        if !self.present().history().is_over() && !self.present().helped {
            self.change_present(|present, _| present.helped = true);
        }
    }

    pub fn change_room(&mut self, change: impl FnOnce(&mut Room)) {
        if let Some(key) = self.live.room().map(Room::key) {
            self.live.change(key, &mut self.store.profile_mut().rounds, self.now, change);
        }
    }

    /// Shows a round as it is, and steps out of any room. Nothing is stored.
    pub fn show(&mut self, round: Round) {
        (self.present.local, self.present.room) = (round, None);
        self.present.edition = Some(self.store.edition());
    }

    /// Shows a round, and makes it the one at which its match stands.
    pub fn go_on_with(&mut self, round: Round) {
        self.show(round);
        self.keep_local(true);
    }

    /// Notes the present round as the one to bring back, if there is anything in it.
    pub fn make_way(&mut self) {
        let old = Some(self.present())
            .filter(|old| old.is_match_begun() && self.room().is_none_or(|room| room.has_part_in(old.id)));
        self.present.previous = old.map(Round::compact).or(self.present.previous.take());
    }

    pub fn enter_room(&mut self, key: u128) {
        if self.present.room != Some(key) {
            self.make_way();
        }
        self.show_room(key);
    }

    fn show_room(&mut self, key: u128) {
        self.live.turn_to(key);
        self.present.room = Some(key);
        let room = self.live.last_room();
        self.present.previous.take_if(|old| room.is_some_and(|room| room.holds(old.match_id)));
    }

    /// Shows the room in which a match is being played, and says whether there is one.
    fn show_room_of(&mut self, match_id: MatchId) -> bool {
        self.live.rooms().holding(match_id).map(Room::key).map(|key| self.show_room(key)).is_some()
    }

    /// After the room has been left, a player's match goes on by message. Anyone else gets a new one.
    pub fn step_out_of(&mut self, room: &Room) {
        let own = self.rounds().get(room.played().key()).filter(|_| room.player().is_some());
        let own = own.map(|round| Round::clone(round));
        let round = own.unwrap_or_else(|| self.new_match(self.present.local.settings));
        self.show(round);
    }

    /// Opens the match that was played last, as a new tab does.
    pub fn open_latest(&mut self) {
        let latest = self.rounds().latest().map(|round| Round::clone(round));
        let played_at = latest.as_ref().map_or(0, |round| round.changed.instant);
        let round = latest.unwrap_or_else(|| self.first_round(Settings::default()));
        self.show(round);
        let others = self.rounds().all().filter(|it| it.key() != self.present.local.key());
        let others = others.filter(|it| {
            it.is_match_begun() && (it.match_id != self.present.local.match_id || it.is_unfinished())
        });
        self.present.previous = others.max_by_key(|round| round.changed).map(|round| round.compact());
        let entered =
            self.live.rooms().latest().filter(|room| !room.has_left() && room.entered_at() > played_at);
        if let Some(key) = entered.max_by_key(|room| room.entered_at()).map(Room::key) {
            self.enter_room(key);
        }
    }

    /// Brings the board into line with the rounds, which other tabs and the room change too. Says whether the play on it has
    /// changed.
    pub fn follow_rounds(&mut self) -> bool {
        let (edition, followed) = (self.store.edition(), self.present.edition);
        let mut has_changed = false;
        if followed != Some(edition) {
            self.present.edition = Some(edition);
            let (kept, local) =
                (self.rounds().present_of(self.present.local.match_id).cloned(), &self.present.local);
            // Erasing takes every match away, and taking an import back those that it brought.
            let is_removed = |(epoch, _)| {
                epoch != edition.0
                    && (kept.is_none() && local.is_match_begun() || epoch < self.store.state().erased)
            };
            if followed.is_none_or(is_removed) {
                self.open_latest();
                has_changed = true;
            } else if let Some(kept) = kept.filter(|kept| **kept != *local) {
                has_changed =
                    self.room().is_none() && (kept.key(), &kept.moves) != (local.key(), &local.moves);
                let is_left = local.is_played()
                    && local.is_unfinished()
                    && !kept.history().all().starts_with(local.history().steps());
                if is_left && self.room().is_none() {
                    self.make_way();
                }
                self.present.local = Round::clone(&kept);
            }
        }
        if self.room().is_none() {
            self.show_room_of(self.present.local.match_id);
        }
        has_changed
    }

    /// Adds the accuracy to the ending on the board, once its moves have been evaluated.
    pub fn note_accuracy(&mut self) {
        if self.present().history().is_over() {
            self.note_accuracy_of(self.present().key());
        }
    }

    /// The same for any round that is kept.
    pub fn note_accuracy_of(&mut self, key: RoundKey) {
        if let Some(round) = self.rounds().get(key)
            && let Some((result, own)) =
                round.result().filter(|it| it.accuracy.moves == 0).zip(round.own_player())
            && let ended = round.history().with_steps(&result.steps)
            && let Some(accuracy) =
                Accuracy::of(ended.played_moves(), round.mark_of(own), self.thinking.evaluations())
        {
            self.rounds_mut().note_accuracy(key, accuracy);
            self.follow_rounds();
        }
    }

    /// What [`restore`](Self::restore) finds this tab's board by. There is none until a match has been chosen.
    pub fn bookmark(&self) -> Option<String> {
        let Present { local, previous, .. } = &self.present;
        let previous = previous.as_ref().map(|round| round.key().to_string()).unwrap_or_default();
        let kind = match self.rounds().get(local.key()) {
            _ if self.room().is_some() => IN_ROOM,
            Some(_) => KEPT,
            None if local.settings == Settings::default() && self.rounds().latest().is_none() => return None,
            None => NEW,
        };
        let id = self.room().map_or(local.match_id, Room::id);
        let settings = local.settings.entries().map(|(_, value)| value).join(" ");
        Some(format!("{kind} {} {previous} {} {settings}", id.0, local.settings.game))
    }

    /// Whether a bookmark names a match that is not here, or not yet.
    pub fn lacks_match_of(&self, bookmark: &str) -> bool {
        let id = bookmark.strip_prefix(KEPT).and_then(|rest| rest.split_whitespace().next()?.parse().ok());
        id.is_some_and(|id| self.rounds().present_of(MatchId(id)).is_none())
    }

    /// After a reload or Back. A bookmark that leads nowhere leaves the match that was played last.
    pub fn restore(&mut self, bookmark: &str) -> Option<()> {
        let mut words = bookmark.split(' ');
        let (kind, id, previous) = (words.next()?, MatchId(words.next()?.parse().ok()?), words.next()?);
        match self.rounds().present_of(id) {
            _ if kind == IN_ROOM => self.show_room_of(id).then_some(())?,
            Some(kept) => self.show(Round::clone(kept)),
            None if kind == NEW => {
                let start = Settings::default().with("game", words.next()?)?;
                let keys = start.entries().map(|(key, _)| key);
                let settings =
                    keys.iter().zip(words).try_fold(start, |it, (key, value)| it.with(key, value))?;
                let names = self.new_match(settings).names;
                self.show(Round::first(id, settings, names));
            }
            None => return None,
        }
        let previous = RoundKey::read(previous).and_then(|key| self.rounds().get(key));
        if let Some(previous) = previous.filter(|it| it.key() != self.present().key()) {
            self.present.previous = Some(previous.compact());
        }
        self.output.clear_board(News::Move);
        Some(())
    }
}
