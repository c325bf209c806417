//! A puzzle, played on a board of its own so that the match is left as it was.

use super::{Play, PuzzleLoading, Scene, Source};
use crate::board::{Mark, Move};
use crate::coach::{Evaluations, Hint, Mistake};
use crate::games::{Ending, Game, Outcome, Position, Worth};
use crate::named::{Named, named};
use crate::opponent::Level;
use crate::play::{MoveHistory, Profile, Step};
use crate::puzzle::{Dailies, Day, DayResult, Objective, Puzzle};
use crate::session::thinking::{Due, Need, Ready, Task, pause_ms};
use crate::session::{Action, Advice, Context, Cue, News, Output, Refusal};

named! {
    pub enum PuzzleState {
        Open = "open",
        Solved = "solved",
        Failed = "failed",
    }
}

named! {
    /// The worst that has happened in a puzzle.
    #[derive(PartialOrd, Ord)]
    pub enum Record {
        Clean = "clean",
        Hinted = "hinted",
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
    record: Record,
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
        match source.next(profile, thinking) {
            Ok(Puzzle { game, objective, moves }) => {
                let (setup, history) = (moves.len(), MoveHistory::of(game, Mark::X, moves));
                let mut scene = Self {
                    source,
                    objective,
                    history,
                    setup,
                    state: PuzzleState::Open,
                    record: Record::Clean,
                    tried: None,
                };
                scene.show_if_solved(&profile.dailies, evaluations);
                Scene::Puzzle(Box::new(scene))
            }
            Err(game) => PuzzleLoading::scene(source.to_string(), game),
        }
    }

    pub(super) fn bookmark(&self) -> String {
        let Self { source, history, setup, state, .. } = self;
        let terms = format!("{setup}/{}/{}", self.objective.depth(), self.record.id());
        format!("{source} {} {} {terms} {}", history.game(), state.id(), history.written(usize::MAX))
    }

    /// A daily puzzle that was solved on an earlier day gives way to today's.
    pub(super) fn revisit(bookmark: &str, context: &mut Context) -> Option<Scene> {
        let mut words = bookmark.splitn(5, ' ');
        let source = Source::read(words.next()?)?;
        let game = Game::from_id(words.next()?)?;
        let (state, mut terms) = (Named::from_id(words.next()?)?, words.next()?.split('/'));
        let (setup, turns, record) = (
            terms.next()?.parse().ok()?,
            terms.next(),
            terms.next().and_then(Record::from_id).unwrap_or(Record::Clean),
        );
        let history = MoveHistory::read(game, Mark::X, words.next()?).ok()?;
        if state == PuzzleState::Solved && source.is_outdated(context.now.day()) {
            return Some(Self::begin(Source::Daily(context.now.day()), context));
        }
        context.output.clear_board(News::Move);
        let start = history.positions().get(setup)?;
        let objective = match context.thinking.evaluations().solution(game) {
            Some(solution) => Objective::in_position(start, solution)?,
            None if game.rules().is_solvable => return Some(PuzzleLoading::scene(bookmark.to_owned(), game)),
            None => Objective::Win(turns?.parse().ok()?),
        };
        Some(Scene::Puzzle(Box::new(Self { source, objective, history, setup, state, record, tried: None })))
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

    pub fn is_clean(&self) -> bool {
        self.record == Record::Clean
    }

    /// Whether it is from a collection. The engine then judges each move, where else the solver has.
    fn is_collected(&self) -> bool {
        !self.history.game().rules().is_solvable
    }

    /// The position after any move that is being tried, and the moves that the player has left there.
    fn to_prove(&self) -> (Position, u8) {
        let (position, used) = (self.history.position(), self.right_moves() + u8::from(self.tried.is_some()));
        (self.tried.map_or(*position, |mv| position.after(mv)), self.objective.depth().saturating_sub(used))
    }

    fn proof(&self, evaluations: &Evaluations) -> Option<(Move, Worth)> {
        let (position, turns) = self.to_prove();
        evaluations.proof(&position, turns)
    }

    /// Takes or refuses the move that is being tried, once the engine has answered.
    fn judge(&mut self, Context { store, output, thinking, .. }: &mut Context) {
        let Some((mv, (reply, worth))) = self.tried.zip(self.proof(thinking.evaluations())) else { return };
        let left = self.to_prove().1;
        self.tried = None;
        output.messages.drop_gentle_refusal();
        match worth.exact().filter(|value| value.outcome == Outcome::Loss) {
            Some(loss) if loss.turns <= left => self.take(mv, Cue::Move, store.profile_mut(), output),
            Some(_) => {
                self.state = PuzzleState::Open;
                super::reject(Advice::SlowMove(mv), output);
            }
            None => self.fail(Advice::RefutedMove(mv, Some(reply)), store.profile_mut(), output),
        }
    }

    /// Only the first slip in a puzzle makes the next one easier.
    fn fail(&mut self, advice: Advice, profile: &mut Profile, output: &mut Output) {
        if let (Source::Practice(game), true) = (self.source, self.record < Record::Failed) {
            profile.puzzles.practice_mut(game).count_failure();
        }
        (self.state, self.record) = (PuzzleState::Failed, Record::Failed);
        self.note(&mut profile.dailies, |result| result.wrong_moves = result.wrong_moves.saturating_add(1));
        super::reject(advice, output);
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
        match (self.counted_day(&profile.dailies), self.source) {
            _ if !self.is_complete() => return output.sound(cue),
            (Some(day), _) => profile.dailies.count_solved(day),
            (_, Source::Hard(day)) => {
                profile.puzzles.hard_solved = profile.puzzles.hard_solved.max(Some(day))
            }
            (_, Source::Mixed) => profile.puzzles.count_solved(),
            (_, Source::Practice(game)) if self.is_clean() => {
                profile.puzzles.practice_mut(game).count_success()
            }
            _ => {}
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
            // A move that is being judged cannot be taken back.
            Action::Cancel | Action::Explore if self.tried.is_some() => Some(false),
            Action::PuzzleShare | Action::PuzzleHard => {
                Some(self.result(&context.profile().dailies).is_some_and(DayResult::is_solved))
            }
            _ => None,
        }
    }

    /// A daily puzzle changes at midnight, unless it has been begun.
    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        self.judge(context);
        let (dailies, today) = (&context.profile().dailies, Source::Daily(context.now.day()));
        self.show_if_solved(dailies, context.thinking.evaluations());
        let begun = self.right_moves() > 0 || self.result(dailies).is_some();
        (self.source.is_outdated(context.now.day()) && !begun).then(|| Self::begin(today, context))
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        match self.state {
            PuzzleState::Solved => Err(Refusal::PuzzleSolved),
            _ => self.tried.map_or(Ok(()), |_| Err(Refusal::NotReady)),
        }
    }

    /// A wrong move is explained and not made, so the player can try again at once.
    fn play(&mut self, mv: Move, Context { store, output, thinking, .. }: &mut Context) {
        let (profile, evaluations, position) =
            (store.profile_mut(), thinking.evaluations(), self.history.position());
        if !self.is_collected() {
            let value = evaluations.worth_of(position, mv).and_then(Worth::exact);
            return match value.is_some_and(|value| self.objective.accepts(value, self.right_moves())) {
                true => self.take(mv, Cue::Move, profile, output),
                false => self.fail(
                    Advice::WrongMove(mv, Mistake::explain(position, mv, evaluations)),
                    profile,
                    output,
                ),
            };
        }
        match position.after(mv).ending() {
            Some(Ending::Won(_)) => self.take(mv, Cue::Move, profile, output),
            Some(Ending::Drawn) => self.fail(Advice::RefutedMove(mv, None), profile, output),
            None => {
                output.board_changed(News::Move);
                (self.tried, output.cursor.chosen) = (Some(mv), mv.arrivals());
            }
        }
    }

    fn distant_side(&self, _: &Context) -> Option<Mark> {
        Some(!self.solver())
    }

    fn due(&self, context: &Context) -> Option<Due> {
        let (position, number) = (*self.history.position(), self.history.move_count());
        if self.state == PuzzleState::Solved || position.turn() == self.solver() {
            None
        } else if self.is_collected() {
            let ms = pause_ms(context.profile().options.pace);
            self.proof(context.thinking.evaluations()).map(|_| Due::Frame { number, ms })
        } else {
            Some(Due::Move { position, level: Level::Perfect, seed: number as u64 })
        }
    }

    fn advance(&mut self, ready: Ready, Context { store, output, thinking, .. }: &mut Context) {
        let chosen = if let Ready::Move(mv) = ready { Some(mv) } else { None };
        let Some(mv) = chosen.or(self.proof(thinking.evaluations()).map(|(mv, _)| mv)) else { return };
        output.messages.drop_gentle_refusal();
        self.take(mv, Cue::Reply, store.profile_mut(), output);
    }

    fn need(&self, context: &Context, evaluations: &Evaluations) -> Option<Need> {
        let is_waiting = self.tried.is_some()
            || self.history.position().turn() != self.solver() && self.state != PuzzleState::Solved
            || context.output.messages.awaits_hint();
        (self.is_collected() && is_waiting && self.proof(evaluations).is_none()).then(|| {
            let (mut history, turns) = (self.history.clone(), self.to_prove().1);
            self.tried.into_iter().for_each(|mv| history.push(Step::Move(mv)));
            Need::new(&history, history.move_count(), Task::Prove { winner: self.solver(), turns })
        })
    }

    fn hint(&self, position: &Position, evaluations: &Evaluations) -> Option<(Move, Option<Hint>)> {
        let hint = match self.is_collected() {
            true => self.proof(evaluations).and_then(|(mv, worth)| Hint::among(position, &[mv], worth, None)),
            false => Hint::find(position, evaluations),
        };
        hint.map(|hint| (hint.mv, Some(hint)))
    }

    fn note_help(&mut self, context: &mut Context) {
        if self.state != PuzzleState::Solved {
            self.record = self.record.max(Record::Hinted);
        }
        self.note(&mut context.store.profile_mut().dailies, |result| {
            result.count_hint(self.right_moves().into())
        });
    }
}
