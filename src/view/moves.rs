//! The move list, whose entries are worked out only when asked for.

use crate::board::Mark;
use crate::coach::Evaluations;
use crate::games::Game;
use crate::play::{MoveHistory, Step};
use crate::session::Session;
use crate::words::{Joint, Text, say};

pub struct MoveList<'a> {
    history: &'a MoveHistory,
    /// Present while moves carry verdicts.
    evaluations: Option<&'a Evaluations>,
    pub moves: &'a [Step],
    /// The count of moves that the board shows.
    pub shown: usize,
}

pub struct Entry {
    pub written: String,
    pub side: Mark,
    pub is_mistake: Option<bool>,
    pub label: Text,
}

impl<'a> MoveList<'a> {
    pub(super) fn of(session: &'a Session) -> Self {
        let (round, is_listed) = (session.listed_round(), session.scene().shows_history());
        let history = round.history;
        let evaluations = (history.is_over() || session.coaching()).then(|| session.evaluations());
        Self {
            history,
            evaluations,
            moves: &history.steps()[..if is_listed { history.move_count() } else { 0 }],
            shown: round.shown(),
        }
    }

    /// Two lists with the same opening have the same entries as far as their moves agree, but for verdicts.
    pub fn opening(&self) -> (Game, Mark) {
        (self.history.game(), self.history.starter())
    }

    /// It changes whenever a verdict may have.
    pub fn edition(&self) -> Option<usize> {
        self.evaluations.map(Evaluations::answers)
    }

    /// Only where that is proven either way.
    pub fn is_mistake(&self, index: usize) -> Option<bool> {
        let (position, mv) = self.history.move_at(index)?;
        self.evaluations?.report(position)?.is_mistake(mv)
    }

    pub fn entry(&self, index: usize) -> Option<Entry> {
        let (position, mv) = self.history.move_at(index)?;
        let (side, is_mistake) = (position.turn(), self.is_mistake(index));
        let written = position.geometry().write(mv);
        let mut label = vec![say::move_label(index as u32 + 1, side, written.clone().into())];
        label.extend((is_mistake == Some(true)).then(say::move_mistake));
        Some(Entry { written, side, is_mistake, label: Text::list(Joint::Commas, label) })
    }
}
