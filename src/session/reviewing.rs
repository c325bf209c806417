//! An open review, and the line that it plays out on the board.

use super::thinking::{Due, Need};
use super::{Action, Task};
use crate::board::Move;
use crate::coach::{Evaluations, Hint, Review};
use crate::games::Position;
use crate::play::{Cursor, MoveHistory, ShownRound, Step};

/// How long the move under review, and each one after it, stays on show.
const FIRST_FRAME_MS: u32 = 2200;
const FRAME_MS: u32 = 1200;

/// How far best play is followed when it leads to no end.
const ENDLESS_PLIES: usize = 4;

/// An open review. The default is still waiting for its positions to be judged.
#[derive(Default)]
pub struct Reviewing {
    review: Option<Review>,
    demonstration: Option<Demonstration>,
}

/// The round up to the move under review, that move, and best play after it.
struct Demonstration {
    history: MoveHistory,
    /// The index of that move.
    first: usize,
    /// The count of moves shown, or `None` while the board shows the round itself.
    shown: Option<usize>,
    playing: bool,
}

impl Reviewing {
    /// Writes the review of `history` and plays out its demonstration, as far as enough is known.
    pub(super) fn settle(&mut self, history: &MoveHistory, evaluations: &Evaluations) {
        if self.review.is_none()
            && let Some(ready) = Self::of(history, evaluations)
        {
            *self = ready;
        }
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.play_out(evaluations);
        }
    }

    /// What has to be judged for the demonstration to grow.
    pub(super) fn need(&self, evaluations: &Evaluations) -> Option<Need> {
        self.demonstration.as_ref()?.need(evaluations)
    }

    pub(super) fn of(history: &MoveHistory, evaluations: &Evaluations) -> Option<Self> {
        let moves: Vec<_> = history.moves().map(|(_, mv)| mv).collect();
        let review = Review::of(history.positions(), &moves, history.ending()?, evaluations)?;
        let demonstration = review.index().map(|first| Demonstration {
            history: history.up_to(first + 1),
            first,
            shown: Some(first),
            playing: true,
        });
        Some(Self { review: Some(review), demonstration })
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The board, while that shows the demonstration.
    pub fn shown_round(&self) -> Option<ShownRound<'_>> {
        let Demonstration { history, shown, .. } = self.demonstration.as_ref()?;
        Some(ShownRound { history, cursor: Cursor { earlier: Some((*shown)?), ..Cursor::default() } })
    }

    /// How many moves of the demonstration are on show, from the one under review.
    pub fn frame(&self) -> Option<usize> {
        let demonstration = self.demonstration.as_ref()?;
        Some(demonstration.shown? - demonstration.first)
    }

    pub fn is_playing(&self) -> bool {
        self.due().is_some()
    }

    /// The count of the round's own moves among those that the demonstration shows.
    pub(super) fn last_real_move(&self) -> Option<usize> {
        let demonstration = self.demonstration.as_ref()?;
        Some(demonstration.shown?.min(demonstration.first + 1))
    }

    pub(super) fn due(&self) -> Option<Due> {
        let number = self.frame().filter(|_| self.allows(Action::ReviewOn))?;
        let ms = if number == 0 { FIRST_FRAME_MS } else { FRAME_MS };
        self.demonstration.as_ref()?.playing.then_some(Due::Frame { number, ms })
    }

    pub(super) fn allows(&self, action: Action) -> bool {
        self.demonstration.as_ref().is_some_and(|Demonstration { history, first, shown, .. }| match action {
            Action::ReviewBack => *shown != Some(*first),
            Action::ReviewOn => shown.is_some_and(|shown| shown < history.move_count()),
            _ => true,
        })
    }

    pub(super) fn steer(&mut self, action: Action) {
        let (was_playing, can_go_on) = (self.is_playing(), self.allows(Action::ReviewOn));
        let Some(Demonstration { first, shown, playing, .. }) = &mut self.demonstration else { return };
        *playing = action == Action::ReviewPlay && !was_playing;
        *shown = Some(match (action, *shown) {
            (Action::ReviewBack, Some(shown)) => shown - 1,
            (Action::ReviewOn, Some(shown)) => shown + 1,
            (_, Some(shown)) if can_go_on => shown,
            _ => *first,
        });
    }

    pub(super) fn advance(&mut self) {
        if let Some(Demonstration { shown: Some(shown), .. }) = &mut self.demonstration {
            *shown += 1;
        }
    }

    pub(super) fn leave_demonstration(&mut self) {
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.shown = None;
        }
    }
}

impl Demonstration {
    /// Adds best play to the line, as far as that is known.
    fn play_out(&mut self, evaluations: &Evaluations) {
        while self.goes_on(evaluations)
            && let Some(hint) = Hint::find(self.history.position(), evaluations)
        {
            self.history.push(Step::Move(hint.mv));
        }
    }

    /// A proven win is followed to its end, and anything else for a few moves.
    fn goes_on(&self, evaluations: &Evaluations) -> bool {
        let is_won = |(position, mv): (&Position, Move)| {
            let worth = evaluations.report(position).and_then(|report| report.worth_of(mv));
            worth.is_some_and(|worth| matches!(worth.percent(), 0 | 100))
        };
        let count = self.history.move_count();
        !self.history.is_over()
            && (count <= self.first + ENDLESS_PLIES || self.history.move_at(count - 1).is_some_and(is_won))
    }

    /// What has to be judged for the line to grow.
    fn need(&self, evaluations: &Evaluations) -> Option<Need> {
        self.goes_on(evaluations).then(|| Need::new(&self.history, self.history.move_count(), Task::Evaluate))
    }
}
