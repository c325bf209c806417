//! The learnt evaluation: a network with one hidden layer, whose inputs are the classes of all empty squares.
//!
//! Its loops become vector instructions. In wasm the compiler has to be told that it may.

use super::board::Board;
use super::class::{CLASS_ROOM, CLASSES};
use super::shape::boxed_table;
use super::threats::PRESSURES;
use crate::games::alpha_beta::score::{LOGIT, Score};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;

/// The hidden units for each side's view of the position.
pub const WIDTH: usize = 16;
/// A row has a weight for each unit of two views: a class's owner's and the other side's, or the mover's and
/// the waiter's.
pub const ROW: usize = 2 * WIDTH;
/// One for each class, then the biases and the output weights for each pressure.
pub const ROWS: usize = CLASSES + 2 * PRESSURES;
/// What 1.0 is in a hidden unit, and in an output weight.
pub const HIDDEN_ONE: i16 = 128;
pub const OUTPUT_ONE: i16 = 16;

type Row = [i16; ROW];

pub struct Network {
    classes: Box<[Row; CLASS_ROOM]>,
    outputs: [[Row; 2]; PRESSURES],
}

impl Network {
    /// Takes one signed byte a weight.
    pub fn new(weights: &[u8]) -> Self {
        let row = |n: usize| from_fn(|unit| weights[ROW * n + unit].cast_signed().into());
        Self {
            classes: boxed_table(|class| row(class.min(CLASSES - 1))),
            outputs: from_fn(|pressure| from_fn(|n| row(CLASSES + 2 * pressure + n))),
        }
    }
}

/// Follows one board. Most positions are never evaluated, so the sums catch up only when one is.
pub struct Evaluator<'a> {
    network: &'a Network,
    /// The rows of each side's classes, added up: before there was a board, then after each count of marks.
    sums: Vec<[Row; 2]>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, sums: vec![[[0; ROW]; 2]] }
    }

    /// Must follow each move that is taken back.
    pub fn rewind(&mut self, board: &Board) {
        self.sums.truncate(board.marks() + 2);
    }

    /// The mover's prospects. Each unit is clipped to between 0 and 1, squared, and weighted.
    #[cfg_attr(worker, target_feature(enable = "simd128"))]
    pub fn evaluate(&mut self, board: &Board) -> Score {
        for marks in self.sums.len() - 1..=board.marks() {
            let mut sums = self.sums[marks];
            for (side, sums) in sums.iter_mut().enumerate() {
                *sums = self.changed(*sums, board, marks, side);
            }
            self.sums.push(sums);
        }
        let sums = &self.sums[board.marks() + 1];
        let (mover, waiter) = (&sums[board.mover()], &sums[board.waiter()]);
        let inputs: Row = from_fn(|unit| mover[unit].wrapping_add(waiter[unit ^ WIDTH]));
        let [biases, weights] = &self.network.outputs[board.pressure() as usize];
        let terms = (0..ROW).map(|n| {
            let unit = inputs[n].wrapping_add(biases[n]).clamp(0, HIDDEN_ONE);
            Score::from(unit.wrapping_mul(unit)).wrapping_mul(weights[n].into())
        });
        terms.fold(0, Score::wrapping_add)
            / (Score::from(HIDDEN_ONE).pow(2) * Score::from(OUTPUT_ONE) / LOGIT)
    }

    #[inline(always)]
    fn changed(&self, mut sums: Row, board: &Board, marks: usize, side: usize) -> Row {
        for change in board.changes(marks) {
            let old = &self.network.classes[change.old.classes[side].index()];
            let new = &self.network.classes[change.new[side].index()];
            for unit in 0..ROW {
                sums[unit] = sums[unit].wrapping_add(new[unit]).wrapping_sub(old[unit]);
            }
        }
        sums
    }
}
