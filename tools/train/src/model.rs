//! The engine's network in floating point, and how it learns.

use crate::play::Sample;
use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};
use std::{array::from_fn, io};
use tictactoe::internals::ultimate_engine::board::Board;
use tictactoe::internals::ultimate_engine::network::{
    FACT_ROWS, HIDDEN_ONE, OUTPUT_ONE, SITUATION_ROWS, SITUATIONS, WIDTH, situation,
};
use tictactoe::internals::ultimate_engine::small::{SmallBoard, members};

const ROWS: usize = FACT_ROWS + SITUATIONS * SITUATION_ROWS;
const BATCH: usize = 1024;
const RATE: f32 = 0.002;

/// Where each cell goes under each way to turn or mirror the board.
const SYMMETRIES: [[usize; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

type Row = [f32; WIDTH];

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The rows that one side's view of a position uses.
#[derive(Default)]
struct View {
    inputs: Vec<usize>,
    output: usize,
}

/// Fills in the mover's and the opponent's view of `board`, turned by `symmetry`.
fn look(views: &mut [View; 2], board: &Board, symmetry: &[usize; 9]) {
    let turned = |fact: usize| if fact < 18 { fact - fact % 9 + symmetry[fact % 9] } else { fact };
    let playable = members(board.large.playable).map(|index| 1 << symmetry[index]).sum();
    let first = FACT_ROWS + SITUATION_ROWS * situation(playable, board.large.takeable());
    for (viewer, view) in views.iter_mut().enumerate() {
        view.inputs.clear();
        view.inputs.push(first + viewer);
        view.output = first + 2 + viewer;
    }
    for (owner, side) in board.smalls.iter().enumerate() {
        for (small, index) in side.iter().zip(symmetry) {
            for row in members(small.0).map(|fact| index * 2 * SmallBoard::FACTS + turned(fact)) {
                views[owner].inputs.push(row);
                views[1 - owner].inputs.push(row + SmallBoard::FACTS);
            }
        }
    }
}

/// What 1.0 is in a row of the engine's weights.
fn one(row: usize) -> f32 {
    let is_output = row.checked_sub(FACT_ROWS).is_some_and(|row| row % SITUATION_ROWS >= 2);
    f32::from(if is_output { OUTPUT_ONE } else { HIDDEN_ONE })
}

pub struct Model(Vec<Row>);

impl Model {
    /// Small random weights, with every situation alike.
    pub fn new(rng: &mut SmallRng) -> Self {
        let mut random = |size: f32| -> Row { from_fn(|_| rng.random_range(-size..size)) };
        let mut rows: Vec<Row> = (0..FACT_ROWS).map(|_| random(0.05)).collect();
        let output = random(0.2);
        rows.extend([[0.3; WIDTH], [0.3; WIDTH], output, output.map(|weight| -weight)].repeat(SITUATIONS));
        Self(rows)
    }

    pub fn from_weights(weights: &[u8]) -> io::Result<Self> {
        if weights.len() != ROWS * WIDTH {
            return Err(io::Error::other("these weights are for a network of another shape"));
        }
        let row =
            |row: usize| from_fn(|unit| f32::from(weights[row * WIDTH + unit].cast_signed()) / one(row));
        Ok(Self((0..ROWS).map(row).collect()))
    }

    /// The weights as the engine reads them.
    pub fn weights(&self) -> [u8; ROWS * WIDTH] {
        let weights = self.0.as_flattened();
        from_fn(|index| ((weights[index] * one(index / WIDTH)).round() as i8).cast_unsigned())
    }

    /// The hidden units of each view, and the expected result.
    fn predict(&self, views: &[View; 2]) -> ([Row; 2], f32) {
        let mut terms = [0.0; WIDTH];
        let units = views.each_ref().map(|view| {
            let mut sums = [0.0; WIDTH];
            view.inputs.iter().for_each(|&row| add(&mut sums, &self.0[row]));
            let units = sums.map(|sum| sum.clamp(0.0, 1.0));
            add(&mut terms, &from_fn(|unit| units[unit] * units[unit] * self.0[view.output][unit]));
            units
        });
        (units, logistic(terms.iter().sum()))
    }

    /// The mean squared error.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let mut views = Default::default();
        let errors = samples.iter().map(|sample| {
            look(&mut views, &sample.board, &SYMMETRIES[0]);
            (self.predict(&views).1 - sample.target).powi(2)
        });
        errors.sum::<f32>() / samples.len() as f32
    }

    /// The gradient of the cross-entropy over a random batch, each position turned at random.
    fn gradient(&self, samples: &[Sample], rng: &mut SmallRng) -> Vec<Row> {
        let (mut gradient, mut views) = (vec![[0.0; WIDTH]; ROWS], Default::default());
        let batch: Vec<Sample> = (0..BATCH).filter_map(|_| samples.choose(rng).copied()).collect();
        for sample in batch {
            look(&mut views, &sample.board, &SYMMETRIES[rng.random_range(0..SYMMETRIES.len())]);
            let (units, predicted) = self.predict(&views);
            let miss = predicted - sample.target;
            for (view, units) in views.iter().zip(units) {
                let slope = |unit: usize| if units[unit] < 1.0 { 2.0 * units[unit] } else { 0.0 };
                let back = from_fn(|unit| miss * slope(unit) * self.0[view.output][unit]);
                view.inputs.iter().for_each(|&row| add(&mut gradient[row], &back));
                add(&mut gradient[view.output], &units.map(|unit| miss * unit * unit));
            }
        }
        gradient
    }

    /// Learns by Adam, at a rate that falls to nothing. Each weight stays within its byte.
    pub fn fit(&mut self, samples: &[Sample], batches: usize, rng: &mut SmallRng) {
        let (mut means, mut squares) = (vec![[0.0; WIDTH]; ROWS], vec![[1.0; WIDTH]; ROWS]);
        for batch in 0..batches {
            let rate = RATE * (1.0 - batch as f32 / batches as f32) * (batch as f32 / 100.0).min(1.0);
            for (row, slopes) in self.gradient(samples, rng).iter().enumerate() {
                let limit = f32::from(i8::MAX) / one(row);
                let (weights, means, squares) = (&mut self.0[row], &mut means[row], &mut squares[row]);
                for unit in 0..WIDTH {
                    // The small constants keep an unused weight's averages from becoming subnormal, and slow.
                    means[unit] += 0.1 * (slopes[unit] + 1e-12 - means[unit]);
                    squares[unit] += 0.005 * (slopes[unit] * slopes[unit] + 1e-6 - squares[unit]);
                    let step = rate * means[unit] / f32::sqrt(squares[unit]);
                    weights[unit] = (weights[unit] - step).clamp(-limit, limit);
                }
            }
        }
    }
}

fn add(sums: &mut Row, row: &Row) {
    for (sum, term) in sums.iter_mut().zip(row) {
        *sum += term;
    }
}
