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

    /// The text and the attributes of a move's button.
    pub fn entry(&self, index: usize) -> Option<(String, Vec<(&'static str, String)>)> {
        let (position, mv) = self.round.move_at(index)?;
        let mistake = self.judge.map(|solution| solution.is_mistake(position, mv));
        let remark = if mistake == Some(true) { ", a mistake" } else { "" };
        let mut attributes = vec![
            ("data-move", mv.to_string()),
            ("data-number", (index + 1).to_string()),
            ("data-side", position.turn().id().to_owned()),
            ("aria-label", format!("Move {}, {} {mv}{remark}", index + 1, position.turn())),
        ];
        if let Some(mistake) = mistake {
            attributes.push(("data-verdict", (if mistake { "mistake" } else { "good" }).to_owned()));
        }
        Some((mv.to_string(), attributes))
    }
}
