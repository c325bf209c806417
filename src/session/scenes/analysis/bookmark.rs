//! The analysis board in the browser's history, so that a reload or Forward finds it as it was.

use super::{AnalysisScene, Origin};
use crate::board::Mark;
use crate::named::Named;
use crate::play::{RoundKey, Step};
use crate::prelude::*;
use crate::session::{Context, Scene};
use crate::study::GameTree;

/// What stands for a part that is not there.
const NONE: &str = "-";
const DRAW: &str = "=";

impl AnalysisScene {
    /// The node, the end of its line, the review's moment, the moves played, the round, its reader, how it was
    /// closed, the options, and the tree.
    pub(in crate::session) fn bookmark(&self, context: &Context) -> String {
        let number = |number: Option<usize>| number.map_or(NONE.to_owned(), |it| it.to_string());
        let (key, reader) = self.origin.map_or((NONE.to_owned(), None), |it| (it.key.to_string(), it.reader));
        let closing = match self.closing {
            Some(Step::Resign(mark)) => mark.id(),
            Some(_) => DRAW,
            None => NONE,
        };
        let (reader, moment) =
            (reader.map_or(NONE, Named::id), self.walkthrough().map(|walkthrough| walkthrough.current()));
        let numbers =
            [Some(self.node()), self.line.last().copied(), moment, self.played].map(number).join(" ");
        let options = context.analysis.entries().map(|(_, value)| value).join(" ");
        format!("{numbers} {key} {reader} {closing} {options}|{}", self.tree.write())
    }

    pub(in crate::session) fn revisit(
        bookmark: &str,
        covered: &mut Scene,
        context: &mut Context,
    ) -> Option<Scene> {
        let (head, tree) = bookmark.split_once('|')?;
        let (mut words, tree) = (head.split(' '), GameTree::read(tree)?);
        let [node, end, moment, played] = [(); 4].map(|()| words.next()?.parse::<usize>().ok());
        let [key, reader, closing] = [(); 3].map(|()| words.next().unwrap_or_default());
        let closing =
            Mark::from_id(closing).map(Step::Resign).or((closing == DRAW).then_some(Step::AgreeDraw));
        let origin = RoundKey::read(key).map(|key| Origin { key, reader: Mark::from_id(reader) });
        for ((id, _), value) in context.analysis.entries().into_iter().zip(words) {
            context.analysis.set(id, value);
        }
        let mut analysis = Self {
            origin,
            played,
            closing,
            ..Self::new(tree, core::mem::take(covered), &mut context.output)
        };
        [end, node].into_iter().flatten().for_each(|node| analysis.show(node, &mut context.output));
        if let Some(moment) = moment {
            analysis.begin_walkthrough(moment, context);
        }
        Some(analysis.into_scene())
    }
}
