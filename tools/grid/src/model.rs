//! The engine's network and policy in floating point, and how they learn.
//!
//! Most classes are too rare to learn alone. So each weight is a sum of parameters, most of which it shares
//! with the classes that have some of the same shapes.

use crate::sample::Sample;
use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};
use std::array::from_fn;
use std::collections::BTreeMap;
use tictactoe::internals::grid_engine::class::{CLASSES, Class};
use tictactoe::internals::grid_engine::knowledge::Weights;
use tictactoe::internals::grid_engine::network::{HIDDEN_ONE, OUTPUT_ONE, ROW, ROWS, WIDTH};
use tictactoe::internals::grid_engine::policy::{self, PRIORITY_ONE, WEIGHTS_BY_PRESSURE};
use tictactoe::internals::grid_engine::shape::{SHAPES, Shape};

const BATCH: usize = 1024;
const POLICY: usize = ROWS * ROW;
const WEIGHTS: usize = POLICY + policy::WEIGHTS;
/// How far a step moves a parameter, in units of its weight's byte.
const RATE: f32 = 0.12;

type Row = [f32; ROW];

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// What 1.0 is in a weight's byte.
fn one(weight: usize) -> f32 {
    match (weight / ROW).checked_sub(CLASSES) {
        _ if weight >= POLICY => PRIORITY_ONE as f32,
        Some(row) if row % 2 == 1 => OUTPUT_ONE.into(),
        _ => HIDDEN_ONE.into(),
    }
}

/// Names for the parameters that add up to a weight.
fn parameters_of(weight: usize, shapes: &[[usize; 3]]) -> Vec<String> {
    let of_class = |prefix: String, class: usize| {
        let [best, second, third] = shapes[class];
        let parts =
            [format!("{best}"), format!("-{second}"), format!("--{third}"), format!("{best}-{second}")];
        parts.map(|part| format!("{prefix} {part}")).to_vec()
    };
    let (row, unit) = (weight / ROW, weight % ROW);
    let shared = match weight
        .checked_sub(POLICY)
        .map(|index| (index / WEIGHTS_BY_PRESSURE, index % WEIGHTS_BY_PRESSURE))
    {
        Some((pressure, index)) if index < 2 * CLASSES => {
            of_class(format!("policy {pressure} {}", index / CLASSES), index % CLASSES)
        }
        Some(_) => Vec::new(),
        // Squares with no mark in line count for nothing, or the size of the board would.
        None if row < CLASSES && shapes[row][0] <= Shape::One as usize => return Vec::new(),
        None if row < CLASSES => of_class(format!("unit {unit}"), row),
        None => vec![format!("output {unit} {}", (row - CLASSES) % 2)],
    };
    [shared, vec![weight.to_string()]].concat()
}

pub struct Model {
    /// In units of a weight's byte.
    parameters: Vec<f32>,
    /// The parameters of each weight.
    terms: Vec<Vec<usize>>,
}

/// The mean squared error of the network, and the mean surprise of the policy at the best move.
#[derive(Default)]
pub struct Errors {
    pub value: f32,
    pub policy: f32,
}

impl Model {
    pub fn new(rng: &mut SmallRng) -> Self {
        let mut shapes = vec![[0; 3]; CLASSES];
        for best in 0..SHAPES {
            for three in (0..=best).flat_map(|second| (0..=second).map(move |third| [best, second, third])) {
                shapes[Class::new(three).index()] = three;
            }
        }
        let (mut numbers, mut parameters) = (BTreeMap::new(), Vec::new());
        let mut number = |name: String| {
            let start = match name.split(' ').collect::<Vec<_>>()[..] {
                ["output", _, "0"] => 40.0,
                ["output", ..] => rng.random_range(-12.0..12.0),
                ["unit", _, shapes] if !shapes.contains('-') => rng.random_range(-2.0..2.0),
                _ => 0.0,
            };
            *numbers.entry(name).or_insert_with(|| {
                parameters.push(start);
                parameters.len() - 1
            })
        };
        let terms =
            (0..WEIGHTS).map(|weight| parameters_of(weight, &shapes).into_iter().map(&mut number).collect());
        Self { terms: terms.collect(), parameters }
    }

    /// The weights as the engine reads them.
    pub fn bytes(&self) -> Weights {
        let sum = |weight: usize| self.terms[weight].iter().map(|&term| self.parameters[term]).sum::<f32>();
        from_fn(|weight| (sum(weight).round() as i8).cast_unsigned())
    }

