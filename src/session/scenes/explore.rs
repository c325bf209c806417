//! A board of its own with the coach on, where nothing counts.

use super::{Play, Scene};
use crate::board::Mark;
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{Line, MAX_MOVES, Seat, Settings, Step};
use crate::rules::Move;
use crate::session::mind::Due;
use crate::session::{Action, Cue, Desk, News, Session, matches};

/// The most moves that the computer makes for both sides with one press. No game with an end is longer.
const MAX_RUN: usize = 100;

/// What the computer has been asked to do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Errand {
    None,
    Step,
    /// Play on for both sides, until the line has so many moves.
    Run(usize),
}

pub struct Exploration {
    line: Line,
    computer: Errand,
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
        Scene::Explore(Box::new(Self { line, computer: Errand::None, seed: desk.fresh_id() }))
    }

    pub(in crate::session) fn bookmark(&self) -> String {
        format!("{} {} {}", self.line.game(), self.line.starter().id(), self.line.written(usize::MAX))
    }

    pub(in crate::session) fn revisit(bookmark: &str, desk: &mut Desk) -> Option<Scene> {
        let mut words = bookmark.splitn(3, ' ');
        let (game, starter) = (Named::from_id(words.next()?)?, Mark::from_id(words.next()?)?);
        Some(Self::begin(Line::read(game, starter, words.next()?).ok()?, desk))
    }

    /// Whether the computer is playing on for both sides.
    pub fn is_running(&self) -> bool {
        matches!(self.computer, Errand::Run(_))
    }

    /// Makes a point of the line its present, and stops the computer.
    fn seek(&mut self, moves: usize, news: News, desk: &mut Desk) {
        self.line.seek(moves);
        self.computer = Errand::None;
        desk.board_changed(news);
    }
}

impl Play for Exploration {
    fn line<'a>(&'a self, _: &'a Desk) -> &'a Line {
        &self.line
    }

    fn play(&mut self, mv: Move, desk: &mut Desk) {
        self.seek(desk.table(&self.line).shown(), News::Move, desk);
        self.line.push(Step::Move(mv));
        desk.sound(Cue::Move);
    }

    fn allows(&self, action: Action, desk: &Desk) -> bool {
        let table = desk.table(&self.line);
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
        let (shown, was_running) = (desk.table(&self.line).shown(), self.is_running());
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
                self.computer = match action {
                    Action::ExploreStep => Errand::Step,
                    _ if was_running => Errand::None,
                    _ => Errand::Run(MAX_MOVES.min(shown + MAX_RUN)),
                };
            }
        }
        None
    }

    fn due(&self, _: &Desk) -> Option<Due> {
        let seed = u64::from(self.seed) << 32 | self.line.move_count() as u64;
        (self.computer != Errand::None).then_some(Due::Move {
            position: *self.line.position(),
            level: Level::Perfect,
            seed,
        })
    }

    fn reply(&mut self, mv: Move, desk: &mut Desk) {
        self.line.push(Step::Move(mv));
        let endless = match self.computer {
            Errand::Run(limit) if !self.line.is_over() => {
                self.line.move_count() >= limit || self.line.repeats()
            }
            _ => false,
        };
        if endless || self.line.is_over() || self.computer == Errand::Step {
            self.computer = Errand::None;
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
