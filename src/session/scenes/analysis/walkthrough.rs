//! A review on the analysis board. Its first moment plays itself out, and each later one is a question.

use super::AnalysisScene;
use crate::board::{Mark, Move};
use crate::coach::{Accuracy, Evaluations, Hint, KeyMoment, Mistake, MomentKind, NeedsEvaluation, Review};
use crate::games::{Effort, Position};
use crate::play::{MoveHistory, RoundKey, Step};
use crate::prelude::*;
use crate::puzzle::OwnMistake;
use crate::session::scenes::reject;
use crate::session::thinking::{Due, Need};
use crate::session::{Advice, Context, Cue, News, Output};

/// How long the move under review stays on show, and at most each one after it.
const FIRST_FRAME_MS: u32 = 2600;
const FRAME_MS: u32 = 1100;

/// A long way to the end is played faster, to take about so long, but not faster than this.
const PLAY_OUT_MS: u32 = 14_000;
const QUICKEST_FRAME_MS: u32 = 300;

/// How far play is followed when it leads to no win.
const ENDLESS_PLIES: usize = 4;

/// The play-out goes at most so far past the game's end.
const LONGEST_LINE: usize = 60;

/// With such chances, in percent, a side has kept its win.
const WON: u8 = 90;

/// A mistake is kept only if it cost so many points of chance.
const CLEAR: u8 = 15;

/// A mistake is kept with all the moves before it, so none is kept from later in an endless game.
const LATEST: usize = 225;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The moment has yet to be found, or there is none.
    Looking,
    /// The moment is being played out, or has been.
    Told {
        is_playing: bool,
    },
    Asking,
    /// This move waits for the engine to judge it.
    Trying(Move),
    /// The player has found this move, or has asked.
    Answered(Option<Move>),
}

pub struct Walkthrough {
    /// The tree's first line, and its nodes.
    history: MoveHistory,
    nodes: Vec<usize>,
    review: Review,
    moments: Vec<KeyMoment>,
    current: usize,
    phase: Phase,
    /// What the search for the first moment, or for the rest, is waiting for. It is `None` once all have been found.
    awaited: Option<NeedsEvaluation>,
    has_first: bool,
    accuracies: [Option<Accuracy>; 2],
}

impl Walkthrough {
    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn moments(&self) -> &[KeyMoment] {
        &self.moments
    }

    /// From 0.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn moment(&self) -> Option<&KeyMoment> {
        self.moments.get(self.current)
    }

    /// The node of the move that the moment is about.
    pub fn subject(&self) -> Option<usize> {
        Some(self.nodes[self.moment()?.index + 1])
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether all moments have been found.
    pub fn is_complete(&self) -> bool {
        self.awaited.is_none()
    }

    pub fn has_next(&self) -> bool {
        self.current + 1 < self.moments.len()
    }

    /// A move that answers the moment's question, if it has one.
    pub fn answer(&self) -> Option<Move> {
        let KeyMoment { mistake, kind, .. } = self.moment()?;
        match kind {
            MomentKind::BestMove => Some(mistake.mv),
            MomentKind::EndedEarly(_) => None,
            _ => mistake.better.first().copied(),
        }
    }

    pub fn has_question(&self) -> bool {
        self.answer().is_some()
    }

    /// Whether the question has been put, and has yet to be answered.
    pub fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::Trying(_))
    }

    /// Whether the question is on the board, answered or not.
    pub fn is_asked_at(&self, node: usize) -> bool {
        !matches!(self.phase, Phase::Told { .. })
            && self.moment().is_some_and(|it| self.nodes[it.index] == node)
    }

    pub fn is_answered_at(&self, node: usize) -> bool {
        matches!(self.phase, Phase::Answered(_)) && self.is_asked_at(node)
    }

    /// Once all moments have been found.
    pub fn accuracy(&self, side: Mark) -> Option<Accuracy> {
        self.accuracies[side as usize]
    }

    pub(super) fn pause(&mut self) {
        match &mut self.phase {
            Phase::Told { is_playing } => *is_playing = false,
            Phase::Trying(_) => self.phase = Phase::Asking,
            _ => {}
        }
    }

    pub(super) fn need_for_rest(&self, evaluations: &Evaluations) -> Option<Need> {
        let NeedsEvaluation { moves, effort } = self.awaited?;
        Need::evaluation_with(&self.history, moves, effort, evaluations)
    }

    /// Finds as many moments as the evaluations allow. Returns the moves that may be mistakes to keep.
    fn search(&mut self, evaluations: &Evaluations) -> Result<Vec<KeyMoment>, NeedsEvaluation> {
        if !self.has_first {
            self.moments.extend(self.review.first(evaluations)?);
            self.has_first = true;
            return Ok(self.moments.clone());
        }
        let told = self.moments.first().filter(|it| !matches!(it.kind, MomentKind::EndedEarly(_)));
        let (rest, mistakes) = self.review.rest(told.map(|it| it.index), evaluations)?;
        self.moments.extend(rest);
        self.awaited = None;
        self.accuracies = [Mark::X, Mark::O]
            .map(|side| Accuracy::of(self.history.moves().skip(self.review.opening), side, evaluations));
        Ok(mistakes)
    }
}

