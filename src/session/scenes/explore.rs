//! A board of its own with the coach on, where nothing counts.

use super::{Play, Scene};
use crate::board::Mark;
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{Line, MAX_MOVES, Seat, Settings, Step, Table};
use crate::rules::Move;
use crate::session::mind::Due;
use crate::session::{Action, Cue, Desk, News, Session, matches};

/// The most moves that the computer makes for both sides with one press. No game with an end is longer.
const MAX_RUN: usize = 100;

pub struct Exploration {
    line: Line,
    /// How many more moves the computer is to make.
    owed: usize,
    seed: u32,
}

impl Session {
    /// Opens the position shown.
    pub(in crate::session) fn explore(&mut self) {
        let table = self.table();
        let line = table.line.up_to(table.shown());
        self.scene.play_mut().note_help(&mut self.desk);
        self.enter(|desk| Some(Exploration::begin(line, desk)));
    }
}

impl Exploration {
    pub(in crate::session) fn begin(line: Line, desk: &mut Desk) -> Scene {
        desk.clear_board(News::Exploring);
        let present = desk.present_mut();
        let could_help = present.round_is_touched() && !present.line().is_over();
        present.round.note_help(could_help && present.line().game() == line.game());
        Scene::Explore(Box::new(Self { line, owed: 0, seed: desk.fresh_id() }))
    }

    pub(in crate::session) fn bookmark(&self) -> String {
        format!("{} {} {}", self.line.game(), self.line.starter().id(), self.line.written(usize::MAX))
    }

    pub(in crate::session) fn revisit(bookmark: &str, desk: &mut Desk) -> Option<Scene> {
        let mut words = bookmark.splitn(3, ' ');
        let (game, starter) = (Named::from_id(words.next()?)?, Mark::from_id(words.next()?)?);
        let from_x = Line::read(game, words.next()?).ok()?;
        Some(Self::begin(Line::of(game, starter, from_x.moves().map(|(_, mv)| mv)), desk))
    }

    /// Whether the computer is playing on for both sides.
    pub fn is_running(&self) -> bool {
        self.owed > 1
    }

    fn table<'a>(&'a self, desk: &Desk) -> Table<'a> {
        Table { line: &self.line, lens: desk.lens }
    }

    /// Makes a point of the line its present, and stops the computer.
    fn seek(&mut self, moves: usize, news: News, desk: &mut Desk) {
        self.line.seek(moves);
        self.owed = 0;
        desk.board_changed(news);
    }
}

impl Play for Exploration {
    fn line<'a>(&'a self, _: &'a Desk) -> &'a Line {
        &self.line
    }

    fn play(&mut self, mv: Move, desk: &mut Desk) {
        self.seek(self.table(desk).shown(), News::Move, desk);
        self.line.push(Step::Move(mv));
        desk.sound(Cue::Move);
    }

    fn allows(&self, action: Action, desk: &Desk) -> bool {
        let table = self.table(desk);
        match action {
            Action::Undo => table.shown() > 0,
            Action::Redo => table.shown() < self.line.all().len(),
            Action::ExploreStep | Action::ExploreAuto | Action::ExplorePlay => {
                table.ending().is_none() && table.shown() < MAX_MOVES
            }
            _ => matches!(action, Action::ExploreLink | Action::ExploreExit),
        }
    }

    fn act(&mut self, action: Action, desk: &mut Desk) -> Option<Scene> {
        let (shown, was_running) = (self.table(desk).shown(), self.is_running());
        match action {
            Action::Undo => self.seek(shown - 1, News::Undone, desk),
            Action::Redo => self.seek(shown + 1, News::Redone, desk),
            Action::ExplorePlay => {
                let (present, line) = (desk.present().settings, self.line.up_to(shown));
                let computer = Seat::Computer(present.level().unwrap_or(Level::Machine));
                let settings = Settings { mark: line.position().turn(), ..present.against(computer) };
                return Some(matches::start_from(desk, settings, line));
            }
            _ => {
                self.seek(shown, News::Move, desk);
                self.owed = match action {
                    Action::ExploreStep => 1,
                    _ if was_running => 0,
                    _ => MAX_RUN,
                };
            }
        }
        None
    }

    fn due(&self, _: &Desk) -> Option<Due> {
        let seed = u64::from(self.seed) << 32 | self.line.move_count() as u64;
        (self.owed > 0).then_some(Due::Move { position: *self.line.position(), level: Level::Perfect, seed })
    }

    fn reply(&mut self, mv: Move, desk: &mut Desk) {
        let was_running = self.is_running();
        self.line.push(Step::Move(mv));
        self.owed -= 1;
        let endless = was_running && (!self.is_running() || self.line.repeats()) && !self.line.is_over();
        if endless || self.line.is_over() || self.line.move_count() >= MAX_MOVES {
            self.owed = 0;
        }
        desk.board_changed(if endless { News::Endless } else { News::Move });
        desk.sound(Cue::Reply);
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, _: &Desk) -> bool {
        true
    }
}
