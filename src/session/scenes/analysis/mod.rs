//! The analysis board: a tree of moves and a path into it. Nothing here counts. It lies over the scene that it was
//! opened from, and returns to that.

mod autoplay;
mod bookmark;
mod options;
mod walkthrough;

pub use options::AnalysisOptions;
pub use walkthrough::{Phase, Walkthrough};

use super::{MatchScene, Scene, SceneBehaviour};
use crate::board::{Mark, Move};
use crate::coach::{Evaluations, Hint};
use crate::games::{Effort, Position};
use crate::opponent::Level;
use crate::play::{MoveHistory, Round, RoundKey, Seat, Settings, Step};
use crate::prelude::*;
use crate::session::thinking::{Due, Need, Ready};
use crate::session::{Action, Context, Cue, News, Output, Refusal};
use crate::study::{Cause, GameTree, MAX_MOVES};
use autoplay::Autoplay;

/// Many games pass through a position of fewer moves than this.
const TELLING_MOVES: usize = 3;

/// The round that the tree's first line comes from.
#[derive(Clone, Copy)]
pub struct Origin {
    pub key: RoundKey,
    /// The side of the one person here, if there is only one.
    pub reader: Option<Mark>,
}

pub struct AnalysisScene {
    pub(super) covered: Scene,
    tree: GameTree,
    /// The nodes of the line on show, and its moves. Those that are taken lead to the node on the board.
    line: Vec<usize>,
    history: MoveHistory,
    origin: Option<Origin>,
    /// How many moves of the first line were really played, where it goes on past them.
    played: Option<usize>,
    /// A resignation or an agreed draw after those moves.
    closing: Option<Step>,
    walkthrough: Option<Walkthrough>,
    computer: Autoplay,
    seed: u64,
    is_deepening: bool,
    /// Which of the engine's lines is being pointed at.
    pointed: Option<usize>,
}

impl AnalysisScene {
    /// At the end of the tree's first line.
    pub(in crate::session) fn new(tree: GameTree, covered: Scene, output: &mut Output) -> Self {
        let history = MoveHistory::new(tree.start().game(), tree.start().turn());
        let (line, origin, played, closing, walkthrough, computer, seed, is_deepening, pointed) =
            Default::default();
        let mut analysis = Self {
            covered,
            tree,
            line,
            history,
            origin,
            played,
            closing,
            walkthrough,
            computer,
            seed,
            is_deepening,
            pointed,
        };
        analysis.go_to(0);
        analysis.history.seek(usize::MAX);
        output.clear_board(News::Exploring);
        analysis
    }

    /// After so many moves of `history`. If that is a round's, its other lines come along.
    pub(in crate::session) fn of_history(
        history: &MoveHistory,
        shown: usize,
        round: Option<&Round>,
        covered: Scene,
        output: &mut Output,
    ) -> Self {
        let mut tree = history.tree();
        let mut add = |line: &[Step]| tree.add_line(&mut line.iter().filter_map(Step::as_move));
        if let Some(round) = round {
            if let Some(result) = round.result() {
                add(&result.steps);
            }
            add(round.history().all());
            round.moves.other_lines().iter().for_each(|line| add(line));
        }
        let origin = round.map(|round| Origin {
            key: round.key(),
            reader: round.sole_player().map(|own| round.mark_of(own)),
        });
        let closing = history.closing_step();
        let played = closing.map(|_| history.move_count());
        let mut analysis = Self { origin, played, closing, ..Self::new(tree, covered, output) };
        analysis.history.seek(shown.min(history.move_count()));
        analysis
    }

