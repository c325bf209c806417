//! What a step asks for, and which moves do it.

use crate::board::{Cells, Spot};
use crate::coach::Evaluations;
use crate::coach::threats;
use crate::games::{Move, Position, small, ultimate};
use crate::games::{Outcome, Solution};
use crate::named::named;
use crate::opponent::lookahead::{self, Safety};

named! {
    pub enum Goal {
        /// Win with this move.
        Win = "win",
        /// Win with the next move, whatever the reply.
        WinNext = "win_next",
        /// Leave the other side no win in one.
        Defend = "defend",
        /// Complete no line, where a line loses.
        AvoidLine = "avoid_line",
        Fork = "fork",
        /// Leave the other side no win in one and no fork.
        StopFork = "stop_fork",
        /// Keep a forced win.
        ForceWin = "force_win",
        /// Keep at least a draw.
        Hold = "hold",
        /// Hold with every move, until the game ends.
        HoldToEnd = "hold_to_end",
        SendToCentre = "send_to_centre",
        WinBoard = "win_board",
        /// Leave the other side no small board to win with its reply.
        GuardBoards = "guard_boards",
        /// Give no free move.
        Confine = "confine",
        WinBoardAndConfine = "win_board_and_confine",
    }
}

impl Goal {
    /// Every move that meets the goal, in ascending order. `None` until a game that can be solved
    /// has been.
    pub fn right_moves(self, position: &Position, evaluations: &Evaluations) -> Option<Vec<Move>> {
        let mut right = Vec::new();
        for mv in position.moves() {
            let is_met = match (self, position, mv) {
                (Self::Win, ..) => lookahead::safety(position, mv) == Safety::Wins,
                (Self::WinNext, ..) => wins_next(position, mv),
                (Self::Defend, ..) => lookahead::safety(position, mv) >= Safety::Safe,
                (Self::AvoidLine, ..) => lookahead::safety(position, mv) != Safety::Loses,
                (_, Position::Small(position), Move::Small(mv)) => {
                    self.is_met_in_small(position, mv, evaluations.solution(position.game())?)
                }
                (_, Position::Ultimate(position), Move::Ultimate(mv)) => {
                    self.is_met_in_ultimate(position, mv)
                }
                _ => false,
            };
            if is_met {
                right.push(mv);
            }
        }
        Some(right)
    }

    /// Whether Perfect answers each right move, and the step goes on until the game ends.
    pub fn plays_on(self) -> bool {
        self == Self::HoldToEnd
    }

    /// The reply that takes a small board after `mv`, where the goal was to allow none.
    pub fn lost_board(self, position: &Position, mv: Move) -> Option<Spot> {
        let (Self::GuardBoards, Position::Ultimate(next)) = (self, position.after(mv)) else { return None };
        next.board_wins().next().map(ultimate::Move::spot)
    }

    fn is_met_in_small(self, position: &small::Position, mv: small::Move, solution: &Solution) -> bool {
        let outcome = solution.value_of(position, mv).outcome;
        match self {
            Self::Fork => threats::fork(position, mv).is_some(),
            Self::StopFork => {
                threats::is_safe(position, mv) && threats::forking_move(&position.after(mv)).is_none()
            }
            Self::ForceWin => outcome == Outcome::Win,
            Self::Hold | Self::HoldToEnd => outcome != Outcome::Loss,
            _ => false,
        }
    }

    fn is_met_in_ultimate(self, position: &ultimate::Position, mv: ultimate::Move) -> bool {
        let next = position.after(mv);
        match self {
            Self::SendToCentre => next.playable() == Cells::of(5),
            Self::WinBoard => position.wins_board(mv),
            Self::GuardBoards => next.board_wins().next().is_none(),
            Self::Confine => next.forced().is_some(),
            Self::WinBoardAndConfine => position.wins_board(mv) && next.forced().is_some(),
            _ => false,
        }
    }
}

fn wins_next(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    let allows_win = |reply| lookahead::winning_replies(&next, reply).next().is_some();
    next.ending().is_none() && next.turn() != position.turn() && next.moves().into_iter().all(allows_win)
}
