//! The move list, whose entries are worked out only when asked for. On the analysis board it holds the whole tree, in
//! the order of its nodes.

use crate::board::{Mark, Move};
use crate::coach::{Evaluations, LARGE};
use crate::games::{Effort, Game, Position};
use crate::play::MoveHistory;
use crate::prelude::*;
use crate::session::Session;
use crate::study::GameTree;
use crate::words::{Text, say};

/// A move that costs so many points of chance gets two question marks.
const BLUNDER: u8 = 30;

pub struct MoveList<'a> {
    history: &'a MoveHistory,
    tree: Option<&'a GameTree>,
    /// Present while moves carry verdicts.
    evaluations: Option<&'a Evaluations>,
    pub count: usize,
    /// The place of the move that the board shows, from 1.
    pub shown: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct MoveGrade {
    /// Only where that is proven either way.
    pub is_mistake: Option<bool>,
    /// `?` or `??`, also for a move that is only thought to be bad.
    pub sign: Option<&'static str>,
}

pub struct Entry {
    pub written: String,
    pub number: usize,
    pub side: Mark,
    pub label: Text,
}

/// Where a move of a tree is laid out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Placing {
    pub order: usize,
    /// How many variations it lies within.
    pub depth: usize,
    pub starts_row: bool,
}

impl<'a> MoveList<'a> {
    pub(super) fn of(session: &'a Session) -> Self {
        let (round, analysis) = (session.shown_round(), session.scene().analysis());
        let (history, tree) = (round.history, analysis.map(|analysis| analysis.tree()));
        let (count, shown, has_verdicts) = match analysis {
            Some(analysis) => {
                (analysis.tree().nodes().len() - 1, analysis.node(), session.analysis_options().values)
            }
            None if session.scene().shows_history() => {
                (history.move_count(), round.shown(), history.is_over() || session.coaching())
            }
            None => (0, 0, false),
        };
        Self { history, tree, evaluations: has_verdicts.then(|| session.evaluations()), count, shown }
    }

    /// Two lists with the same opening have the same entries as far as their [`key`](Self::key)s agree, but for verdicts.
    pub fn opening(&self) -> (Game, Mark, bool) {
        (self.history.game(), self.history.first_mark(), self.tree.is_some())
    }

    /// The move with this index, after the place of the one before it.
    pub fn key(&self, index: usize) -> Option<(usize, Move)> {
        match self.tree {
            Some(tree) => tree.nodes().get(index + 1).and_then(|node| Some((node.parent, node.mv?))),
            None => Some((index, self.history.move_at(index).filter(|_| index < self.count)?.1)),
        }
    }

    /// With the position and the count of moves before it.
    fn move_at(&self, index: usize) -> Option<(&Position, usize, Move)> {
        let (parent, mv) = self.key(index)?;
        Some(match self.tree {
            Some(tree) => (&tree.nodes()[parent].position, tree.nodes()[parent].ply, mv),
            None => (self.history.position_at(parent), parent, mv),
        })
    }

    /// It changes whenever a verdict may have.
    pub fn edition(&self) -> Option<usize> {
        self.evaluations.map(Evaluations::answers)
    }

    pub fn grade(&self, index: usize) -> MoveGrade {
        let Some((evaluations, (position, _, mv))) = self.evaluations.zip(self.move_at(index)) else {
            return MoveGrade::default();
        };
        let is_mistake = evaluations.report(position).and_then(|report| report.is_mistake(mv));
        let cost = || {
            evaluations
                .in_hindsight_with(position, mv, Effort::GLANCE)
                .map(|(it, assessment)| it.cost(assessment))
        };
        let sign = match self.tree.and_then(|_| cost()) {
            Some(BLUNDER..) => Some("??"),
            Some(LARGE..) => Some("?"),
            _ => (is_mistake == Some(true)).then_some("?"),
        };
        MoveGrade { is_mistake, sign }
    }

    pub fn entry(&self, index: usize, grade: MoveGrade) -> Option<Entry> {
        let (position, before, mv) = self.move_at(index)?;
        let (side, written, number) = (position.turn(), position.geometry().write(mv), before + 1);
        let parent = self.tree.map(|tree| &tree.nodes()[tree.nodes()[index + 1].parent]);
        let label = Text::labels(&[
            Some(say::move_label(number as u32, side, written.clone().into())),
            parent.filter(|parent| parent.children[0] != index + 1).map(|_| say::move_variation()),
            grade.sign.map(|_| say::move_mistake()),
        ]);
        Some(Entry { written, number, side, label })
    }

    /// For each move of a tree. A variation comes after the move that it replaces, in rows of its own.
    pub fn placings(&self) -> Vec<Placing> {
        let Some(nodes) = self.tree.map(GameTree::nodes) else { return Vec::new() };
        let (mut placings, mut order) = (vec![Placing::default(); self.count], 0);
        // Each line that is still to be laid out, last first: its next node, its depth, and whether that is laid out.
        let (mut ahead, mut last) = (vec![(0, 0, true)], 0);
        let mut place = |node: usize, depth| {
            placings[node - 1] = Placing { order, depth, starts_row: nodes[node].parent != last };
            (order, last) = (order + 1, node);
        };
        while let Some((node, depth, is_placed)) = ahead.pop() {
            if !is_placed {
                place(node, depth);
            }
            if let [first, ref others @ ..] = nodes[node].children[..] {
                place(first, depth);
                ahead.push((first, depth, true));
                ahead.extend(others.iter().rev().map(|&other| (other, depth + 1, false)));
            }
        }
        placings
    }
}
