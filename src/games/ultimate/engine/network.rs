//! The learnt evaluation: a network with one hidden layer, whose sums follow the moves.

use super::board::{Board, Change, Large};
use super::small::{SmallBoard, members};
use crate::games::alpha_beta::score::{LOGIT, Score};
use alloc::vec::Vec;
use core::array::from_fn;

/// The hidden units for each side's view of the position.
pub const WIDTH: usize = 48;
/// Rows of weights for the facts: by board, then the viewer's facts before the other side's.
pub const FACT_ROWS: usize = 9 * 2 * SmallBoard::FACTS;
/// See [`situation`].
pub const SITUATIONS: usize = 20;
/// Rows for each situation: the two views' biases, then their output weights.
pub const SITUATION_ROWS: usize = 4;
/// What 1.0 is in a hidden unit, and in an output weight.
pub const HIDDEN_ONE: i16 = 128;
pub const OUTPUT_ONE: i16 = 64;

type Units = [i16; WIDTH];

/// The hidden units' inputs, in the mover's view and in the opponent's.
pub type Sums = [Units; 2];

/// Where the mover has to play, and whether it can win a board there.
pub fn situation(playable: u16, takeable: u16) -> usize {
    let place = if playable.is_power_of_two() { playable.trailing_zeros() as usize } else { 9 };
    if takeable == 0 { place } else { place + SITUATIONS / 2 }
}

pub struct Network {
    facts: Vec<[[Units; SmallBoard::FACTS]; 2]>,
    situations: Vec<[Sums; 2]>,
}

impl Network {
    /// Takes one signed byte a weight: the facts' rows, then each situation's.
    pub fn new(weights: &[u8; (FACT_ROWS + SITUATIONS * SITUATION_ROWS) * WIDTH]) -> Self {
        let mut rows = weights.as_chunks::<WIDTH>().0.iter();
        let mut row = |_| rows.next().map_or([0; WIDTH], |row| row.map(|weight| weight.cast_signed().into()));
        Self {
            facts: (0..9).map(|_| from_fn(|_| from_fn(&mut row))).collect(),
            situations: (0..SITUATIONS).map(|_| from_fn(|_| from_fn(&mut row))).collect(),
        }
    }

    pub fn sums(&self, board: &Board) -> Sums {
        let [mut mover, mut opponent] = [[0; WIDTH]; 2];
        for index in 0..9 {
            self.replace(&mut mover, &mut opponent, index, SmallBoard::default(), board.smalls[0][index]);
            self.replace(&mut opponent, &mut mover, index, SmallBoard::default(), board.smalls[1][index]);
        }
        [mover, opponent]
    }

    #[inline(always)]
    pub fn sums_after(&self, sums: &Sums, change: &Change) -> Sums {
        let [mut opponent, mut mover] = *sums;
        self.replace(&mut opponent, &mut mover, change.board, change.old[1], change.new[1]);
        self.replace(&mut mover, &mut opponent, change.board, change.old[0], change.new[0]);
        [mover, opponent]
    }

    /// Replaces one side's facts about one board, in its own view and in the other side's.
    #[inline(always)]
    fn replace(&self, own: &mut Units, other: &mut Units, board: usize, old: SmallBoard, new: SmallBoard) {
        let [as_own, as_other] = &self.facts[board];
        for fact in members(new.0 & !old.0) {
            combine(own, &as_own[fact], i16::wrapping_add);
            combine(other, &as_other[fact], i16::wrapping_add);
        }
        for fact in members(old.0 & !new.0) {
            combine(own, &as_own[fact], i16::wrapping_sub);
            combine(other, &as_other[fact], i16::wrapping_sub);
        }
    }

    /// The mover's prospects. Each unit is clipped to between 0 and 1, squared, and weighted.
    #[inline(always)]
    pub fn evaluate(&self, sums: &Sums, large: Large) -> Score {
        // Each product is scaled down to stay within 16 bits, of which a vector holds eight.
        // Nothing wraps, but checks for overflow would slow the tests down.
        const ONE: i16 = (((HIDDEN_ONE * HIDDEN_ONE) >> 6) * OUTPUT_ONE) >> 5;
        let [biases, weights] = &self.situations[situation(large.playable, large.takeable())];
        let units = sums.as_flattened().iter().zip(biases.as_flattened()).zip(weights.as_flattened());
        let terms = units.map(|((&sum, &bias), &weight)| {
            let unit = sum.wrapping_add(bias).clamp(0, HIDDEN_ONE);
            (unit.wrapping_mul(unit) >> 6).wrapping_mul(weight).wrapping_add(16) >> 5
        });
        Score::from(terms.fold(0, i16::wrapping_add)) * LOGIT / Score::from(ONE)
    }
}

#[inline(always)]
fn combine(sums: &mut Units, weights: &Units, operation: impl Fn(i16, i16) -> i16) {
    for (sum, &weight) in sums.iter_mut().zip(weights) {
        *sum = operation(*sum, weight);
    }
}
