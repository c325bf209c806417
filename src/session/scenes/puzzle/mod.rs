//! A puzzle, played on a board of its own so that the match is left as it was.

mod bookmark;
mod counting;
mod loading;
mod source;

pub use loading::PuzzleLoading;
pub use source::Source;

use super::{Scene, SceneBehaviour};
use crate::board::{Mark, Move};
use crate::coach::{Evaluations, Hint, Mistake};
use crate::games::{Assessment, Ending, Outcome, Position};
use crate::named::named;
use crate::opponent::Level;
use crate::play::{MoveHistory, Profile, Step};
use crate::prelude::*;
use crate::puzzle::{DayResult, Objective, Puzzle};
use crate::session::thinking::{Due, Need, Ready, Task, pause_ms};
use crate::session::{Action, Advice, Context, Cue, News, Refusal};
use counting::Grade;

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
    /// In practice, the player's level when it was set.
    level: u32,
    /// The moves that set the puzzle up, then those made in it.
    history: MoveHistory,
    setup: usize,
    state: PuzzleState,
    grade: Grade,
    /// A move that waits for the engine to judge it.
    tried: Option<Move>,
}

impl PuzzleScene {
    pub(in crate::session) fn begin(
        source: Source,
        Context { store, output, thinking, now, .. }: &mut Context,
    ) -> Scene {
        let (profile, evaluations) = (store.profile_mut(), thinking.evaluations());
        output.clear_board(News::Move);
        // A dated one counts if it is begun within a day of its date, as it is by a friend in another time zone.
        if let Source::Dated(day) = source
            && day.0.abs_diff(now.day().0) <= 1
        {
            profile.dailies.change(day, |_| {});
        }
        match source.next(profile, thinking, now.day()) {
            Ok(Puzzle { game, objective, moves }) => {
                let (setup, history) = (moves.len(), MoveHistory::of(game, Mark::X, moves));
                let mut scene = Self {
                    source,
                    objective,
                    level: source.level(profile),
                    history,
                    setup,
                    state: PuzzleState::Open,
                    grade: Grade::Clean,
                    tried: None,
                };
                scene.show_if_solved(profile, evaluations);
                Scene::Puzzle(Box::new(scene))
            }
            Err(game) => PuzzleLoading::scene(source.to_string(), game),
        }
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn objective(&self) -> Objective {
        self.objective
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn state(&self) -> PuzzleState {
        self.state
    }

    /// The written moves that lead to the puzzle's first position.
    pub fn setup(&self) -> String {
        self.history.written(self.setup)
    }

    /// The side that the player takes.
    pub fn solving_side(&self) -> Mark {
        self.history.position_at(self.setup).turn()
    }

    pub fn right_moves(&self) -> u8 {
        self.history
            .moves()
            .skip(self.setup)
            .filter(|(position, _)| position.turn() == self.solving_side())
            .count() as u8
    }

    /// Whether it is from a collection. The engine then judges each move, where else the solver has.
    fn is_collected(&self) -> bool {
        !self.history.game().rules().is_solvable && self.objective != Objective::Improve
    }

    /// The position after any move that is being tried, and the moves that the player has left there.
    fn to_prove(&self) -> (Position, u8) {
        let (position, used) = (self.history.position(), self.right_moves() + u8::from(self.tried.is_some()));
        (self.tried.map_or(*position, |mv| position.after(mv)), self.objective.depth().saturating_sub(used))
    }

    fn proof(&self, evaluations: &Evaluations) -> Option<(Move, Assessment)> {
        let (position, turns) = self.to_prove();
        evaluations.proof(&position, turns)
    }

    fn try_out(&mut self, mv: Move, context: &mut Context) {
        context.output.board_changed(News::Move);
        (self.tried, context.output.cursor.chosen) = (Some(mv), mv.arrivals());
    }

    /// Takes or refuses the move that is being tried, once the engine has answered.
    fn judge(&mut self, context: &mut Context) {
        if self.objective == Objective::Improve {
            return self.judge_improvement(context);
        }
        let Some((mv, (reply, assessment))) = self.tried.zip(self.proof(context.thinking.evaluations()))
        else {
            return;
        };
        let left = self.to_prove().1;
        self.tried = None;
        context.output.messages.drop_gentle_refusal();
        match assessment.proven().filter(|value| value.outcome == Outcome::Loss) {
            Some(loss) if loss.turns <= left => self.take(mv, Cue::Move, context),
            Some(_) => {
                self.state = PuzzleState::Open;
                super::reject(Advice::SlowMove(mv), &mut context.output);
            }
            None => self.fail(Advice::RefutedMove(mv, Some(reply)), context),
        }
    }

    fn judge_improvement(&mut self, context: &mut Context) {
        let judged = |mv| Mistake::judge(self.history.position(), mv, context.thinking.evaluations());
        let Some(tried) = self.tried.and_then(judged) else { return };
        self.tried = None;
        context.output.messages.drop_gentle_refusal();
        match tried.will_do(None)
            && self.own_mistake(context.profile()).is_none_or(|own| own.played != tried.mv)
        {
            true => self.take(tried.mv, Cue::Move, context),
            false => self.fail(Advice::WrongMove(tried.mv, Some(tried)), context),
        }
    }

    fn is_complete(&self) -> bool {
        self.history.is_over() || !matches!(self.objective, Objective::Win(_)) && self.right_moves() > 0
    }

    /// A day's puzzle that has been solved, here or in another tab, is shown played out as far as its moves are known.
    fn show_if_solved(&mut self, profile: &Profile, evaluations: &Evaluations) {
        if self.result(profile).is_some_and(DayResult::is_solved) {
            (self.state, self.tried) = (PuzzleState::Solved, None);
            while !self.is_complete()
                && let Some(mv) = match self.is_collected() {
                    true => self.proof(evaluations).map(|(mv, _)| mv),
                    false => Hint::find(self.history.position(), evaluations).map(|hint| hint.mv),
                }
            {
                self.history.push(Step::Move(mv));
            }
        }
    }

    fn fail(&mut self, advice: Advice, context: &mut Context) {
        self.state = PuzzleState::Failed;
        self.count_failure(context.store.profile_mut());
        self.reschedule(context);
        super::reject(advice, &mut context.output);
    }

    /// Takes a right move or a reply, and counts the puzzle if that has solved it.
    fn take(&mut self, mv: Move, cue: Cue, context: &mut Context) {
        let Context { store, output, thinking, .. } = context;
        self.history.push(Step::Move(mv));
        output.board_changed(News::Move);
        if self.is_complete() {
            self.state = PuzzleState::Solved;
            self.count_success(store.profile_mut(), thinking.evaluations());
            output.sound(Cue::Win);
            self.reschedule(context);
        } else {
            self.state = PuzzleState::Open;
            output.sound(cue);
        }
    }
}

impl SceneBehaviour for PuzzleScene {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.history
    }

    fn allows(&self, action: Action, context: &Context) -> Option<bool> {
        match action {
            Action::PuzzleExit => Some(true),
            // A move that is being judged cannot be taken back.
            Action::Cancel | Action::Explore if self.tried.is_some() => Some(false),
            Action::PuzzleShare | Action::PuzzleHard => {
                let is_solved = self.result(context.profile()).is_some_and(DayResult::is_solved);
                Some(is_solved && self.source.day().is_some())
            }
            _ => None,
        }
    }

    /// A daily puzzle changes at midnight, unless it has been begun.
    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        self.judge(context);
        let (profile, today) = (context.profile(), Source::Daily(context.now.day()));
        self.show_if_solved(profile, context.thinking.evaluations());
        let begun = self.right_moves() > 0 || self.result(profile).is_some();
        (self.source.is_outdated(context.now.day()) && !begun).then(|| Self::begin(today, context))
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        match self.state {
            PuzzleState::Solved => Err(Refusal::PuzzleSolved),
            _ => self.tried.map_or(Ok(()), |_| Err(Refusal::NotReady)),
        }
    }