    pub(in crate::session) fn into_scene(self) -> Scene {
        Scene::Analysis(Box::new(self))
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// The nodes of the line on show, from the empty board to its end.
    pub fn line(&self) -> &[usize] {
        &self.line
    }

    /// Its written moves.
    pub fn written_line(&self) -> String {
        self.history.with_steps(self.history.all()).written(usize::MAX)
    }

    /// The count of moves on the board.
    pub fn ply(&self) -> usize {
        self.history.steps().len()
    }

    pub fn node(&self) -> usize {
        self.line[self.ply()]
    }

    pub fn origin(&self) -> Option<Origin> {
        self.origin
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        self.walkthrough.as_ref()
    }

    /// Whether the computer is playing on for both sides.
    pub fn is_running(&self) -> bool {
        matches!(self.computer, Autoplay::Run(_))
    }

    pub fn is_deepening(&self) -> bool {
        self.is_deepening
    }

    pub fn pointed(&self) -> Option<usize> {
        self.pointed
    }

    pub(in crate::session) fn point(&mut self, line: Option<usize>) {
        self.pointed = line;
    }

    /// The line on show stays, if it passes through the node.
    fn go_to(&mut self, node: usize) {
        let ply = self.tree.nodes()[node].ply;
        if self.line.get(ply) != Some(&node) {
            self.line = self.tree.path_through(node);
            self.history = self.history_of(&self.line);
        }
        self.history.seek(ply);
    }

    fn history_of(&self, line: &[usize]) -> MoveHistory {
        let moves = line.iter().filter_map(|&node| self.tree.nodes()[node].mv);
        MoveHistory::of(self.history.game(), self.history.starter(), moves)
    }

    /// Goes on by a legal move, which begins a variation if another has been played there.
    fn make(&mut self, mv: Move, cue: Cue, output: &mut Output) {
        match self.tree.add(self.node(), mv) {
            Some(node) => {
                self.go_to(node);
                output.board_changed(News::Move);
                output.sound(cue);
            }
            None => {
                self.stop();
                output.refuse(Refusal::Record(Cause::TooManyMoves.into()));
            }
        }
    }

    /// Ends whatever goes on by itself.
    pub(in crate::session) fn stop(&mut self) {
        self.computer = Autoplay::None;
        self.walkthrough.iter_mut().for_each(Walkthrough::pause);
    }

    /// A person goes to a node, if there is one with that number.
    pub(in crate::session) fn show(&mut self, node: usize, output: &mut Output) {
        if node < self.tree.nodes().len() {
            self.stop();
            self.go_to(node);
            output.board_changed(News::Move);
        }
    }

    /// The same, after so many moves of the line on show.
    pub(in crate::session) fn show_ply(&mut self, ply: usize, output: &mut Output) {
        self.show(self.line[ply.min(self.line.len() - 1)], output);
    }

    /// Goes to the next or the previous variation, at the last fork on the way here.
    pub(in crate::session) fn show_sibling(&mut self, is_next: bool, output: &mut Output) {
        let nodes = self.tree.nodes();
        let forks = self.line[1..=self.ply()].iter().map(|&node| (node, &nodes[nodes[node].parent].children));
        if let Some((node, siblings)) = forks.into_iter().rfind(|(_, siblings)| siblings.len() > 1) {
            let place = siblings.iter().take_while(|&&other| other != node).count();
            self.show(
                siblings[(place + if is_next { 1 } else { siblings.len() - 1 }) % siblings.len()],
                output,
            );
        }
    }

    /// Whether it has been opened from the present round, and that is over. "Play again" then works from here.
    fn is_of_last_round(&self, context: &Context) -> bool {
        let present = context.present();
        let is_behind =
            |origin: Origin| context.room().is_some_and(|room| room.has_played(origin.key.match_id));
        self.covered.is_match()
            && self.origin.is_some_and(|it| {
                if it.key == present.key() { present.history().is_over() } else { is_behind(it) }
            })
    }

    /// The answers to the position of a round in play are help, and a live player gets none.
    fn watch_for_help(&self, context: &mut Context) {
        let is_telling = self.ply() >= TELLING_MOVES || self.ply() > 0 && self.ply() + 1 == self.line.len();
        let is_on_board = |round: &Round| {
            is_telling && !round.history().is_over() && round.history().position() == self.history.position()
        };
        if context.live.room().is_some_and(|room| room.player().is_some() && is_on_board(room.played())) {
            context.analysis.values = false;
            context.output.refuse(Refusal::LiveAnalysis);
        } else if context.room().is_none() && is_on_board(context.present()) {
            context.note_help();
        }
    }

    /// Starts a match against the computer from the position on the board.
    fn play_out(&self, context: &mut Context) -> Scene {
        let (present, history) = (context.present().settings, self.history.without_redo());
        let computer = Seat::Computer(present.level().unwrap_or(Level::Machine));
        context.start_from(Settings { mark: history.position().turn(), ..present.against(computer) }, history)
    }
}

impl SceneBehaviour for AnalysisScene {
    fn history<'a>(&'a self, _: &'a Context) -> &'a MoveHistory {
        &self.history
    }

