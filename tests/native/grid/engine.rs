//! The engine's board against the rules and against itself built afresh, and its proofs against trying every move.

use super::{all_lines, grid_games, loses_to_fours};
use crate::board::{Mark, Square, Squares};
use crate::games::grid_engine::board::Board;
use crate::games::grid_engine::class::Threat;
use crate::games::grid_engine::knowledge::Knowledge;
use crate::games::grid_engine::layout::square_at;
use crate::games::grid_engine::network::Evaluator;
use crate::games::grid_engine::search::Search;
use crate::games::score::{WIN, is_loss, is_win};
use crate::games::{Budget, Effort, Game, Outcome, Position, Rule, Strength, Target, TranspositionTable};
use crate::tests::support::{after, forces, seeded_games, written};
use crate::{Level, Solver};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IteratorRandom};
use std::collections::{HashMap, HashSet};

fn on_board(position: &Position, squares: Squares) -> Squares {
    squares.into_iter().map(|square| square_at(position.geometry().place(square))).collect()
}

fn fresh<'a>(knowledge: &'a Knowledge, position: &Position) -> Board<'a> {
    let (geometry, held) = (position.geometry(), |mark| on_board(position, position.held(mark)));
    Board::new(
        &knowledge.tables,
        (geometry.columns, geometry.rows),
        [held(position.turn()), held(!position.turn())],
        0,
    )
}

#[test]
fn a_board_that_follows_moves_and_undos_equals_one_that_is_set_up_afresh() {
    const THREATS: [Threat; 5] =
        [Threat::Dead, Threat::DoubleThree, Threat::FourThree, Threat::OpenFour, Threat::Five];
    let rng = &mut SmallRng::seed_from_u64(22);
    for game in grid_games().chain([Game::Five11Exact, Game::Five11Caro]) {
        let knowledge = Knowledge::learnt(Target::of(game));
        let mut positions = vec![Position::new(game, Mark::X)];
        let (mut board, mut evaluator) =
            (fresh(&knowledge, &positions[0]), Evaluator::new(&knowledge.network));
        for _ in 0..400 {
            let last = positions[positions.len() - 1];
            let goes_on =
                last.likely_moves().into_iter().choose(rng).filter(|&mv| last.after(mv).ending().is_none());
            if let Some(mv) = goes_on.filter(|_| positions.len() == 1 || rng.random_bool(0.7)) {
                board.play(square_at(last.geometry().place(mv.target())));
                positions.push(last.after(mv));
            } else {
                board.undo();
                evaluator.rewind(&board);
                positions.pop();
            }
            let twin = fresh(&knowledge, &positions[positions.len() - 1]);
            for (side, twins) in [(board.mover(), 0), (board.opponent(), 1)] {
                let class = |board: &Board, side: usize, square| board.prospects(square).classes[side];
                assert!(
                    Squares::ALL.into_iter().all(|at| class(&board, side, at) == class(&twin, twins, at))
                );
                assert_eq!(
                    THREATS.map(|it| board.squares(side, it)),
                    THREATS.map(|it| twin.squares(twins, it))
                );
            }
            if rng.random_bool(0.5) {
                assert_eq!(evaluator.evaluate(&board), Evaluator::new(&knowledge.network).evaluate(&twin));
            }
        }
    }
}

#[test]
fn its_wins_open_fours_and_live_squares_are_those_of_the_rules() {
    for game in grid_games() {
        let (knowledge, lines) = (Knowledge::learnt(Target::of(game)), all_lines(game));
        for position in
            seeded_games(game, 6).flat_map(|played| played.positions).filter(|it| it.ending().is_none())
        {
            let (board, own, other) = (
                fresh(&knowledge, &position),
                position.held(position.turn()),
                position.held(!position.turn()),
            );
            let gaps = |own: Squares, other: Squares| -> Vec<Squares> {
                lines.iter().filter(|line| !line.meets(other)).map(|&line| line - own).collect()
            };
            let own_gaps = gaps(own, other);
            let wins: Squares = own_gaps.iter().copied().filter(|gap| gap.len() == 1).collect();
            let threats_from = |square: Square| -> Squares {
                own_gaps
                    .iter()
                    .filter(|gap| gap.len() == 2 && gap.contains(square))
                    .map(|&gap| gap - square)
                    .collect()
            };
            let doubles: Squares =
                position.geometry().squares().filter(|&at| threats_from(at).len() > 1).collect();
            let live: Squares = own_gaps.iter().copied().chain(gaps(other, own)).collect();
            assert_eq!(board.squares(0, Threat::Five), on_board(&position, wins));
            assert_eq!(
                board.squares(0, Threat::OpenFour),
                on_board(&position, doubles - wins),
                "{position:?}"
            );
            assert_eq!(board.live(), on_board(&position, live), "{position:?}");
        }
    }
}

#[test]
fn it_proves_the_known_results_of_three_in_a_row() {
    let (knowledge, table) =
        (Knowledge::learnt(Target { length: 3, rule: Rule::Free }), &mut TranspositionTable::default());
    for (columns, rows, score) in [(3, 3, 0), (4, 3, WIN - 7), (4, 4, WIN - 5)] {
        let mut search = Search::new(
            &knowledge,
            Board::new(&knowledge.tables, (columns, rows), Default::default(), 0),
            table.cleared(100_000),
            Budget::of(100_000),
        );
        assert_eq!(search.solve().unwrap()[0].score, score);
    }
}

