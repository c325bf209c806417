//! How a round of five in a row begins. An opening's marks are the round's first moves, and what is decided between
//! them is a step of its own.

use super::{MoveHistory, Step};
use crate::board::{Mark, Symmetry};
use crate::checksum::scatter;
use crate::games::{Game, Position};
use crate::named::named;
use crate::prelude::*;
use core::ops::RangeInclusive;

named! {
    pub enum Opening {
        Free = "free",
        Even = "even",
        Swap2 = "swap2",
    }
}

named! {
    pub enum Decision {
        Keep = "keep",
        /// The marks on the board change over.
        Swap = "swap",
        AddTwo = "add",
        /// The marks of an even opening are all there.
        Set = "set",
    }
}

impl Decision {
    /// Whether a line with these steps has taken it.
    pub fn is_in(self, steps: &[Step]) -> bool {
        steps.iter().take(LONGEST).any(|&step| step == Step::Decide(self))
    }
}

/// The marks of an even opening.
const SET_MARKS: RangeInclusive<usize> = 3..=5;

/// The marks that the starter places in Swap2, and the steps once two more have been added.
pub const PROPOSED: usize = 3;
const WITH_TWO_MORE: usize = 6;

/// No opening takes more steps.
pub const LONGEST: usize = WITH_TWO_MORE + 1;

/// What comes next in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The marks of an even opening, which nobody places.
    Setting,
    /// One of the starter's three marks, or of the two that the other player adds.
    Placing {
        is_adding: bool,
    },
    /// The other player's choice of a side, or once two marks have been added, the starter's.
    Choosing {
        has_added: bool,
    },
    Playing,
}

impl Opening {
    /// After these steps, of which none closes the round.
    pub fn stage(self, steps: &[Step]) -> Stage {
        match (self, steps.len()) {
            (Self::Even, _) if !Decision::Set.is_in(steps) => Stage::Setting,
            (Self::Swap2, ..PROPOSED) => Stage::Placing { is_adding: false },
            (Self::Swap2, PROPOSED) => Stage::Choosing { has_added: false },
            (Self::Swap2, ..WITH_TWO_MORE) if Decision::AddTwo.is_in(steps) => {
                Stage::Placing { is_adding: true }
            }
            (Self::Swap2, WITH_TWO_MORE) if Decision::AddTwo.is_in(steps) => {
                Stage::Choosing { has_added: true }
            }
            _ => Stage::Playing,
        }
    }

    /// Whether `step` may follow `steps`, which have led to `position`.
    pub fn is_legal(self, steps: &[Step], position: &Position, step: Step) -> bool {
        position.ending().is_none()
            && steps.last().is_none_or(|last| !last.closes())
            && self.admits(steps, step)
            && step.as_move().is_none_or(|mv| position.check(mv).is_ok())
    }

    fn admits(self, steps: &[Step], step: Step) -> bool {
        match (self.stage(steps), step) {
            (Stage::Setting, Step::Move(_)) => steps.len() < *SET_MARKS.end(),
            (Stage::Setting, Step::Decide(Decision::Set)) => SET_MARKS.contains(&steps.len()),
            (Stage::Choosing { has_added }, Step::Decide(Decision::AddTwo)) => !has_added,
            (Stage::Choosing { .. }, Step::Decide(Decision::Keep | Decision::Swap)) => true,
            (Stage::Choosing { .. }, Step::Move(_)) | (_, Step::Decide(_)) => false,
            _ => true,
        }
    }
}

/// A game's positions that give both sides the same chance. `tools/grid` has found them, and they load on demand.
pub struct EvenOpenings {
    pub game: Game,
    /// A line of moves for each.
    text: String,
}

impl EvenOpenings {
    /// `None` unless the text has an opening of each kind.
    pub fn read(game: Game, text: String) -> Option<Self> {
        Some(Self { game, text }).filter(|it| it.pick(Opening::Swap2, 0).is_some())
    }

    /// The steps that begin an even round, or the computer's three marks in Swap2.
    pub fn pick(&self, opening: Opening, seed: u64) -> Option<Vec<Step>> {
        let fits = |line: &&str| opening == Opening::Even || line.split(' ').count() == PROPOSED;
        let lines: Vec<_> = self.text.lines().filter(fits).collect();
        // Distant friends' rounds have consecutive ids.
        let number = (scatter(seed) >> 32) as u32;
        let line = lines[(number / 8).checked_rem(lines.len() as u32)? as usize];
        let history = MoveHistory::read(self.game, Mark::X, line)
            .ok()
            .filter(|it| SET_MARKS.contains(&it.move_count()))?;
        let turned = |(_, mv)| Step::Move(Symmetry::nth(number).turn(mv, history.geometry()));
        let mut steps: Vec<_> = history.moves().map(turned).collect();
        steps.extend((opening == Opening::Even).then_some(Step::Decide(Decision::Set)));
        Some(steps)
    }
}
