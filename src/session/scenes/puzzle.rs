//! A puzzle, played on a board of its own so that the match is left as it was.

use super::{Play, PuzzleLoading, Scene};
use crate::board::{Mark, Move};
use crate::coach::{Evaluations, Hint, Mistake};
use crate::games::{Game, Worth};
use crate::named::{Named, named};
use crate::opponent::Level;
use crate::play::{MoveHistory, Profile, Step};
use crate::puzzle::{Dailies, Day, DayResult, Objective, Puzzle};
use crate::session::thinking::{Due, Ready};
use crate::session::{Action, Context, Cue, News, Output, Refusal};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Ladder,
    /// Today's puzzle, as of this day.
    Daily(Day),
    /// The puzzle of a day that an address has named.
    Dated(Day),
}

impl Source {
    pub(super) fn read(word: &str) -> Option<Self> {
        let daily = || word.parse().ok().map(|day| Self::Daily(Day(day)));
        if word == "ladder" { Some(Self::Ladder) } else { Day::read(word).map(Self::Dated).or_else(daily) }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Self::Ladder => None,
            Self::Daily(day) | Self::Dated(day) => Some(day),
        }
    }

    fn is_outdated(self, today: Day) -> bool {
        matches!(self, Self::Daily(day) if day != today)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ladder => f.write_str("ladder"),
            Self::Daily(day) => day.0.fmt(f),
            Self::Dated(day) => f.write_str(&day.iso()),
        }
    }
}

named! {
    pub enum PuzzleState {
        Open = "open",
        Solved = "solved",
        Failed = "failed",
    }
}

pub struct PuzzleScene {
    source: Source,
    objective: Objective,
    /// The moves that set the puzzle up, then those made in it.
    history: MoveHistory,
    setup: usize,
    state: PuzzleState,
}

impl PuzzleScene {
    pub(in crate::session) fn begin(
        source: Source,
        Context { store, output, thinking, now, .. }: &mut Context,
    ) -> Scene {
        let (profile, evaluations) = (store.profile_mut(), thinking.evaluations());
        output.clear_board(News::Move);
        let found = match source {
            Source::Ladder => {
                let mut progress = profile.puzzles.clone();
                progress.next(evaluations).inspect(|_| profile.puzzles = progress)
            }
            Source::Daily(day) => day.puzzle(evaluations),
            Source::Dated(day) => {
                // It counts if it is begun within a day of its date, as it is by a friend in another time zone.
                if day.0.abs_diff(now.day().0) <= 1 {
                    profile.dailies.change(day, |_| {});
                }
                day.puzzle(evaluations)
            }
        };
        match found {
            Ok(Puzzle { game, objective, moves }) => {
                let (setup, history) = (moves.len(), MoveHistory::of(game, Mark::X, moves));
                let mut scene = Self { source, objective, history, setup, state: PuzzleState::Open };
                scene.show_if_solved(&profile.dailies, evaluations);
                Scene::Puzzle(Box::new(scene))
            }
            Err(game) => PuzzleLoading::scene(source.to_string(), game),
        }
    }

    pub(super) fn bookmark(&self) -> String {
        let Self { source, history, setup, state, .. } = self;
        format!("{source} {} {} {setup} {}", history.game(), state.id(), history.written(usize::MAX))
    }

