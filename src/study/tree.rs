//! A game with its variations.

use super::MAX_MOVES;
use crate::board::{Mark, Move};
use crate::games::{Game, Position};
use crate::named::Named;
use crate::prelude::*;
use core::fmt::Write;

/// Its nodes are numbered in the order in which they were added. Node 0 is the empty board, and each other is a move.
/// A node's first child goes on with its line, and the others begin variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree(Vec<Node>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    pub mv: Option<Move>,
    /// After that move.
    pub position: Position,
    /// The count of moves that lead here.
    pub ply: usize,
    pub children: Vec<usize>,
}

impl GameTree {
    pub fn new(game: Game, starter: Mark) -> Self {
        let position = Position::new(game, starter);
        Self(vec![Node { parent: 0, mv: None, position, ply: 0, children: Vec::new() }])
    }

    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    /// The empty board.
    pub fn start(&self) -> &Position {
        &self.0[0].position
    }

    /// The node of a legal move after `parent`. It is added if it is new, unless the tree is full.
    pub fn add(&mut self, parent: usize, mv: Move) -> Option<usize> {
        let (new, Node { position, ply, children, .. }) = (self.0.len(), &self.0[parent]);
        if let known @ Some(_) = children.iter().copied().find(|&child| self.0[child].mv == Some(mv)) {
            return known;
        }
        let node =
            Node { parent, mv: Some(mv), position: position.after(mv), ply: ply + 1, children: Vec::new() };
        (new <= MAX_MOVES).then(|| {
            self.0.push(node);
            self.0[parent].children.push(new);
            new
        })
    }

    /// Adds legal moves from the empty board, as far as there is room.
    pub fn add_line(&mut self, moves: &mut dyn Iterator<Item = Move>) {
        let mut node = Some(0);
        for mv in moves {
            node = node.and_then(|parent| self.add(parent, mv));
        }
    }

    /// The nodes of the whole line through `node`, from the empty board to its end.
    pub fn path_through(&self, node: usize) -> Vec<usize> {
        let mut line = vec![node];
        while let Some(&first @ 1..) = line.last() {
            line.push(self.0[first].parent);
        }
        line.reverse();
        while let Some(&next) = line.last().and_then(|&last| self.0[last].children.first()) {
            line.push(next);
        }
        line
    }

    /// The game, its starter, and each move. One that does not follow the move before it comes after its parent's
    /// number, as in `classic x 5 1 9 @1 2`.
    pub fn write(&self) -> String {
        let mut text = format!("{} {}", self.start().game(), self.start().turn().id());
        for (index, &Node { parent, mv, .. }) in self.0.iter().enumerate() {
            let Some(mv) = mv else { continue };
            if parent + 1 != index {
                let _ = write!(text, " @{parent}");
            }
            let _ = write!(text, " {}", self.start().geometry().write(mv));
        }
        text
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (mut tree, mut parent) =
            (Self::new(Game::from_id(words.next()?)?, Mark::from_id(words.next()?)?), 0);
        for word in words {
            parent = match word.strip_prefix('@') {
                Some(number) => number.parse().ok()?,
                None => tree.add(parent, tree.0.get(parent)?.position.parse(word)?)?,
            };
        }
        Some(tree)
    }
}
