//! A board of its own with the coach on, where nothing counts.

use super::{Play, Scene};
use crate::board::Mark;
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{Line, MAX_MOVES, Seat, Settings, Step};
use crate::rules::Move;
use crate::session::thinking::Due;
use crate::session::{Action, Context, Cue, News, Session, matches};

/// The most moves that the computer makes for both sides with one press. No game with an end is longer.
const MAX_RUN: usize = 100;

/// What the computer has been asked to do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Autoplay {
    None,
    Step,
    /// Play on for both sides, until the line has so many moves.
    Run(usize),
}

pub struct Exploration {
    line: Line,
    computer: Autoplay,
    seed: u32,
}

impl Session {
    /// Opens the position shown.
    pub(in crate::session) fn explore(&mut self) {
        let table = self.table();
        let line = table.line.up_to(table.shown());
        self.scene.play_mut().note_help(&mut self.context);
        self.enter(|context| Some(Exploration::begin(line, context)));
    }
}

impl Exploration {
    pub(in crate::session) fn begin(line: Line, context: &mut Context) -> Scene {
        context.clear_board(News::Exploring);
        let present = context.present_mut();
        let could_help = present.round_is_touched() && !present.line().is_over();
        present.round.note_help(could_help && present.line().game() == line.game());
        Scene::Explore(Box::new(Self { line, computer: Autoplay::None, seed: context.fresh_id() }))
    }

    pub(in crate::session) fn bookmark(&self) -> String {
        format!("{} {} {}", self.line.game(), self.line.starter().id(), self.line.written(usize::MAX))
    }

    pub(in crate::session) fn revisit(bookmark: &str, context: &mut Context) -> Option<Scene> {
        let mut words = bookmark.splitn(3, ' ');
        let (game, starter) = (Named::from_id(words.next()?)?, Mark::from_id(words.next()?)?);
        Some(Self::begin(Line::read(game, starter, words.next()?).ok()?, context))
    }

    /// Whether the computer is playing on for both sides.
    pub fn is_running(&self) -> bool {
        matches!(self.computer, Autoplay::Run(_))
    }

    /// Makes a point of the line its present, and stops the computer.
    fn seek(&mut self, moves: usize, news: News, context: &mut Context) {
        self.line.seek(moves);
        self.computer = Autoplay::None;
        context.board_changed(news);
    }
}

impl Play for Exploration {
    fn line<'a>(&'a self, _: &'a Context) -> &'a Line {
        &self.line
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        self.seek(context.table(&self.line).shown(), News::Move, context);
        self.line.push(Step::Move(mv));
        context.sound(Cue::Move);
    }

    fn allows(&self, action: Action, context: &Context) -> bool {
        let table = context.table(&self.line);
        match action {
            Action::Undo => table.shown() > 0,
            Action::Redo => table.shown() < self.line.all().len(),
            Action::ExploreStep | Action::ExploreAuto | Action::ExplorePlay => {
                table.ending().is_none() && table.shown() < MAX_MOVES
            }
            _ => matches!(action, Action::ExploreLink | Action::ExploreExit),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        let (shown, was_running) = (context.table(&self.line).shown(), self.is_running());
        match action {
            Action::Undo => self.seek(shown - 1, News::Undone, context),
            Action::Redo => self.seek(shown + 1, News::Redone, context),
            Action::ExplorePlay => {
                let (present, line) = (context.present().settings, self.line.up_to(shown));
                let computer = Seat::Computer(present.level().unwrap_or(Level::Machine));
                let settings = Settings { mark: line.position().turn(), ..present.against(computer) };
                return Some(matches::start_from(context, settings, line));
            }
            _ => {
                self.seek(shown, News::Move, context);
                self.computer = match action {
                    Action::ExploreStep => Autoplay::Step,
                    _ if was_running => Autoplay::None,
                    _ => Autoplay::Run(MAX_MOVES.min(shown + MAX_RUN)),
                };
            }
        }
        None
    }

    fn due(&self, _: &Context) -> Option<Due> {
        let seed = u64::from(self.seed) << 32 | self.line.move_count() as u64;
        (self.computer != Autoplay::None).then_some(Due::Move {
            position: *self.line.position(),
            level: Level::Perfect,
            seed,
        })
    }

    fn reply(&mut self, mv: Move, context: &mut Context) {
        self.line.push(Step::Move(mv));
        let endless = match self.computer {
            Autoplay::Run(limit) if !self.line.is_over() => {
                self.line.move_count() >= limit || self.line.repeats()
            }
            _ => false,
        };
        if endless || self.line.is_over() || self.computer == Autoplay::Step {
            self.computer = Autoplay::None;
        }
        context.board_changed(if endless { News::Endless } else { News::Move });
        context.sound(Cue::Reply);
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, _: &Context) -> bool {
        true
    }
}