    /// A daily puzzle that was solved on an earlier day gives way to today's.
    pub(super) fn revisit(bookmark: &str, context: &mut Context) -> Option<Scene> {
        let mut words = bookmark.splitn(5, ' ');
        let source = Source::read(words.next()?)?;
        let game = Game::from_id(words.next()?).filter(|game| game.rules().is_solvable)?;
        let (state, setup) = (Named::from_id(words.next()?)?, words.next()?.parse().ok()?);
        let history = MoveHistory::read(game, Mark::X, words.next()?).ok()?;
        if state == PuzzleState::Solved && source.is_outdated(context.now.day()) {
            return Some(Self::begin(Source::Daily(context.now.day()), context));
        }
        context.output.clear_board(News::Move);
        let Some(solution) = context.thinking.evaluations().solution(game) else {
            return Some(PuzzleLoading::scene(bookmark.to_owned(), game));
        };
        let objective = Objective::in_position(history.positions().get(setup)?, solution)?;
        Some(Scene::Puzzle(Box::new(Self { source, objective, history, setup, state })))
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn objective(&self) -> Objective {
        self.objective
    }

    pub fn state(&self) -> PuzzleState {
        self.state
    }

    /// The written moves that lead to the puzzle's first position.
    pub fn setup(&self) -> String {
        self.history.written(self.setup)
    }

    /// The side that the player takes.
    pub fn solver(&self) -> Mark {
        self.history.position_at(self.setup).turn()
    }

    pub fn right_moves(&self) -> u8 {
        self.history.moves().skip(self.setup).filter(|(position, _)| position.turn() == self.solver()).count()
            as u8
    }

    /// How this day's puzzle has gone so far.
    pub fn result<'a>(&self, dailies: &'a Dailies) -> Option<&'a DayResult> {
        dailies.get(self.source.day()?)
    }

    fn is_complete(&self) -> bool {
        self.history.is_over() || matches!(self.objective, Objective::Hold(_)) && self.right_moves() > 0
    }

    /// A daily puzzle that has been solved, here or in another tab, is shown played out.
    fn show_if_solved(&mut self, dailies: &Dailies, evaluations: &Evaluations) {
        if self.result(dailies).is_some_and(DayResult::is_solved) {
            while let Some(hint) =
                Hint::find(self.history.position(), evaluations).filter(|_| !self.is_complete())
            {
                self.history.push(Step::Move(hint.mv));
            }
            self.state = PuzzleState::Solved;
        }
    }

    fn note(&self, dailies: &mut Dailies, change: impl FnOnce(&mut DayResult)) {
        if let Some(day) = self.counted_day(dailies) {
            dailies.change(day, change);
        }
    }

    /// The day that it counts for, if any.
    fn counted_day(&self, dailies: &Dailies) -> Option<Day> {
        self.source.day().filter(|&day| self.source == Source::Daily(day) || dailies.get(day).is_some())
    }

    /// Takes a right move or a reply, and counts the puzzle if that has solved it.
    fn take(&mut self, mv: Move, cue: Cue, profile: &mut Profile, output: &mut Output) {
        self.history.push(Step::Move(mv));
        output.board_changed(News::Move);
        self.state = if self.is_complete() { PuzzleState::Solved } else { PuzzleState::Open };
        match self.counted_day(&profile.dailies) {
            _ if !self.is_complete() => return output.sound(cue),
            Some(day) => profile.dailies.count_solved(day),
            None if self.source == Source::Ladder => profile.puzzles.count_solved(),
            None => {}
        }
        output.sound(Cue::Win);
    }
}

impl Play for PuzzleScene {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.history
    }

    fn allows(&self, action: Action, context: &Context) -> Option<bool> {
        match action {
            Action::PuzzleExit => Some(true),
            Action::PuzzleShare => {
                Some(self.result(&context.profile().dailies).is_some_and(DayResult::is_solved))
            }
            _ => None,
        }
    }

    /// A daily puzzle changes at midnight, unless it has been begun.
    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        let (dailies, today) = (&context.profile().dailies, Source::Daily(context.now.day()));
        self.show_if_solved(dailies, context.thinking.evaluations());
        let begun = self.right_moves() > 0 || self.result(dailies).is_some();
        (self.source.is_outdated(context.now.day()) && !begun).then(|| Self::begin(today, context))
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        if self.state == PuzzleState::Solved { Err(Refusal::PuzzleSolved) } else { Ok(()) }
    }

    /// A wrong move is explained and not made, so the player can try again at once.
    fn play(&mut self, mv: Move, Context { store, output, thinking, .. }: &mut Context) {
        let (profile, evaluations, position) =
            (store.profile_mut(), thinking.evaluations(), self.history.position());
        let value = evaluations.worth_of(position, mv).and_then(Worth::exact);
        if value.is_some_and(|value| self.objective.accepts(value, self.right_moves())) {
            return self.take(mv, Cue::Move, profile, output);
        }
        self.state = PuzzleState::Failed;
        self.note(&mut profile.dailies, |result| result.wrong_moves = result.wrong_moves.saturating_add(1));
        super::reject(mv, Mistake::explain(position, mv, evaluations), output);
    }

    fn distant_side(&self, _: &Context) -> Option<Mark> {
        Some(!self.solver())
    }

    fn due(&self, _: &Context) -> Option<Due> {
        let position = *self.history.position();
        let is_due = self.state != PuzzleState::Solved && position.turn() != self.solver();
        is_due.then_some(Due::Move {
            position,
            level: Level::Perfect,
            seed: self.history.move_count() as u64,
        })
    }

    fn advance(&mut self, ready: Ready, Context { store, output, .. }: &mut Context) {
        let Ready::Move(mv) = ready else { return };
        output.messages.drop_gentle_refusal();
        self.take(mv, Cue::Reply, store.profile_mut(), output);
    }

    fn note_help(&mut self, context: &mut Context) {
        self.note(&mut context.store.profile_mut().dailies, |result| {
            result.count_hint(self.right_moves().into())
        });
    }
}
