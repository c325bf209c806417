//! Alpha-beta search. Whatever it prunes or reduces, a win or a loss that it returns is proven.

use super::board::Board;
use super::knowledge::Knowledge;
use super::network::Evaluator;
use super::ordering::{List, Ordering};
use super::threats::Pressure;
use super::tuning::{PLY, TO_THE_END};
use crate::board::{Square, Squares};
use crate::games::alpha_beta::budget::Budget;
use crate::games::alpha_beta::score::{SURE, Score, WIN, delayed, is_decisive, is_loss};
use crate::games::alpha_beta::table::{Bound, Entry, TranspositionTable};

/// Below this depth, no move is tested for being the only good one.
const SINGULAR_DEPTH: i32 = 6 * PLY;

pub struct Search<'a, 'b> {
    pub knowledge: &'a Knowledge,
    pub board: Board<'a>,
    pub budget: Budget<'b>,
    pub ordering: Ordering,
    /// Of the last pass over the root's moves that was finished, in plies.
    pub depth: u8,
    table: &'a mut TranspositionTable<Square>,
    pub evaluator: Evaluator<'a>,
    /// The board's plies at the root.
    pub root: usize,
}

/// What the search of one position is asked.
#[derive(Clone, Copy)]
pub struct Window {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// Only asks whether the score is above `alpha`.
    pub fn above(alpha: Score, depth: i32) -> Self {
        Self { depth, alpha, beta: alpha + 1 }
    }

    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn less(self, cost: i32) -> Self {
        if self.depth == TO_THE_END { self } else { Self { depth: self.depth - cost, ..self } }
    }
}

/// The best of the moves that have been searched in a position.
#[derive(Clone, Copy)]
struct Best {
    score: Score,
    square: Option<Square>,
    tried: usize,
}

impl Best {
    fn add(&mut self, square: Square, score: Score) {
        self.tried += 1;
        if score > self.score {
            (self.score, self.square) = (score, Some(square));
        }
    }
}

impl<'a, 'b> Search<'a, 'b> {
    /// It builds on what `table` holds.
    pub fn new(
        knowledge: &'a Knowledge,
        board: Board<'a>,
        table: &'a mut TranspositionTable<Square>,
        budget: Budget<'b>,
    ) -> Self {
        let (evaluator, root) = (Evaluator::new(&knowledge.network), board.plies());
        Self { knowledge, board, budget, ordering: Ordering::default(), depth: 0, table, evaluator, root }
    }

    /// How far from the root the board is.
    fn ply(&self) -> i32 {
        (self.board.plies() - self.root) as i32
    }

    pub fn play(&mut self, square: Square) {
        self.budget.nodes += 1;
        self.board.play(square);
    }

    pub fn undo(&mut self) {
        self.board.undo();
        self.evaluator.rewind(&self.board);
    }

    pub fn known_move(&self) -> Option<Square> {
        self.table.get(self.board.key())?.best
    }

    pub fn win_in(&self, plies: i32) -> Score {
        WIN - self.ply() - plies
    }

    pub fn plain_result(&self) -> Option<Score> {
        self.board.plain_result().map(|score| delayed(score, self.ply()))
    }

    pub fn static_eval(&mut self) -> Score {
        let limit = |side| if self.board.can_still_win(side) { SURE } else { 0 };
        let (least, most) = (-limit(self.board.opponent()), limit(self.board.mover()));
        self.evaluator.evaluate(&self.board).max(least).min(most)
    }

    /// What a move is worth to the mover, if that lies within the window, else a bound on it beyond the window.
    /// `None` if the search was stopped. The move must not complete a line.
    pub fn score_move(&mut self, square: Square, Window { depth, alpha, beta }: Window) -> Option<Score> {
        self.play(square);
        let score = self.score(Window { depth, alpha: -beta, beta: -alpha });
        self.undo();
        score.map(|score| -score)
    }

    /// Scores a move that is not expected to beat `alpha`: cheaply first, and fully only if it does.
    pub fn scout(&mut self, square: Square, window: Window, reduction: i32) -> Option<Score> {
        let narrow = Window::above(window.alpha, window.depth);
        let mut score = self.score_move(square, narrow.less(reduction))?;
        if score > window.alpha && reduction > 0 && !is_decisive(score) {
            score = self.score_move(square, narrow)?;
        }
        if score > window.alpha && score < window.beta {
            score = self.score_move(square, window)?;
        }
        Some(score)
    }

    fn score(&mut self, window: Window) -> Option<Score> {
        let Window { depth, alpha, beta } = window;
        if let Some(score) = self.plain_result() {
            return Some(score);
        }
        if let Some(blocks) = self.board.forced_moves() {
            return blocks.into_iter().try_fold(-WIN, |best, block| match best >= beta {
                true => Some(best),
                false => Some(best.max(self.score_move(block, Window { alpha: alpha.max(best), ..window })?)),
            });
        }
        let can_win = |side| self.board.can_still_win(side);
        if beta <= 0 && !can_win(self.board.opponent()) || alpha >= 0 && !can_win(self.board.mover()) {
            return Some(0);
        }
        // Any quicker win or loss would have been plain.
        if alpha >= self.win_in(5) || beta <= -self.win_in(4) {
            return Some(if alpha > 0 { alpha } else { beta });
        }
        if depth <= 0 {
            let static_eval = self.static_eval();
            let win = if static_eval < beta { self.vcf() } else { None };
            return Some(win.unwrap_or(static_eval));
        }
        if self.budget.is_spent() {
            return None;
        }

        let key = self.board.key();
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.answer(self.ply(), depth, alpha, beta)) {
            return Some(score);
        }
        let (static_eval, tuning) = (self.static_eval(), &self.knowledge.tuning);
        if !window.is_principal() && depth != TO_THE_END {
            if !is_decisive(beta) && tuning.is_far_ahead(static_eval - beta, depth) {
                return Some(static_eval);
            }
            if tuning.is_far_behind(alpha - static_eval, depth) && !is_decisive(alpha) {
                return Some(self.vcf().unwrap_or(static_eval));
            }
        }

