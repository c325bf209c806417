//! `function-order FILE` names a wasm module's functions so that `wasm-opt --reorder-functions-by-name` puts similar ones
//! side by side. Gzip looks back only 32 kB for repeats, so the module then compresses better.

use std::collections::{HashMap, HashSet, VecDeque};
use std::{env, error::Error, fs};
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Two functions are similar if they share many runs of so many bytes.
const RUN: usize = 6;

/// The next function is compared with so many bytes before it.
const WINDOW: usize = 24_000;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("Usage: function-order FILE")?;
    let mut module = fs::read(&path)?;
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(&module) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported =
                    imports.into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut names = NameMap::new();
    for (function, place) in places(&bodies).into_iter().enumerate() {
        names.append((imported + function) as u32, &format!("{place:06}"));
    }
    let mut section = NameSection::new();
    section.functions(&names);
    section.append_to(&mut module);
    Ok(fs::write(path, module)?)
}

/// Each function's place in the new order. The next is always the one that has most in common with the window.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(bodies);
    let mut places = vec![0; bodies.len()];
    let mut left: Vec<_> = (0..bodies.len()).collect();
    for place in 0..bodies.len() {
        let best = (0..left.len()).max_by_key(|&index| window.similarity(left[index])).unwrap_or(0);
        let function = left.remove(best);
        places[function] = place;
        window.push(function, bodies[function].len());
    }
    places
}

/// The functions that were placed last.
struct Window {
    /// By function, the numbers of the runs in it.
    runs: Vec<HashSet<usize>>,
    /// By run, the functions that hold it, and how many of those are in the window.
    holders: Vec<Vec<usize>>,
    present: Vec<i64>,
    /// By function, the weight of its runs that are in the window. A rare run weighs more.
    shared: Vec<i64>,
    /// Each with its length.
    functions: VecDeque<(usize, usize)>,
}

impl Window {
    fn new(bodies: &[&[u8]]) -> Self {
        let mut numbers = HashMap::new();
        let mut number = |run| {
            let next = numbers.len();
            *numbers.entry(run).or_insert(next)
        };
        let runs: Vec<HashSet<_>> =
            bodies.iter().map(|body| body.windows(RUN).map(&mut number).collect()).collect();
        let mut holders = vec![Vec::new(); numbers.len()];
        for (function, runs) in runs.iter().enumerate() {
            runs.iter().for_each(|&run| holders[run].push(function));
        }
        let (present, shared) = (vec![0; holders.len()], vec![0; bodies.len()]);
        Self { runs, holders, present, shared, functions: VecDeque::new() }
    }

    fn similarity(&self, function: usize) -> i64 {
        self.shared[function] / (self.runs[function].len() + RUN) as i64
    }

    fn push(&mut self, function: usize, length: usize) {
        self.count(function, 1);
        self.functions.push_back((function, length));
        while self.functions.iter().skip(1).map(|(_, length)| length).sum::<usize>() > WINDOW
            && let Some((oldest, _)) = self.functions.pop_front()
        {
            self.count(oldest, -1);
        }
    }

    /// `step` is 1 for a function that enters, and -1 for one that leaves.
    fn count(&mut self, function: usize, step: i64) {
        for &run in &self.runs[function] {
            let was_present = self.present[run] > 0;
            self.present[run] += step;
            if was_present != (self.present[run] > 0) {
                let weight = (1 << 40) / (self.holders[run].len() << 20).isqrt() as i64;
                self.holders[run].iter().for_each(|&holder| self.shared[holder] += step * weight);
            }
        }
    }
}