    /// They are rounded as the engine's are, so that learning makes up for the rounding.
    fn weights(&self) -> Vec<f32> {
        self.bytes()
            .iter()
            .enumerate()
            .map(|(weight, byte)| f32::from(byte.cast_signed()) / one(weight))
            .collect()
    }

    pub fn errors(&self, samples: &[Sample]) -> Errors {
        let (weights, mut gradient, mut sums) = (self.weights(), vec![0.0; WEIGHTS], Errors::default());
        for sample in samples {
            sums.value += learn_value(sample, &weights, &mut gradient);
            sums.policy += learn_policy(sample, &weights[POLICY..], &mut gradient[POLICY..]);
        }
        Errors { value: sums.value / samples.len() as f32, policy: sums.policy / samples.len() as f32 }
    }

    /// The gradient of the cross-entropies over a random batch, by parameter.
    fn gradient(&self, samples: &[Sample], rng: &mut SmallRng) -> Vec<f32> {
        let (weights, mut by_weight) = (self.weights(), vec![0.0; WEIGHTS]);
        for sample in (0..BATCH).filter_map(|_| samples.choose(rng)) {
            learn_value(sample, &weights, &mut by_weight);
            learn_policy(sample, &weights[POLICY..], &mut by_weight[POLICY..]);
        }
        let mut gradient = vec![0.0; self.parameters.len()];
        for (terms, slope) in self.terms.iter().zip(by_weight) {
            terms.iter().for_each(|&term| gradient[term] += slope);
        }
        gradient
    }

    /// Learns by Adam, at a rate that falls to nothing.
    pub fn fit(&mut self, samples: &[Sample], batches: usize, rng: &mut SmallRng) {
        let mut moments = vec![(0.0, 1.0); self.parameters.len()];
        for batch in 0..batches {
            let rate = RATE * (1.0 - batch as f32 / batches as f32) * (batch as f32 / 200.0).min(1.0);
            let gradient = self.gradient(samples, rng);
            for ((parameter, (mean, square)), slope) in
                self.parameters.iter_mut().zip(&mut moments).zip(gradient)
            {
                // The constants keep the averages from becoming subnormal, and a rare class from leaping.
                *mean += 0.1 * (slope + 1e-12 - *mean);
                *square += 0.01 * (slope * slope + 0.1 - *square);
                *parameter = (*parameter - rate * *mean / f32::sqrt(*square)).clamp(-127.0, 127.0);
            }
        }
    }
}

/// Adds to the network's gradient, and returns its squared error.
fn learn_value(sample: &Sample, weights: &[f32], gradient: &mut [f32]) -> f32 {
    let (rows, gradient) = (weights.as_chunks::<ROW>().0, gradient.as_chunks_mut::<ROW>().0);
    let swapped = |row: Row| -> Row { from_fn(|unit| row[unit ^ WIDTH]) };
    let [mover, waiter] = sample.classes.each_ref().map(|classes| {
        let mut sums = [0.0; ROW];
        classes.iter().for_each(|&(class, count)| add(&mut sums, &rows[usize::from(class)], count.into()));
        sums
    });
    let (waiter, bias, output) =
        (swapped(waiter), CLASSES + 2 * sample.pressure, CLASSES + 2 * sample.pressure + 1);
    let units: Row = from_fn(|unit| (mover[unit] + waiter[unit] + rows[bias][unit]).clamp(0.0, 1.0));
    let miss =
        logistic((0..ROW).map(|unit| units[unit] * units[unit] * rows[output][unit]).sum()) - sample.target;
    let back: Row =
        from_fn(|unit| if units[unit] < 1.0 { 2.0 * units[unit] * rows[output][unit] } else { 0.0 });
    add(&mut gradient[output], &units.map(|unit| unit * unit), miss);
    add(&mut gradient[bias], &back, miss);
    for (classes, back) in sample.classes.iter().zip([back, swapped(back)]) {
        for &(class, count) in classes {
            add(&mut gradient[usize::from(class)], &back, miss * f32::from(count));
        }
    }
    miss * miss
}

/// Adds to the policy's gradient, and returns its surprise at the best move.
fn learn_policy(sample: &Sample, weights: &[f32], gradient: &mut [f32]) -> f32 {
    let odds =
        |features: &[u16; 4]| features.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp();
    let odds: Vec<_> = sample.moves.iter().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (place, (features, odds)) in sample.moves.iter().zip(&odds).enumerate() {
        let miss = odds / total - f32::from(place == 0);
        features.iter().for_each(|&index| gradient[usize::from(index)] += miss);
    }
    odds.first().map_or(0.0, |best| (total / best).ln())
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    for (sum, term) in sums.iter_mut().zip(row) {
        *sum += times * term;
    }
}