    /// A wrong move is explained and not made, so the player can try again at once.
    fn play(&mut self, mv: Move, context: &mut Context) {
        let (evaluations, position) = (context.thinking.evaluations(), self.history.position());
        if self.objective == Objective::Improve {
            return self.try_out(mv, context);
        } else if !self.is_collected() {
            let value = evaluations.assessment_of(position, mv).and_then(Assessment::proven);
            return match value.is_some_and(|value| self.objective.accepts(value, self.right_moves())) {
                true => self.take(mv, Cue::Move, context),
                false => {
                    self.fail(Advice::WrongMove(mv, Mistake::explain(position, mv, evaluations)), context)
                }
            };
        }
        match position.after(mv).ending() {
            Some(Ending::Won(_)) => self.take(mv, Cue::Move, context),
            Some(Ending::Drawn) => self.fail(Advice::RefutedMove(mv, None), context),
            None => self.try_out(mv, context),
        }
    }

    fn distant_side(&self, _: &Context) -> Option<Mark> {
        Some(!self.solving_side())
    }

    fn due(&self, context: &Context) -> Option<Due> {
        let (position, number) = (*self.history.position(), self.history.move_count());
        if self.state == PuzzleState::Solved || position.turn() == self.solving_side() {
            None
        } else if self.is_collected() {
            let ms = pause_ms(context.profile().preferences.options.pace);
            self.proof(context.thinking.evaluations()).map(|_| Due::Frame { number, ms })
        } else {
            Some(Due::Move { position, level: Level::Perfect, seed: number as u64 })
        }
    }

