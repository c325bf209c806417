//! A plain alpha-beta search, which knows only wins and losses. On four by four it sees to the end of the game.

use crate::board::{Move, Square, Squares};
use crate::games::{Chance, Choice, Engine, Outcome, Position, Strength, Value, Worth};
use crate::prelude::*;
use alloc::boxed::Box;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A win scores this less the plies that it takes. A draw scores 0, and so does what is not known.
const WIN: i32 = 1000;

/// The plies that Hard looks ahead, besides forced replies: enough to make and stop a fork.
const HARD_DEPTH: i32 = 2;
const MASTER_NODES: u64 = 2_000_000;

pub struct PlainSearch;

impl PlainSearch {
    pub fn boxed() -> Box<dyn Engine> {
        Box::new(Self)
    }
}

impl Engine for PlainSearch {
    fn choose(&mut self, position: &Position, strength: Strength, seed: u64) -> Option<Choice> {
        let depth = if strength == Strength::Hard { HARD_DEPTH } else { i32::MAX };
        let mut stop = |nodes| nodes >= MASTER_NODES;
        Search::new(position, &mut stop).choose(position, depth, seed)
    }

    fn strongest(&mut self, position: &Position, stop: &mut dyn FnMut() -> bool) -> Option<Choice> {
        Search::new(position, &mut |nodes| nodes % 1000 == 0 && stop()).choose(position, i32::MAX, 0)
    }

    fn evaluate(&mut self, position: &Position) -> Vec<(Move, Worth)> {
        Search::new(position, &mut |nodes| nodes >= MASTER_NODES).evaluate(position, i32::MAX)
    }
}

/// The marks of the side to move, and of the other side.
#[derive(Clone, Copy)]
struct Sides(Squares, Squares);

impl Sides {
    fn of(position: &Position) -> Self {
        Self(position.held(position.turn()), position.held(!position.turn()))
    }

    fn after(self, square: Square) -> Self {
        Self(self.1, self.0 | square)
    }
}

struct Search<'a> {
    lines: Vec<Squares>,
    nodes: u64,
    /// Is given the count of nodes so far.
    stop: &'a mut dyn FnMut(u64) -> bool,
    /// Some line of play was cut short by the depth.
    cut_short: bool,
}

impl<'a> Search<'a> {
    fn new(position: &Position, stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self {
            lines: position.lines_through(position.geometry().squares().collect()),
            nodes: 0,
            stop,
            cut_short: false,
        }
    }

    /// Among the best moves, one of those that do about the most for the lines.
    fn choose(mut self, position: &Position, depth: i32, seed: u64) -> Option<Choice> {
        let mut moves = self.evaluate(position, depth);
        let best = moves.iter().map(|(_, worth)| worth.merit()).max()?;
        moves.retain(|(_, worth)| worth.merit() == best);
        let weight = |mv: Move| self.weight(Sides::of(position), mv.target());
        let heaviest = moves.iter().map(|&(mv, _)| weight(mv)).max()?;
        moves.retain(|&(mv, _)| 4 * weight(mv) >= 3 * heaviest);
        let picked = Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..moves.len() as u32);
        Some(Choice { mv: moves[picked as usize].0, nodes: self.nodes })
    }

    /// Every move, by searches that double in depth up to `most`, until all is proven or the search is stopped.
    fn evaluate(&mut self, position: &Position, most: i32) -> Vec<(Move, Worth)> {
        let unknown = Worth::Estimate(Chance::new(50));
        let mut moves: Vec<_> = position.moves().into_iter().map(|mv| (mv, unknown)).collect();
        let mut depth = 1;
        while depth <= most && moves.iter().any(|&(_, worth)| worth == unknown) {
            for (mv, worth) in moves.iter_mut().filter(|(_, worth)| *worth == unknown) {
                let next = position.after(*mv);
                self.cut_short = false;
                let score = match next.ending() {
                    Some(ending) => Some(if ending.winner().is_some() { -WIN } else { 0 }),
                    None => self.score(Sides::of(&next), depth - 1, 0, (-WIN, WIN)),
                };
                match score {
                    None => return moves,
                    Some(0) if self.cut_short => {}
                    Some(score) => *worth = Worth::Exact(value(score)).before(false),
                }
            }
            depth *= 2;
        }
        moves
    }

    /// For the side to move, `height` plies into the search. `None` if that was stopped.
    fn score(
        &mut self,
        sides: Sides,
        depth: i32,
        height: i32,
        (mut alpha, mut beta): (i32, i32),
    ) -> Option<i32> {
        let ((open, wins), (their_open, threats)) =
            (self.prospects(sides.0, sides.1), self.prospects(sides.1, sides.0));
        if !wins.is_empty() {
            return Some(WIN - height - 1);
        }
        if threats.len() > 1 {
            return Some(height + 2 - WIN);
        }
        // A side with no open line can do no better than a draw.
        beta = if open.is_empty() { beta.min(0) } else { beta };
        alpha = if their_open.is_empty() { alpha.max(0) } else { alpha };
        if alpha >= beta {
            return Some(0);
        }
        let (candidates, depth) =
            if threats.is_empty() { (open | their_open, depth - 1) } else { (threats, depth) };
        if depth < 0 {
            self.cut_short = true;
            return Some(0);
        }
        self.nodes += 1;
        if (self.stop)(self.nodes) {
            return None;
        }
        let mut squares: Vec<_> =
            candidates.into_iter().map(|square| (self.weight(sides, square), square)).collect();
        squares.sort_unstable();
        while let Some((_, square)) = squares.pop().filter(|_| alpha < beta) {
            alpha = alpha.max(-self.score(sides.after(square), depth, height + 1, (-beta, -alpha))?);
        }
        Some(alpha)
    }

    /// The empty squares of the lines that `own` can still fill, and those among them that would win at once.
    fn prospects(&self, own: Squares, other: Squares) -> (Squares, Squares) {
        let gaps = self.lines.iter().filter(|line| !line.meets(other)).map(|&line| line - own);
        (gaps.clone().collect(), gaps.filter(|gap| gap.len() == 1).collect())
    }

    /// How much a square matters: each open line through it counts double for every mark that it has.
    fn weight(&self, Sides(own, other): Sides, square: Square) -> u32 {
        let of_side = |line: Squares, own, other| if line.meets(other) { 0 } else { 1 << (line & own).len() };
        let through = self.lines.iter().filter(|line| line.contains(square));
        through.map(|&line| of_side(line, own, other) + of_side(line, other, own)).sum()
    }
}

/// The value of a proven score.
fn value(score: i32) -> Value {
    let plies = (WIN - score.abs()) as u8;
    match score {
        0 => Value::DRAW,
        1.. => Value { outcome: Outcome::Win, plies, turns: plies.div_ceil(2) },
        _ => Value { outcome: Outcome::Loss, plies, turns: plies / 2 },
    }
}