impl AnalysisScene {
    /// Reviews the tree's first line, and shows the moment with this number once it is known.
    pub(in crate::session) fn begin_walkthrough(&mut self, current: usize, context: &mut Context) {
        let mut nodes = self.tree.path_through(0);
        nodes.truncate(self.played.map_or(usize::MAX, |moves| moves.saturating_add(1)));
        let mut history = self.history_of(&nodes);
        if let Some(step) = self.closing {
            history.push(step);
        }
        let round = self.origin.and_then(|origin| context.rounds().get(origin.key));
        let opening = round.map_or(0, |round| round.history().opening_moves());
        let review = Review { opening, ..history.review(self.origin.and_then(|origin| origin.reader)) };
        let (awaited, phase) = (Some(NeedsEvaluation { moves: 0, effort: Effort::GLANCE }), Phase::Looking);
        self.stop();
        let (moments, has_first, accuracies) = Default::default();
        self.walkthrough = Some(Walkthrough {
            history,
            nodes,
            review,
            moments,
            current,
            phase,
            awaited,
            has_first,
            accuracies,
        });
        context.analysis.values = true;
        context.output.board_changed(News::Move);
    }

    /// After any event.
    pub(super) fn follow_walkthrough(&mut self, context: &mut Context) {
        let Some(walkthrough) = &mut self.walkthrough else { return };
        while !walkthrough.is_complete() {
            match walkthrough.search(context.thinking.evaluations()) {
                Ok(found) => self
                    .origin
                    .into_iter()
                    .for_each(|origin| context.learn_from(origin.key, walkthrough, &found)),
                Err(awaited) => {
                    walkthrough.awaited = Some(awaited);
                    break;
                }
            }
        }
        if walkthrough.is_complete() {
            walkthrough.current = walkthrough.current.min(walkthrough.moments.len().saturating_sub(1));
        }
        match walkthrough.phase {
            Phase::Looking if walkthrough.moment().is_some() => self.show_moment(&mut context.output),
            Phase::Trying(mv) => self.judge(mv, context),
            _ => {}
        }
    }

    pub(super) fn next_moment(&mut self, output: &mut Output) {
        self.walkthrough.iter_mut().for_each(|walkthrough| walkthrough.current += 1);
        self.show_moment(output);
    }

    fn show_moment(&mut self, output: &mut Output) {
        let Some(walkthrough) = &self.walkthrough else { return };
        let is_told = walkthrough.current == 0
            && walkthrough.moment().is_some_and(|it| it.kind != MomentKind::BestMove);
        self.enter_phase(if is_told { Phase::Told { is_playing: true } } else { Phase::Asking }, output);
    }

    /// Puts the moment's question on the board, or its answer.
    pub(super) fn ask(&mut self, gives_answer: bool, output: &mut Output) {
        self.enter_phase(if gives_answer { Phase::Answered(None) } else { Phase::Asking }, output);
    }

    fn enter_phase(&mut self, phase: Phase, output: &mut Output) {
        let Some(walkthrough) = &mut self.walkthrough else { return };
        let Some(&KeyMoment { index, .. }) = walkthrough.moment() else { return };
        walkthrough.phase = phase;
        let (end, node) = (
            walkthrough.nodes[walkthrough.nodes.len() - 1],
            walkthrough.nodes[index + usize::from(matches!(phase, Phase::Told { .. }))],
        );
        self.go_to(end);
        self.go_to(node);
        output.board_changed(News::Move);
    }

    /// Says whether a move is an answer to the question.
    pub(super) fn try_answer(&mut self, mv: Move, output: &mut Output) -> bool {
        let node = self.node();
        let asking = self
            .walkthrough
            .as_mut()
            .filter(|walkthrough| walkthrough.phase == Phase::Asking && walkthrough.is_asked_at(node));
        let Some(walkthrough) = asking else { return false };
        walkthrough.phase = Phase::Trying(mv);
        output.board_changed(News::Move);
        output.cursor.chosen = mv.arrivals();
        true
    }

    fn judge(&mut self, mv: Move, context: &mut Context) {
        let (node, Context { thinking, output, .. }) = (self.node(), context);
        let Some(walkthrough) = &mut self.walkthrough else { return };
        let Some(tried) = Mistake::judge(self.history.position(), mv, thinking.evaluations()) else { return };
        output.messages.drop_gentle_refusal();
        if tried.will_do(
            walkthrough.moment().filter(|it| it.kind != MomentKind::BestMove).map(|it| it.mistake.assessment),
        ) {
            walkthrough.phase = Phase::Answered(Some(mv));
            self.tree.add(node, mv);
            output.board_changed(News::Move);
            output.sound(Cue::Win);
        } else {
            walkthrough.phase = Phase::Asking;
            reject(Advice::WrongMove(mv, Some(tried)), output);
        }
    }