    fn advance(&mut self, ready: Ready, context: &mut Context) {
        let chosen = if let Ready::Move(mv) = ready { Some(mv) } else { None };
        let Some(mv) = chosen.or(self.proof(context.thinking.evaluations()).map(|(mv, _)| mv)) else {
            return;
        };
        context.output.messages.drop_gentle_refusal();
        self.take(mv, Cue::Reply, context);
    }

    fn need(&self, context: &Context, evaluations: &Evaluations) -> Option<Need> {
        if self.objective == Objective::Improve {
            let played = self.own_mistake(context.profile()).map(|own| own.played);
            let mv = self.tried.or(played).filter(|_| self.state != PuzzleState::Solved)?;
            return Need::judgement(&self.history, mv, evaluations);
        }
        let is_waiting = self.tried.is_some()
            || self.history.position().turn() != self.solving_side() && self.state != PuzzleState::Solved
            || self.state == PuzzleState::Solved && !self.is_complete()
            || context.output.messages.awaits_hint();
        (self.is_collected() && is_waiting && self.proof(evaluations).is_none()).then(|| {
            let (mut history, turns) = (self.history.clone(), self.to_prove().1);
            if let Some(mv) = self.tried {
                history.push(Step::Move(mv));
            }
            Need::new(&history, history.move_count(), Task::Prove { winner: self.solving_side(), turns })
        })
    }

    fn hint(&self, position: &Position, evaluations: &Evaluations) -> Option<(Move, Option<Hint>)> {
        let hint = match self.is_collected() {
            true => self
                .proof(evaluations)
                .and_then(|(mv, assessment)| Hint::among(position, &[mv], assessment, evaluations)),
            // The position after the player's old move may have shown that move to be worse than it looks.
            false => {
                let (report, _) =
                    evaluations.in_hindsight(position, Hint::find(position, evaluations)?.mv)?;
                report
                    .best()
                    .and_then(|(assessment, moves)| Hint::among(position, &moves, assessment, evaluations))
            }
        };
        hint.map(|hint| (hint.mv, Some(hint)))
    }

    fn note_help(&mut self, context: &mut Context) {
        self.count_hint(context.store.profile_mut());
        if self.state != PuzzleState::Solved {
            self.reschedule(context);
        }
    }
}