    fn allows(&self, action: Action, context: &Context) -> Option<bool> {
        let (has_values, goes_on) = (context.analysis.values, !self.history.is_over());
        Some(match action {
            Action::Undo | Action::ShowStart => self.ply() > 0,
            Action::Redo => self.ply() + 1 < self.line.len(),
            Action::ExploreStep | Action::ExploreAuto | Action::ExplorePlay => {
                goes_on && self.ply() < MAX_MOVES
            }
            Action::Hint => has_values && self.walkthrough().map_or(goes_on, Walkthrough::has_question),
            Action::Deeper => self.coaching(context) && !self.history.game().rules().is_solvable,
            Action::Review => self.walkthrough.is_none() && self.tree.nodes().len() > 1,
            Action::Retry => self.walkthrough().is_some_and(|walkthrough| {
                walkthrough.has_question() && !walkthrough.is_asked_at(self.node())
            }),
            Action::NextMoment => self.walkthrough().is_some_and(Walkthrough::has_next),
            Action::Explore => self.walkthrough.is_some(),
            Action::ExploreLink | Action::ExploreExit | Action::CopyMoves | Action::SaveRecord => true,
            Action::Rematch => {
                self.is_of_last_round(context) && context.room().is_none_or(|it| it.player().is_some())
            }
            Action::Share => self.covered.is_match(),
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        let output = &mut context.output;
        match action {
            Action::Undo => self.show_ply(self.ply() - 1, output),
            Action::Redo => self.show_ply(self.ply() + 1, output),
            Action::ExploreStep | Action::ExploreAuto => {
                self.ask_computer(action == Action::ExploreAuto, context)
            }
            Action::ExplorePlay => return Some(self.play_out(context)),
            Action::Deeper => self.is_deepening ^= true,
            Action::SaveRecord => context.thinking.write_record(&self.tree),
            Action::Review => self.begin_walkthrough(0, context),
            Action::Retry | Action::Hint => self.ask(action == Action::Hint, output),
            Action::NextMoment => self.next_moment(output),
            Action::Explore => {
                self.walkthrough = None;
                output.board_changed(News::Exploring);
            }
            // A live friend may have started the next round already.
            Action::Rematch if context.present().history().is_over() => {
                return MatchScene.act(action, context).or(Some(Scene::MATCH));
            }
            Action::Rematch => return Some(Scene::of_match(&mut context.output, News::Move)),
            _ => {}
        }
        None
    }

    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        if context.analysis.values {
            self.watch_for_help(context);
        }
        if !context.analysis.values {
            (self.walkthrough, self.is_deepening) = (None, false);
        }
        self.follow_walkthrough(context);
        None
    }

    fn check_open(&self, _: &Context) -> Result<(), Refusal> {
        match self.walkthrough().map(Walkthrough::phase) {
            Some(Phase::Trying(_)) => Err(Refusal::NotReady),
            _ => Ok(()),
        }
    }

    fn play(&mut self, mv: Move, Context { output, .. }: &mut Context) {
        if !self.try_answer(mv, output) {
            self.stop();
            self.make(mv, Cue::Move, output);
        }
    }

    fn due(&self, context: &Context) -> Option<Due> {
        self.computers_move(context).or_else(|| self.next_frame(context.thinking.evaluations()))
    }

    fn advance(&mut self, ready: Ready, context: &mut Context) {
        match ready {
            Ready::Move(mv) => self.take_computers_move(mv, &mut context.output),
            Ready::Frame => self.play_on(context),
        }
    }

    /// The position on the board comes first, then the chart, and then more depth.
    fn need(&self, context: &Context, evaluations: &Evaluations) -> Option<Need> {
        let at = |moves, effort| Need::evaluation_with(&self.history, moves, effort, evaluations);
        let shown = |effort| self.coaching(context).then(|| at(self.ply(), effort))?;
        let deeper = evaluations.effort(self.history.position()).filter(|_| self.is_deepening);
        context.analysis.values.then_some(())?;
        (self.walkthrough_need(evaluations))
            .or_else(|| shown(Effort::GLANCE).or_else(|| shown(Effort::USUAL)))
            .or_else(|| (0..self.line.len()).find_map(|moves| at(moves, Effort::GLANCE)))
            .or_else(|| self.walkthrough()?.need_for_rest(evaluations))
            .or_else(|| shown(deeper?.more()))
    }

    fn shows_history(&self) -> bool {
        true
    }

    /// A review keeps the values back until its question has been answered.
    fn coaching(&self, context: &Context) -> bool {
        context.analysis.values
            && self.walkthrough().is_none_or(|walkthrough| walkthrough.is_answered_at(self.node()))
    }

    fn hint(&self, position: &Position, evaluations: &Evaluations) -> Option<(Move, Option<Hint>)> {
        match self.walkthrough().and_then(Walkthrough::answer) {
            Some(mv) => Some((mv, None)),
            None => Hint::find(position, evaluations).map(|hint| (hint.mv, Some(hint))),
        }
    }
}