#[test]
fn every_opening_of_the_smallest_board_is_proven_a_draw() {
    let start = after(Game::Four4, "");
    let evaluation = start.new_engine().unwrap().evaluate(&start, Effort::USUAL).moves;
    let is_draw = |assessment: crate::games::Assessment| {
        assessment.proven().is_some_and(|value| value.outcome == Outcome::Draw)
    };
    assert_eq!(evaluation.iter().filter(|&&(_, assessment)| is_draw(assessment)).count(), 16);
}

/// For the side to move, by trying every move.
fn outcome(position: &Position, known: &mut HashMap<Position, Outcome>) -> Outcome {
    if let Some(outcome) =
        position.ending().map(|it| Outcome::of(it, position.turn())).or(known.get(position).copied())
    {
        return outcome;
    }
    let best = position.moves().into_iter().map(|mv| !outcome(&position.after(mv), known)).max().unwrap();
    known.insert(*position, best);
    best
}

#[test]
fn its_values_agree_with_trying_every_move() {
    let (mut counts, known) = ([0; 3], &mut HashMap::new());
    for (game, games) in [(Game::Four4, 30), (Game::Four5, 90), (Game::Four6, 90)] {
        let mut engine = after(game, "").new_engine().unwrap();
        let is_late = |position: &Position| (1..=9).contains(&position.moves().len());
        for position in seeded_games(game, games).flat_map(|played| played.positions).filter(is_late) {
            let evaluation = engine.evaluate(&position, Effort::USUAL).moves;
            assert_eq!(evaluation.len(), position.moves().len());
            for (mv, assessment) in evaluation {
                let (value, next) = (assessment.proven().unwrap(), position.after(mv));
                assert_eq!(value.outcome, !outcome(&next, known), "{mv:?} in {position:?}");
                let winner = value.outcome.winner(position.turn());
                assert!(
                    winner.is_none_or(|winner| forces(winner, &next, value.plies - 1)),
                    "{mv:?} in {position:?}"
                );
                counts[value.outcome as usize] += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn a_search_that_prunes_claims_no_result_that_a_full_one_denies() {
    let (knowledge, table, mut proofs) =
        (Knowledge::learnt(Target::of(Game::Four5)), &mut TranspositionTable::default(), 0);
    let is_late = |position: &Position| (10..=16).contains(&position.moves().len());
    for position in seeded_games(Game::Four5, 40).flat_map(|played| played.positions).filter(is_late) {
        let quick =
            Search::new(&knowledge, fresh(&knowledge, &position), table.cleared(2000), Budget::of(2000))
                .rank(usize::MAX);
        let mut full = Search::new(
            &knowledge,
            fresh(&knowledge, &position),
            table.cleared(1_000_000),
            Budget::of(1_000_000),
        );
        let truth: HashMap<_, _> = full.solve().unwrap().iter().map(|it| (it.square, it.score)).collect();
        for ranked in quick.iter().filter(|ranked| is_win(ranked.score) || is_loss(ranked.score)) {
            assert_eq!(truth[&ranked.square].signum(), ranked.score.signum(), "{position:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 200, "{proofs}");
}

#[test]
fn on_a_large_board_it_lists_a_few_moves_and_proves_a_win_by_fours() {
    let position = after(Game::Five15, "c3 b3 d3 e4 e3 e5 f4 f2 f5 i7 d6 i8 e6 i9");
    let mut engine = position.new_engine().unwrap();
    let (mv, assessment) = engine
        .evaluate(&position, Effort::USUAL)
        .moves
        .into_iter()
        .max_by_key(|(_, assessment)| assessment.sort_key())
        .unwrap();
    assert_eq!((written(&position, mv).as_str(), assessment.proven().unwrap().turns), ("f3", 4));
    assert!(loses_to_fours(&position.after(mv), 2));
    assert_eq!(engine.evaluate(&after(Game::Five15, "h8 i9"), Effort::USUAL).moves.len(), 3);
}

#[test]
fn even_the_shortest_search_wins_or_blocks() {
    for (moves, best) in [("a1 a2 b1 b2 c1 c2 d1 d2", "e1"), ("a1 a2 b1 b2 c1 c2 o15 d2", "e2")] {
        let position = after(Game::Five15, moves);
        let mut engine = position.new_engine().unwrap();
        for choice in [
            engine.choose(&position, Strength::Hard, 1),
            engine.strongest(&position, &mut || true).map(|it| it.0),
        ] {
            assert_eq!(written(&position, choice.unwrap().mv), best);
        }
    }
}

#[test]
fn the_machine_beats_easy_and_hard_beats_the_machine_in_games_that_vary() {
    let mut solver = Solver::new();
    for game in [Game::Four6, Game::Five11, Game::Five15] {
        for (weaker, level) in [(Level::Easy, Level::Machine), (Level::Machine, Level::Hard)] {
            let (mut lead, mut endings) = (0, HashSet::new());
            for (round, side) in (0..20).zip([Mark::X, Mark::O].into_iter().cycle()) {
                let (mut position, mut seed) = (crate::Position::new(game), 1000 * round);
                while let Some(turn) = position.turn() {
                    seed += 1;
                    let mv = solver.choose(&position, if turn == side { level } else { weaker }, seed);
                    position = position.play(&mv.unwrap()).unwrap();
                }
                lead += position.winner().map_or(0, |winner| if winner == side { 1 } else { -1 });
                endings.insert(position);
            }
            assert!(lead > 0 && endings.len() > 15, "{level} at {game}: {lead}");
        }
    }
}
