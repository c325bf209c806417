//! What the threats on the board settle without a search, and which moves they leave.

use super::board::{Board, Side};
use super::class::Threat;
use super::layout::STEPS;
use super::shape::{REACH, Shape};
use crate::board::{Square, Squares};
use crate::games::alpha_beta::score::{Score, WIN};

/// What the waiting side has in hand. The network judges each differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressure {
    Calm,
    Fork,
    OpenThree,
}

pub const PRESSURES: usize = Pressure::OpenThree as usize + 1;

impl Board<'_> {
    pub fn has(&self, side: Side, threat: Threat) -> bool {
        !self.squares(side, threat).is_empty()
    }

    pub fn can_still_win(&self, side: Side) -> bool {
        self.squares(side, Threat::Dead) != Squares::ALL
    }

    /// The empty squares through which either side can still make a line. No other is ever a better move.
    pub fn live(&self) -> Squares {
        Squares::ALL - (self.squares(0, Threat::Dead) & self.squares(1, Threat::Dead))
    }

    /// The moves of `side` that have to be answered at once.
    pub fn fours(&self, side: Side) -> Squares {
        let of = |threat| self.squares(side, threat);
        of(Threat::Four) | of(Threat::FourAndMore) | of(Threat::FourThree) | of(Threat::OpenFour)
    }

    /// The square that the mover has to block.
    pub fn forced_move(&self) -> Option<Square> {
        self.squares(self.waiter(), Threat::Five).first()
    }

    pub fn pressure(&self) -> Pressure {
        let has = |threat| self.has(self.waiter(), threat);
        match () {
            _ if has(Threat::OpenFour) => Pressure::OpenThree,
            _ if has(Threat::FourThree) || has(Threat::DoubleThree) => Pressure::Fork,
            _ => Pressure::Calm,
        }
    }

    /// The mover's proven score, where the threats alone give it. It counts its plies from here.
    pub fn plain_result(&self) -> Option<Score> {
        let (mover, waiter) = (self.mover(), self.waiter());
        if self.has(mover, Threat::Five) {
            Some(WIN - 1)
        } else if self.has(waiter, Threat::Five) {
            (self.squares(waiter, Threat::Five).len() > 1).then_some(2 - WIN)
        } else if self.has(mover, Threat::OpenFour) {
            Some(WIN - 3)
        } else if self.has(mover, Threat::FourThree) || self.has(mover, Threat::DoubleThree) {
            // Only a four of the other side can get in the way of a fork.
            self.fours(waiter).is_empty().then_some(WIN - 5)
        } else {
            self.live().is_empty().then_some(0)
        }
    }

    /// Against an open three, every move that does not lose to it at once: a four, or a block of all of them.
    pub fn defences(&self) -> Squares {
        let threats = self.squares(self.waiter(), Threat::OpenFour).into_iter();
        threats.fold(Squares::ALL, |blocks, square| blocks & self.blocks_of(square))
            | self.fours(self.mover())
    }

    /// The moves that spoil some four that the waiting side could make on `square`.
    fn blocks_of(&self, square: Square) -> Squares {
        let (waiter, mut blocks) = (self.waiter(), Squares::from(square));
        for (direction, step) in STEPS.into_iter().enumerate() {
            let shape = self.prospects(square).shape(waiter, direction);
            if shape < Shape::Four as u8 {
                continue;
            }
            let neighbours = self.neighbours(square, direction);
            for n in (0..2 * REACH).filter(|n| neighbours >> (2 * n) & 0b11 == 0) {
                if self.shape(waiter, neighbours | 0b11 << (2 * n)) < shape {
                    let steps = ((n + n / REACH) as u8).wrapping_sub(REACH as u8);
                    blocks.toggle(Square(square.0.wrapping_add(steps.wrapping_mul(step))));
                }
            }
        }
        blocks
    }

    /// The moves that are usually worth a search, unless there is a [forced one](Self::forced_move).
    pub fn candidates(&self) -> Squares {
        if self.pressure() == Pressure::OpenThree { self.defences() } else { self.near() & self.live() }
    }
}
