//! Ranking the moves of a position by ever deeper searches.

use super::board::{Board, CellMove};
use super::node::Node;
use super::pruning::reduction;
use super::search::Search;
use crate::games::alpha_beta::score::{SURE, Score, WIN, distance, is_loss, is_win};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct Ranked {
    pub mv: CellMove,
    pub score: Score,
}

impl Search<'_> {
    /// The best move, and after it those that are less than `margin` behind, as they stand when
    /// the search is stopped or has no more to find.
    pub fn rank(&mut self, board: &Board, margin: Score) -> Vec<Ranked> {
        let root = Node::root(self.network, board);
        let mut ranking = Vec::new();
        for mv in board.moves() {
            insert(&mut ranking, Ranked { mv, score: self.static_eval(&root, mv) });
        }
        // Reductions use up depth, so it takes more of it than there are moves to finish every line.
        for depth in 1..=3 * board.room() as i32 {
            // A win is searched on for a while, in case there is a shorter one.
            let is_final = |ranked: &Ranked| distance(ranked.score).is_some_and(|plies| plies <= depth);
            if ranking[..contenders(&ranking, margin)].iter().all(is_final) {
                break;
            }
            let mut deeper = self.deepen(&root, &ranking, depth, margin);
            if deeper.len() == ranking.len() {
                (ranking, self.depth) = (deeper, depth as u8 + 1);
                continue;
            }
            // An unfinished pass cannot compare all moves, but it can name a better one than before.
            if margin == 0 && !deeper.is_empty() {
                for &Ranked { mv, score } in &ranking[deeper.len()..] {
                    insert(&mut deeper, Ranked { mv, score: score.min(-SURE) });
                }
                ranking = deeper;
            }
            break;
        }
        ranking.truncate(contenders(&ranking, margin));
        ranking
    }

    /// Ranks the moves again, as far as it gets. All but the contenders get only an upper bound.
    fn deepen(&mut self, root: &Node, ranking: &[Ranked], depth: i32, margin: Score) -> Vec<Ranked> {
        let (mut deeper, contenders) = (Vec::<Ranked>::new(), contenders(ranking, margin));
        for (place, &Ranked { mv, score: before }) in ranking.iter().enumerate() {
            let child = self.child(root, mv);
            let score = match deeper.first().map(|best| best.score - margin) {
                _ if is_loss(before) && !is_loss(ranking[0].score) => Some(before),
                Some(alpha) if alpha > -WIN => {
                    // A mistake costs more at the root, so moves are reduced only half as much.
                    let reduction =
                        if place < contenders { 0 } else { reduction(depth, place, alpha - before) / 2 };
                    self.scout(&child, depth, reduction, alpha, WIN)
                }
                _ => self.score(&child, depth, -WIN, WIN).map(|score| -score),
            };
            let Some(score) = score else { break };
            // A proof stands, even if a deeper search prunes differently and misses it.
            let proven = place < contenders && is_win(before);
            insert(&mut deeper, Ranked { mv, score: if proven { score.max(before) } else { score } });
        }
        deeper
    }
}

/// How many moves are the best or less than `margin` behind it.
fn contenders(ranking: &[Ranked], margin: Score) -> usize {
    ranking.partition_point(|ranked| ranked.score > ranking[0].score - margin).max(ranking.len().min(1))
}

/// Puts a move behind those that are at least as good.
fn insert(ranking: &mut Vec<Ranked>, new: Ranked) {
    ranking.insert(ranking.partition_point(|ranked| ranked.score >= new.score), new);
}
