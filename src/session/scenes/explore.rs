//! A board of its own with the coach on, where nothing counts.

use super::{Play, Scene};
use crate::board::{Mark, Move};
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{MAX_MOVES, MoveHistory, Seat, Settings, Step};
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
    history: MoveHistory,
    computer: Autoplay,
    seed: u32,
}

impl Session {
    /// Opens the position shown.
    pub(in crate::session) fn explore(&mut self) {
        let round = self.shown_round();
        let history = round.history.up_to(round.shown());
        self.scene.play_mut().note_help(&mut self.context);
        self.enter(|context| Some(Exploration::begin(history, context)));
    }
}

impl Exploration {
    pub(in crate::session) fn begin(history: MoveHistory, context: &mut Context) -> Scene {
        context.clear_board(News::Exploring);
        let present = context.present_mut();
        let could_help = present.round_is_touched() && !present.history().is_over();
        present.round.note_help(could_help && present.history().game() == history.game());
        Scene::Explore(Box::new(Self { history, computer: Autoplay::None, seed: context.fresh_id() }))
    }

    pub(in crate::session) fn bookmark(&self) -> String {
        format!(
            "{} {} {}",
            self.history.game(),
            self.history.starter().id(),
            self.history.written(usize::MAX)
        )
    }

    pub(in crate::session) fn revisit(bookmark: &str, context: &mut Context) -> Option<Scene> {
        let mut words = bookmark.splitn(3, ' ');
        let (game, starter) = (Named::from_id(words.next()?)?, Mark::from_id(words.next()?)?);
        Some(Self::begin(MoveHistory::read(game, starter, words.next()?).ok()?, context))
    }

    /// Whether the computer is playing on for both sides.
    pub fn is_running(&self) -> bool {
        matches!(self.computer, Autoplay::Run(_))
    }

    /// Makes a point of the line its present, and stops the computer.
    fn seek(&mut self, moves: usize, news: News, context: &mut Context) {
        self.history.seek(moves);
        self.computer = Autoplay::None;
        context.board_changed(news);
    }
}

impl Play for Exploration {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.history
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        self.seek(context.shown_round(&self.history).shown(), News::Move, context);
        self.history.push(Step::Move(mv));
        context.sound(Cue::Move);
    }

    fn allows(&self, action: Action, context: &Context) -> bool {
        let round = context.shown_round(&self.history);
        match action {
            Action::Undo => round.shown() > 0,
            Action::Redo => round.shown() < self.history.all().len(),
            Action::ExploreStep | Action::ExploreAuto | Action::ExplorePlay => {
                round.ending().is_none() && round.shown() < MAX_MOVES
            }
            _ => matches!(action, Action::ExploreLink | Action::ExploreExit),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        let (shown, was_running) = (context.shown_round(&self.history).shown(), self.is_running());
        match action {
            Action::Undo => self.seek(shown - 1, News::Undone, context),
            Action::Redo => self.seek(shown + 1, News::Redone, context),
            Action::ExplorePlay => {
                let (present, history) = (context.present().settings, self.history.up_to(shown));
                let computer = Seat::Computer(present.level().unwrap_or(Level::Machine));
                let settings = Settings { mark: history.position().turn(), ..present.against(computer) };
                return Some(matches::start_from(context, settings, history));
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
        let seed = u64::from(self.seed) << 32 | self.history.move_count() as u64;
        (self.computer != Autoplay::None).then_some(Due::Move {
            position: *self.history.position(),
            level: Level::Perfect,
            seed,
        })
    }

    fn reply(&mut self, mv: Move, context: &mut Context) {
        self.history.push(Step::Move(mv));
        let endless = match self.computer {
            Autoplay::Run(limit) if !self.history.is_over() => {
                self.history.move_count() >= limit || self.history.repeats()
            }
            _ => false,
        };
        if endless || self.history.is_over() || self.computer == Autoplay::Step {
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
