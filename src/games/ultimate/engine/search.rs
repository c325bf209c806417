//! Alpha-beta search. Whatever it prunes or reduces, a win or a loss that it returns is proven.

use super::board::{Board, CellMove};
use super::network::Network;
use super::node::Node;
use super::ordering::Ordering;
use super::pruning::{TO_THE_END, is_far_ahead, reduction};
use crate::games::alpha_beta::budget::Budget;
use crate::games::alpha_beta::score::{Score, WIN, delayed, is_loss};
use crate::games::alpha_beta::table::{Bound, Entry, TranspositionTable};

pub struct Search<'a> {
    pub network: &'a Network,
    table: &'a mut TranspositionTable<CellMove>,
    ordering: Ordering,
    pub budget: Budget<'a>,
    /// Of the last pass over the root's moves that was finished.
    pub depth: u8,
}

impl<'a> Search<'a> {
    pub fn new(
        network: &'a Network,
        table: &'a mut TranspositionTable<CellMove>,
        budget: Budget<'a>,
    ) -> Self {
        Self { network, table, ordering: Ordering::default(), budget, depth: 0 }
    }

    pub fn known_move(&self, board: &Board) -> Option<CellMove> {
        self.table.get(board.key())?.best
    }

    pub fn child(&mut self, parent: &Node, mv: CellMove) -> Node {
        self.budget.nodes += 1;
        parent.child(self.network, mv)
    }

    pub fn static_eval(&mut self, parent: &Node, mv: CellMove) -> Score {
        self.budget.nodes += 1;
        parent.static_eval_after(self.network, mv)
    }

    /// The node's score if that lies between `alpha` and `beta`, else a bound on it beyond them.
    /// `None` if the search was stopped.
    pub fn score(&mut self, node: &Node, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        if node.settled || depth <= 0 || is_far_ahead(node.static_eval, depth, beta) {
            return Some(node.static_eval);
        }
        let large = node.board.large;
        if beta <= 0 && !large.opponent.can_still_win() || alpha >= 0 && !large.mover.can_still_win() {
            return Some(0);
        }
        if self.budget.is_spent() {
            return None;
        }

        let key = node.board.key();
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.answer(node.ply, depth, alpha, beta)) {
            return Some(score);
        }
        let hint = known.and_then(|entry| entry.best);
        let (score, mv) = match depth {
            1 => self.best_static_eval(node, hint, beta),
            _ => self.best_move(node, hint, depth, alpha, beta)?,
        };
        self.table.put(Entry {
            key,
            score: delayed(score, -node.ply) as i16,
            bound: Bound::of(score, alpha, beta),
            depth: depth as i16,
            best: if score > alpha { Some(mv) } else { hint },
        });
        Some(score)
    }

    /// The best move by static evaluation, or the first that reaches `beta`.
    fn best_static_eval(&mut self, node: &Node, hint: Option<CellMove>, beta: Score) -> (Score, CellMove) {
        let mut best = hint.map_or((-WIN, CellMove::default()), |mv| (self.static_eval(node, mv), mv));
        for mv in node.board.moves().filter(|&mv| Some(mv) != hint) {
            if best.0 >= beta {
                break;
            }
            let score = self.static_eval(node, mv);
            if score > best.0 {
                best = (score, mv);
            }
        }
        best
    }

    /// Searches the hint, then the other moves from the most promising down, until one reaches `beta`.
    fn best_move(
        &mut self,
        node: &Node,
        hint: Option<CellMove>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Option<(Score, CellMove)> {
        let below = if depth == TO_THE_END { depth } else { depth - 1 };
        let mut best = (-WIN, CellMove::default());
        if let Some(mv) = hint {
            let child = self.child(node, mv);
            best = (-self.score(&child, below, -beta, -alpha)?, mv);
            if best.0 >= beta {
                return Some(best);
            }
        }
        self.ordering.clear(node.ply);
        for mv in node.board.moves().filter(|&mv| Some(mv) != hint) {
            let static_eval = self.static_eval(node, mv);
            self.ordering.add(node.ply, mv, static_eval);
        }
        let mut place = usize::from(hint.is_some());
        while best.0 < beta
            && let Some((priority, mv)) = self.ordering.take_best(node.ply)
        {
            let alpha = alpha.max(best.0);
            // Moves are only skipped where that cannot make a loss seem proven.
            if !is_loss(best.0) && is_far_ahead(-priority, below, -alpha) {
                return Some((best.0.max(priority), best.1));
            }
            let child = self.child(node, mv);
            let score = match place {
                0 => -self.score(&child, below, -beta, -alpha)?,
                _ => self.scout(&child, below, reduction(below, place, alpha - priority), alpha, beta)?,
            };
            self.ordering.learn(node.ply, mv, depth, score > alpha);
            if score > best.0 {
                best = (score, mv);
            }
            place += 1;
        }
        Some(best)
    }

    /// Scores a move that is not expected to beat `alpha`: cheaply first, and fully only if it does.
    pub fn scout(
        &mut self,
        child: &Node,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let mut score = -self.score(child, depth - reduction, -alpha - 1, -alpha)?;
        if score > alpha && reduction > 0 {
            score = -self.score(child, depth, -alpha - 1, -alpha)?;
        }
        if score > alpha && score < beta {
            score = -self.score(child, depth, -beta, -alpha)?;
        }
        Some(score)
    }
}
