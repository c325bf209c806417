//! The engine's proofs under each rule, against trying every move on boards that are small or nearly full.

use super::referee::Referee;
use crate::board::{Mark, Place, Squares};
use crate::games::grid_engine::board::Board;
use crate::games::grid_engine::knowledge::Knowledge;
use crate::games::grid_engine::layout::{place, square_at};
use crate::games::grid_engine::network::Evaluator;
use crate::games::grid_engine::proof::Prover;
use crate::games::grid_engine::search::Search;
use crate::games::proof::{Claim, prove};
use crate::games::score::{Score, WIN, delayed, is_decisive};
use crate::games::{Budget, Rule, Target, TranspositionTable};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use std::collections::HashMap;

/// The score of each position for a side on turn, with the quickest win and the slowest loss.
#[derive(Default)]
struct Truth {
    known: HashMap<(Referee, Mark), Score>,
}

impl Truth {
    fn of_move(&mut self, board: &Referee, at: Place, mark: Mark) -> Score {
        if board.wins(at, mark) { WIN - 1 } else { delayed(-self.of(&board.with(at, mark), !mark), 1) }
    }

    fn of(&mut self, board: &Referee, mark: Mark) -> Score {
        if let Some(&score) = self.known.get(&(board.clone(), mark)) {
            return score;
        }
        let best = board.holding(None).into_iter().map(|at| self.of_move(board, at, mark)).max().unwrap_or(0);
        *self.known.entry((board.clone(), mark)).or_insert(best)
    }
}

/// Marks tend to lie beside their own kind, so that lines are long. Nobody has won, and on most boards X
/// could not at once.
fn crowded(target: Target, size: Place, empty: usize, rng: &mut SmallRng) -> Referee {
    let most_wins = if rng.random_bool(0.3) { 2 } else { 0 };
    loop {
        let mut board = Referee { size, target, cells: vec![None; (size.0 * size.1) as usize] };
        for _ in 0..100 {
            let at = *board.holding(None).choose(rng).unwrap();
            let beside = [-2, -1, 1, 2].iter().find_map(|right| board.at((at.0 + right, at.1))?);
            let mark = beside
                .filter(|_| rng.random_bool(0.75))
                .unwrap_or([Mark::X, Mark::O][rng.random_range(0..2)]);
            let next = board.with(at, mark);
            if !board.wins(at, mark)
                && next.winning_places(Mark::X).len() <= most_wins
                && next.winning_places(Mark::O).len() < 3
            {
                board = next;
            }
            if board.holding(None).len() == empty {
                return board;
            }
        }
    }
}

fn check(rule: Rule, boards: usize) {
    let (rng, table) = (&mut SmallRng::seed_from_u64(31), &mut TranspositionTable::default());
    let [mut wins, mut losses, mut spoilt] = [0; 3];
    for (length, size) in [(3, (6, 2)), (3, (4, 4)), (4, (8, 3)), (4, (6, 5)), (5, (10, 3)), (5, (7, 7))] {
        let target = Target { length, rule };
        let knowledge = Knowledge::learnt(target);
        for _ in 0..boards {
            let referee = crowded(target, size, rng.random_range(3..=8), rng);
            let held = [Mark::X, Mark::O]
                .map(|it| referee.holding(Some(it)).into_iter().map(square_at).collect::<Squares>());
            let (board, truth) = (|| Board::new(&knowledge.tables, size, held, 0), &mut Truth::default());

            let solved =
                Search::new(&knowledge, board(), table.cleared(9999), Budget::of(u64::MAX)).solve().unwrap();
            assert_eq!(solved.len(), referee.holding(None).len());
            let pruned =
                Search::new(&knowledge, board(), table.cleared(9999), Budget::of(300)).rank(usize::MAX);
            for ranked in solved.iter().chain(pruned.iter().filter(|it| is_decisive(it.score))) {
                let score = truth.of_move(&referee, place(ranked.square), Mark::X);
                let is_true = ranked.score.signum() == score.signum() && ranked.score.abs() <= score.abs();
                assert!(is_true, "{ranked:?} is worth {score} on {referee:?}");
            }

            let score = truth.of(&referee, Mark::X);
            for (by_mover, turns) in (1..=4).flat_map(|turns| [(true, turns), (false, turns)]) {
                let prover = &mut Prover { board: board(), evaluator: Evaluator::new(&knowledge.network) };
                let proven = prove(prover, Claim { by_mover, turns }, table, &mut Budget::of(u64::MAX));
                let holds = if by_mover { score } else { -score } >= WIN - 2 * Score::from(turns);
                assert_eq!(proven, Some(holds), "{turns} turns for {score} on {referee:?}");
            }
            (wins, losses) = (wins + usize::from(score > 0), losses + usize::from(score < 0));
            let after_a_pass = -truth.of(&referee, Mark::O).signum();
            spoilt += solved.iter().filter(|ranked| ranked.score.signum() < after_a_pass).count();
        }
    }
    assert!(wins > boards / 4 && losses > boards / 4, "{wins} {losses}");
    assert_eq!(spoilt > 0, rule == Rule::Exact, "{spoilt} marks that are worse than none");
}

#[test]
#[ignore = "slow"]
fn under_the_free_rule() {
    check(Rule::Free, 60);
}

#[test]
#[ignore = "slow"]
fn in_exactly_five_where_a_mark_can_spoil_its_owners_line() {
    check(Rule::Exact, 200);
}

#[test]
#[ignore = "slow"]
fn in_caro_where_a_four_can_be_blocked_beyond_its_end() {
    check(Rule::Caro, 200);
}

#[test]
fn a_fork_is_no_plain_win_while_the_other_side_has_a_four_to_play() {
    let knowledge = Knowledge::learnt(Target { length: 5, rule: Rule::Free });
    let result = |theirs: &[Place]| {
        let fork = [(7, 7), (8, 7), (9, 8), (9, 9)];
        let held = [&fork[..], theirs].map(|places| places.iter().copied().map(square_at).collect());
        Board::new(&knowledge.tables, (15, 15), held, 0).plain_result()
    };
    assert_eq!(result(&[(0, 0), (1, 0), (14, 0), (0, 14)]), Some(WIN - 5));
    assert_eq!(result(&[(0, 0), (1, 0), (2, 0), (0, 14)]), None);
}
