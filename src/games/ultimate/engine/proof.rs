//! The board in an exact proof.

use super::board::{Board, CellMove};
use super::network::Network;
use super::node::Node;
use crate::games::alpha_beta::proof::{Claim, Explorer};
use alloc::vec::Vec;

pub struct Prover<'a> {
    network: &'a Network,
    node: Node,
    earlier: Vec<Node>,
}

impl<'a> Prover<'a> {
    pub fn new(network: &'a Network, board: &Board) -> Self {
        Self { network, node: Node::root(network, board), earlier: Vec::new() }
    }
}

impl Explorer for Prover<'_> {
    type Move = CellMove;

    fn key(&self) -> u64 {
        // A closed board forgets its marks, so one position can come up with either side on turn.
        self.node.board.key() ^ (self.earlier.len() % 2) as u64
    }

    fn settles(&self, Claim { by_mover, turns }: Claim) -> Option<bool> {
        let large = self.node.board.large;
        let winner = if by_mover { large.mover } else { large.opponent };
        match () {
            _ if large.opponent.has_won() => Some(!by_mover),
            _ if turns == 0 || !winner.can_still_win() => Some(false),
            _ if large.wins_in_one() => Some(by_mover),
            _ => (by_mover && turns == 1).then_some(false),
        }
    }

    fn moves(&mut self, _: Claim) -> Vec<CellMove> {
        let mut moves: Vec<_> = self.node.board.moves().collect();
        moves.sort_by_cached_key(|&mv| -self.node.static_eval_after(self.network, mv));
        moves
    }

    fn play(&mut self, mv: CellMove) {
        let child = self.node.child(self.network, mv);
        self.earlier.push(core::mem::replace(&mut self.node, child));
    }

    fn undo(&mut self) {
        if let Some(parent) = self.earlier.pop() {
            self.node = parent;
        }
    }
}