        let best = self.best_move(known, window, static_eval)?;
        self.table.put(Entry {
            key,
            score: delayed(best.score, -self.ply()) as i16,
            bound: Bound::of(best.score, alpha, beta),
            depth: depth as i16,
            best: if best.score > alpha { best.square } else { known.and_then(|entry| entry.best) },
        });
        Some(best.score)
    }

    /// Searches the move that was best before, then the other candidates, until one reaches `beta`.
    fn best_move(
        &mut self,
        known: Option<Entry<Square>>,
        window: Window,
        static_eval: Score,
    ) -> Option<Best> {
        // Against an open three, a move that is no candidate loses in four plies, and none loses sooner.
        let mut best = Best { score: -self.win_in(4), square: None, tried: 0 };
        let (hint, tuning) = (known.and_then(|entry| entry.best), &self.knowledge.tuning);
        let window =
            if hint.is_none() && window.depth > 3 * PLY { window.less(tuning.unknown_cost) } else { window };
        let others = hint.map_or(Squares::ALL, |hint| Squares::ALL - hint);
        if let Some((entry, hint)) = known.zip(hint) {
            let gain =
                if self.is_singular(entry, others, window, static_eval)? { tuning.singular_gain } else { 0 };
            best.add(hint, self.score_move(hint, window.less(self.cost(hint) - gain))?);
            if best.score >= window.beta {
                return Some(best);
            }
        }
        let candidates = self.board.candidates();
        self.try_moves(candidates & others, window, static_eval, &mut best)?;
        // A loss is only proven once the moves far from all marks have failed too.
        let must_be_sure = is_loss(best.score) || window.depth == TO_THE_END;
        if must_be_sure && self.board.pressure() != Pressure::OpenThree {
            self.try_moves(
                (self.board.useful_moves() - candidates) & others,
                window,
                static_eval,
                &mut best,
            )?;
        }
        Some(best)
    }

    /// Whether a shallow search finds all `others` well behind the move that was best before.
    fn is_singular(
        &mut self,
        entry: Entry<Square>,
        others: Squares,
        window: Window,
        static_eval: Score,
    ) -> Option<bool> {
        let (depth, score) = (window.depth, Score::from(entry.score));
        let is_sound = !matches!(entry.bound, Bound::AtMost) && i32::from(entry.depth) + 3 * PLY >= depth;
        if !(SINGULAR_DEPTH..TO_THE_END).contains(&depth) || !is_sound || is_decisive(score) {
            return Some(false);
        }
        let bar = score - self.knowledge.tuning.singular_margin * depth / PLY;
        let mut best = Best { score: -SURE, square: None, tried: 0 };
        self.try_moves(
            self.board.candidates() & others,
            Window::above(bar, depth / 2),
            static_eval,
            &mut best,
        )?;
        Some(best.score <= bar)
    }

    fn try_moves(
        &mut self,
        moves: Squares,
        window: Window,
        static_eval: Score,
        best: &mut Best,
    ) -> Option<()> {
        let (tuning, side) = (&self.knowledge.tuning, self.board.mover());
        let list = self.open_list(moves);
        let relief = i32::from(window.is_principal()) * tuning.principal_relief
            - i32::from(static_eval < window.alpha) * tuning.behind_cost;
        let (mut first_priority, plies) = (None, window.depth / PLY + 1);
        while best.score < window.beta
            && let Some((square, priority)) = self.ordering.take(list)
        {
            let behind = *first_priority.get_or_insert(priority) - priority;
            let below = Window { alpha: window.alpha.max(best.score), ..window }.less(self.cost(square));
            let score = if best.tried == 0 {
                self.score_move(square, below)?
            } else {
                let reduction = (tuning.reduction(window.depth, best.tried, behind) - relief).max(0);
                // Moves are only skipped where that cannot make a loss seem proven.
                if reduction > window.depth + tuning.slack && !is_loss(best.score) {
                    break;
                }
                self.scout(square, below, reduction.min(below.depth))?
            };
            self.ordering.learn(side, square, plies * plies * if score > below.alpha { 8 } else { -2 });
            best.add(square, score);
        }
        self.ordering.close(list);
        Some(())
    }

    /// Lists the moves in [`Self::ordering`].
    pub fn open_list(&mut self, moves: Squares) -> List {
        let (priorities, weight) =
            (self.evaluator.priorities(&self.board), self.knowledge.tuning.history_weight);
        self.ordering.open(self.board.mover(), moves, priorities, weight)
    }

    /// The depth that a move uses up.
    pub fn cost(&self, square: Square) -> i32 {
        let tuning = &self.knowledge.tuning;
        match self.board.pressure() {
            _ if self.board.fours(self.board.mover()).contains(square) => tuning.four_cost,
            Pressure::Calm => tuning.calm_cost,
            Pressure::Fork => tuning.fork_cost,
            Pressure::OpenThree => tuning.defence_cost,
        }
    }
}
