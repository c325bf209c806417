//! Retrograde analysis: list every position, then pass values back from the finished games.
//! Whatever is never reached from a won game is a draw, which is what makes cycles harmless.

use super::solution::Node;
use super::{SmallPosition, Solution};
use crate::board::{Mark, Move, Symmetry};
use crate::games::{Family, Game, GameValue, Outcome};
use crate::prelude::*;

/// A move, seen from the node that it leads to.
#[derive(Clone, Copy)]
struct Edge {
    parent: u16,
    moves_again: bool,
    /// Another edge into the same node.
    sibling: Option<u32>,
}

/// What a node needs only while the search runs.
struct Work {
    last_edge: Option<u32>,
    /// Its moves that are not yet known to lose.
    open_moves: usize,
    /// The most turns that any of its losing moves holds out for.
    longest_loss: u8,
}

/// A search in progress, which can advance in slices.
pub struct Retrograde {
    solution: Solution,
    work: Vec<Work>,
    edges: Vec<Edge>,
    /// Nodes that are won or lost, nearest to the end first.
    decided: Vec<usize>,
    expanded: usize,
    passed_back: usize,
}

impl Retrograde {
    pub fn new(game: Game) -> Self {
        let solution = Solution { game, slots: vec![0; SmallPosition::codes(game)], nodes: Vec::new() };
        let (work, edges, decided) = Default::default();
        let mut search = Self { solution, work, edges, decided, expanded: 0, passed_back: 0 };
        search.add(SmallPosition::new(game, Mark::X), None);
        search
    }

    /// Deals with up to `steps` nodes, and says whether the search is complete.
    pub fn advance(&mut self, steps: usize) -> bool {
        for _ in 0..steps {
            if self.expanded < self.solution.nodes.len() {
                self.expand(self.expanded);
                self.expanded += 1;
            } else if let Some(&node) = self.decided.get(self.passed_back) {
                self.pass_back(node);
                self.passed_back += 1;
            } else {
                return true;
            }
        }
        false
    }

    pub fn finish(mut self) -> Solution {
        self.advance(usize::MAX);
        self.solution
    }

    fn add(&mut self, position: SmallPosition, origin: Option<(u16, Move)>) -> usize {
        let node = self.solution.nodes.len();
        for symmetry in Symmetry::all() {
            self.solution.slots[position.turned(symmetry).code()] = node as u16 + 1;
        }
        let outcome = position.ending().map_or(Outcome::Draw, |ending| Outcome::of(ending, position.turn()));
        if outcome != Outcome::Draw {
            self.decided.push(node);
        }
        self.solution.nodes.push(Node { position, value: GameValue::now(outcome), origin });
        self.work.push(Work { last_edge: None, open_moves: 0, longest_loss: 0 });
        node
    }

    fn expand(&mut self, node: usize) {
        let (parent, position) = (node as u16, self.solution.nodes[node].position);
        for mv in position.moves() {
            let next = position.next(mv);
            let child =
                self.solution.node_of(next.code()).unwrap_or_else(|| self.add(next, Some((parent, mv))));
            let sibling = self.work[child].last_edge.replace(self.edges.len() as u32);
            self.edges.push(Edge { parent, moves_again: next.turn() == position.turn(), sibling });
            self.work[node].open_moves += 1;
        }
    }

    /// Nodes come here in order of plies, so the first win found is the shortest and the last loss
    /// the longest.
    fn pass_back(&mut self, node: usize) {
        let value = self.solution.nodes[node].value;
        let mut next_edge = self.work[node].last_edge;
        while let Some(edge) = next_edge.map(|edge| self.edges[edge as usize]) {
            next_edge = edge.sibling;
            let parent = usize::from(edge.parent);
            let (known, work) = (&mut self.solution.nodes[parent].value, &mut self.work[parent]);
            let mut offered = value.before(edge.moves_again);
            if offered.outcome == Outcome::Loss {
                work.open_moves -= 1;
                work.longest_loss = work.longest_loss.max(offered.turns);
                offered.turns = work.longest_loss;
            }
            if offered.sort_key() > known.sort_key() || work.open_moves == 0 {
                if known.outcome == Outcome::Draw {
                    self.decided.push(parent);
                }
                *known = offered;
            }
        }
    }
}