    /// What the moment on the board is waiting for.
    pub(super) fn walkthrough_need(&self, evaluations: &Evaluations) -> Option<Need> {
        let walkthrough = self.walkthrough()?;
        match walkthrough.phase {
            Phase::Looking => walkthrough.need_for_rest(evaluations),
            Phase::Trying(mv) => Need::judgement(&self.history, mv, evaluations),
            _ => Need::evaluation(&self.history, self.continuation(evaluations).err()?, evaluations),
        }
    }

    /// The next move of the play-out, or the count of moves after which the position has to be evaluated for that. It is
    /// the move that was really played, unless that let a proven win go.
    fn continuation(&self, evaluations: &Evaluations) -> Result<Option<Move>, usize> {
        let playing =
            self.walkthrough().filter(|walkthrough| walkthrough.phase == Phase::Told { is_playing: true });
        let Some((walkthrough, moment)) =
            playing.and_then(|walkthrough| Some((walkthrough, walkthrough.moment()?)))
        else {
            return Ok(None);
        };
        let (ply, position) = (self.ply(), self.history.position());
        let chance = |position: &Position, moves| {
            Ok(evaluations.report(position).ok_or(moves)?.assessment().percent())
        };
        let (now, played): (Result<u8, usize>, _) = (chance(position, ply), ply - moment.index - 1);
        let real =
            walkthrough.review.moves.get(ply).copied().filter(|_| walkthrough.nodes[ply] == self.node());
        let is_lost = moment.kind == MomentKind::Decided;
        if let Some(real) = real.filter(|_| is_lost || played < ENDLESS_PLIES) {
            let keeps_win = now? < 100 || {
                chance(&position.after(real), ply + 1)?;
                evaluations.assessment_of(position, real).is_none_or(|assessment| assessment.percent() >= WON)
            };
            if keeps_win {
                return Ok(Some(real));
            }
        }
        let is_won = now?.abs_diff(50) >= WON - 50 && ply < walkthrough.review.moves.len() + LONGEST_LINE;
        let hint = (is_won && real.is_none_or(|_| is_lost) || played < ENDLESS_PLIES)
            .then(|| Hint::find(position, evaluations));
        Ok(hint.flatten().map(|hint| hint.mv))
    }

    pub(super) fn next_frame(&self, evaluations: &Evaluations) -> Option<Due> {
        self.continuation(evaluations).ok()??;
        let walkthrough = self.walkthrough()?;
        let left = (walkthrough.review.moves.len() - walkthrough.moment()?.index) as u32;
        let ms = match walkthrough.subject() == Some(self.node()) {
            true => FIRST_FRAME_MS,
            false => (PLAY_OUT_MS / left).clamp(QUICKEST_FRAME_MS, FRAME_MS),
        };
        Some(Due::Frame { number: self.node(), ms })
    }

    pub(super) fn play_on(&mut self, context: &mut Context) {
        if let Ok(Some(mv)) = self.continuation(context.thinking.evaluations()) {
            if self.walkthrough().is_some_and(|walkthrough| walkthrough.nodes.last() == Some(&self.node())) {
                self.played = Some(self.ply());
            }
            self.make(mv, Cue::Reply, &mut context.output);
        }
    }
}

impl Context {
    /// Keeps the player's clear mistakes among those that a review of this round has found, and its accuracy.
    fn learn_from(&mut self, key: RoundKey, walkthrough: &Walkthrough, found: &[KeyMoment]) {
        let Some(result) = self.rounds().get(key).and_then(|round| round.result()) else { return };
        let (Review { positions, moves, reader, .. }, ended) = (&walkthrough.review, result.at);
        let real = result
            .steps
            .iter()
            .filter_map(Step::as_move)
            .zip(moves)
            .take_while(|(real, mv)| real == *mv)
            .count();
        for KeyMoment { index, mistake, .. } in found {
            let position = &positions[*index];
            let is_clear =
                mistake.cost() >= CLEAR && mistake.has_few_answers(position, self.thinking.evaluations());
            if is_clear && *index < real.min(LATEST) && reader.is_none_or(|reader| reader == position.turn())
            {
                let (game, moves, played) = (position.game(), moves[..*index].to_vec(), mistake.mv);
                let own =
                    OwnMistake { game, moves, played, changed: ended.instant, streak: 0, due: ended.day };
                self.store.profile_mut().mistakes.add(&own);
            }
        }
        self.note_accuracy_of(key);
    }
}
