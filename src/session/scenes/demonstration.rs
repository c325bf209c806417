//! What a review plays out on the board: the round up to the move under review, that move, and best play after it.

use crate::board::Move;
use crate::coach::{Evaluations, Hint};
use crate::games::Position;
use crate::play::{Cursor, MoveHistory, ShownRound, Step};
use crate::session::Action;
use crate::session::thinking::{Due, Need};

/// How long the move under review, and each one after it, stays on show.
const FIRST_FRAME_MS: u32 = 2200;
const FRAME_MS: u32 = 1200;

/// How far best play is followed when it leads to no end.
const ENDLESS_PLIES: usize = 4;

pub struct Demonstration {
    history: MoveHistory,
    /// The index of the move under review.
    first: usize,
    /// How many moves are on show, from that one. It is `None` while the board shows the round itself.
    frame: Option<usize>,
    playing: bool,
}

impl Demonstration {
    pub fn new(round: &MoveHistory, first: usize) -> Self {
        Self { history: round.up_to(first + 1), first, frame: Some(0), playing: true }
    }

    pub fn frame(&self) -> Option<usize> {
        self.frame
    }

    pub fn shown_round(&self) -> Option<ShownRound<'_>> {
        let cursor = Cursor { earlier: Some(self.first + self.frame?), ..Cursor::default() };
        Some(ShownRound { history: &self.history, cursor })
    }

    pub fn is_playing(&self) -> bool {
        self.playing && self.allows(Action::ReviewOn)
    }

    pub(in crate::session) fn due(&self) -> Option<Due> {
        let number = self.frame.filter(|_| self.is_playing())?;
        Some(Due::Frame { number, ms: if number == 0 { FIRST_FRAME_MS } else { FRAME_MS } })
    }

    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::ReviewBack => self.frame != Some(0),
            Action::ReviewOn => {
                self.frame.is_some_and(|frame| self.first + frame < self.history.move_count())
            }
            _ => true,
        }
    }

    pub fn steer(&mut self, action: Action) {
        self.playing = action == Action::ReviewPlay && !self.is_playing();
        self.frame = Some(match (action, self.frame) {
            (Action::ReviewBack, Some(frame)) => frame - 1,
            (Action::ReviewOn, Some(frame)) => frame + 1,
            (_, Some(frame)) if self.allows(Action::ReviewOn) => frame,
            _ => 0,
        });
    }

    pub fn advance(&mut self) {
        self.frame = self.frame.map(|frame| frame + 1);
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    pub fn leave(&mut self) {
        self.frame = None;
    }

    /// Adds best play, as far as that is known.
    pub fn play_out(&mut self, evaluations: &Evaluations) {
        while self.goes_on(evaluations)
            && let Some(hint) = Hint::find(self.history.position(), evaluations)
        {
            self.history.push(Step::Move(hint.mv));
        }
    }

    /// What has to be evaluated for it to grow.
    pub(in crate::session) fn need(&self, evaluations: &Evaluations) -> Option<Need> {
        self.goes_on(evaluations)
            .then(|| Need::evaluation(&self.history, self.history.move_count(), evaluations))?
    }

    /// A win that is proven, or all but, is followed to its end, and anything else for a few moves.
    fn goes_on(&self, evaluations: &Evaluations) -> bool {
        let is_won = |(position, mv): (&Position, Move)| {
            evaluations.worth_of(position, mv).is_some_and(|worth| matches!(worth.percent(), 0..=10 | 90..))
        };
        let count = self.history.move_count();
        !self.history.is_over()
            && (count <= self.first + ENDLESS_PLIES || self.history.move_at(count - 1).is_some_and(is_won))
    }
}
