//! The move list, whose entries are worked out only when asked for.

use crate::board::Mark;
use crate::named::Named;
use crate::play::{Round, Step};
use crate::prelude::*;
use crate::rules::Game;
use crate::session::Session;
use crate::solver::Solution;

pub struct MoveList<'a> {
    round: &'a Round,
    /// Present while moves carry verdicts.
    judge: Option<&'a Solution>,
    pub moves: &'a [Step],
    /// The count of moves that the board shows.
    pub shown: usize,
}

/// What a move's button says.
pub struct Entry {
    pub written: String,
    pub label: String,
    pub side: &'static str,
    pub verdict: Option<&'static str>,
}

impl<'a> MoveList<'a> {
    pub(super) fn of(session: &'a Session) -> Self {
        let table = &session.shown_match().table;
        let round = table.round();
        let judge = session.solutions.get(round.game()).filter(|_| round.is_over() || session.coaching());
        Self { round, judge, moves: &round.steps()[..round.move_count()], shown: table.shown() }
    }

    /// Two lists with the same edition have the same entries, as far as their moves agree.
    pub fn edition(&self) -> (Game, Mark, bool) {
        (self.round.game(), self.round.starter(), self.judge.is_some())
    }

    pub fn entry(&self, index: usize) -> Option<Entry> {
        let (position, mv) = self.round.move_at(index)?;
        let mistake = self.judge.map(|solution| solution.is_mistake(position, mv));
        let remark = if mistake == Some(true) { ", a mistake" } else { "" };
        Some(Entry {
            written: mv.to_string(),
            label: format!("Move {}, {} {mv}{remark}", index + 1, position.turn()),
            side: position.turn().id(),
            verdict: mistake.map(|mistake| if mistake { "mistake" } else { "good" }),
        })
    }
}
