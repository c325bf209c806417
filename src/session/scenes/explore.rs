//! A board of its own with the coach on, where nothing counts.

use super::{Play, Scene};
use crate::board::{Mark, Move};
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{MAX_MOVES, MoveHistory, MoveTree, Round, RoundKey, Seat, Settings, Step};
use crate::session::thinking::{Due, Ready};
use crate::session::{Action, Context, Cue, News, Output};

/// The most moves that the computer makes for both sides with one press.
const MAX_RUN: usize = 100;

/// What the computer has been asked to do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Autoplay {
    None,
    Step,
    /// Play on for both sides, until the history has so many moves.
    Run(usize),
}

pub struct Exploration {
    pub(super) covered: Scene,
    history: MoveHistory,
    /// Other lines that were played in the round that it comes from.
    others: Vec<MoveHistory>,
    round: Option<RoundKey>,
    computer: Autoplay,
    seed: u64,
}

impl Exploration {
    /// If `history` comes from a round, that round's other lines come along.
    pub(in crate::session) fn begin(
        history: MoveHistory,
        round: Option<&Round>,
        covered: Scene,
        context: &mut Context,
    ) -> Scene {
        let (history, mut others) = (history.up_to(usize::MAX), Vec::new());
        if let Some(round) = round {
            let first = round.result().map_or(&[][..], |result| &result.steps);
            let mut tree = MoveTree::from(history.clone());
            tree.add_lines(round.moves.other_lines().to_vec());
            tree.add_lines(vec![first.to_vec(), round.history().all().to_vec()]);
            others.extend(tree.other_lines().iter().map(|line| history.with_steps(line)));
        }
        context.output.clear_board(News::Exploring);
        let (round, computer, seed) = (round.map(Round::key), Autoplay::None, context.random.id());
        Scene::Explore(Box::new(Self { covered, history, others, round, computer, seed }))
    }

    pub(super) fn bookmark(&self) -> String {
        let (history, round) = (&self.history, self.round.map(|key| key.to_string()).unwrap_or_default());
        format!("{round}@{} {} {}", history.game(), history.starter().id(), history.written(usize::MAX))
    }

    pub(in crate::session) fn revisit(
        bookmark: &str,
        covered: &mut Scene,
        context: &mut Context,
    ) -> Option<Scene> {
        let (round, line) = bookmark.split_once('@')?;
        let mut words = line.splitn(3, ' ');
        let (game, starter) = (Named::from_id(words.next()?)?, Mark::from_id(words.next()?)?);
        let history = MoveHistory::read(game, starter, words.next()?).ok()?;
        let round = RoundKey::read(round).and_then(|key| context.rounds().get(key)).cloned();
        let round = round.filter(|it| (it.history().game(), it.history().starter()) == (game, starter));
        Some(Self::begin(history, round.as_deref(), std::mem::take(covered), context))
    }

    /// Whether the computer is playing on for both sides.
    pub fn is_running(&self) -> bool {
        matches!(self.computer, Autoplay::Run(_))
    }

    /// Makes a point of the history its present, and stops the computer.
    fn seek(&mut self, moves: usize, news: News, output: &mut Output) {
        self.history.seek(moves);
        self.computer = Autoplay::None;
        output.board_changed(news);
    }
}

impl Play for Exploration {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.history
    }

    fn allows(&self, action: Action, Context { output, .. }: &Context) -> Option<bool> {
        let round = output.shown_round(&self.history);
        Some(match action {
            Action::Undo => round.shown() > 0,
            Action::Redo => round.shown() < self.history.all().len(),
            Action::ExploreStep | Action::ExploreAuto | Action::ExplorePlay => {
                round.ending().is_none() && round.shown() < MAX_MOVES
            }
            Action::ExploreOtherLine => !self.others.is_empty(),
            Action::ExploreLink | Action::ExploreExit => true,
            Action::Explore => false,
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        let output = &mut context.output;
        let (shown, was_running) = (output.shown_round(&self.history).shown(), self.is_running());
        match action {
            Action::Undo => self.seek(shown - 1, News::Undone, output),
            Action::Redo => self.seek(shown + 1, News::Redone, output),
            Action::ExploreOtherLine => {
                let next = self.others.remove(0);
                self.others.push(std::mem::replace(&mut self.history, next));
                self.seek(usize::MAX, News::Move, output);
            }
            Action::ExplorePlay => {
                let (present, history) = (context.present().settings, self.history.up_to(shown));
                let computer = Seat::Computer(present.level().unwrap_or(Level::Machine));
                let settings = Settings { mark: history.position().turn(), ..present.against(computer) };
                return Some(context.start_from(settings, history));
            }
            Action::ExploreStep | Action::ExploreAuto => {
                self.seek(shown, News::Move, output);
                self.computer = match action {
                    Action::ExploreStep => Autoplay::Step,
                    _ if was_running => Autoplay::None,
                    _ => Autoplay::Run(MAX_MOVES.min(shown + MAX_RUN)),
                };
            }
            _ => {}
        }
        None
    }

    fn play(&mut self, mv: Move, Context { output, .. }: &mut Context) {
        self.seek(output.shown_round(&self.history).shown(), News::Move, output);
        self.history.push(Step::Move(mv));
        output.sound(Cue::Move);
    }

    fn due(&self, _: &Context) -> Option<Due> {
        let seed = self.seed ^ self.history.move_count() as u64;
        let due = Due::Move { position: *self.history.position(), level: Level::Perfect, seed };
        (self.computer != Autoplay::None).then_some(due)
    }

    fn advance(&mut self, ready: Ready, Context { output, .. }: &mut Context) {
        let Ready::Move(mv) = ready else { return };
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
        output.board_changed(if endless { News::Endless } else { News::Move });
        output.sound(Cue::Reply);
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, _: &Context) -> bool {
        true
    }
}
