//! Ultimate's engine, against the rules and against a search that shares none of its code.

use super::nested::Nested;
use super::support::{after, forces, written};
use super::ultimate::{SEQUENCES, positions, random_game};
use crate::board::{Mark, Move};
use crate::games::ultimate_engine::{Board, Node, network};
use crate::games::{Assessment, Effort, Ending, Engine, Game, GameValue, Outcome, Position, Strength};
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use std::collections::{HashMap, HashSet};

fn start() -> Position {
    Position::new(Game::Ultimate, Mark::X)
}

fn new_engine() -> Box<dyn Engine> {
    start().new_engine().unwrap()
}

/// The first position of each random game with at most so many empty cells in open boards.
fn endgames(games: u64, room: usize) -> impl Iterator<Item = Position> {
    let is_endgame = move |position: &Position| position.ending().is_none() && position.room() <= room;
    (0..games).filter_map(move |seed| random_game(seed).into_iter().map(|step| step.0).find(is_endgame))
}

/// Minimax with no pruning.
#[derive(Default)]
struct Exhaustive(HashMap<Position, GameValue>);

impl Exhaustive {
    fn of_move(&mut self, position: &Position, mv: Move) -> GameValue {
        let GameValue { outcome, plies, turns } = self.of_position(&position.after(mv));
        match !outcome {
            Outcome::Draw => GameValue::DRAW,
            outcome => {
                GameValue { outcome, plies: plies + 1, turns: turns + u8::from(outcome == Outcome::Win) }
            }
        }
    }

    fn of_position(&mut self, position: &Position) -> GameValue {
        if let Some(ending) = position.ending() {
            return GameValue::now(Outcome::of(ending, position.turn()));
        }
        if !self.0.contains_key(position) {
            let values = position.moves().into_iter().map(|mv| self.of_move(position, mv));
            let best = values.max_by_key(|value| value.sort_key()).unwrap();
            self.0.insert(*position, best);
        }
        self.0[position]
    }
}

fn wins(position: &Position, mv: Move) -> bool {
    position.after(mv).ending() == Some(Ending::Won(position.turn()))
}

fn can_win(position: &Position) -> bool {
    position.moves().into_iter().any(|mv| wins(position, mv))
}

/// Stops a search at the given question.
fn after_polls(mut polls: u32) -> impl FnMut() -> bool {
    move || {
        polls -= 1;
        polls == 0
    }
}

#[test]
fn the_engines_board_has_as_many_move_sequences_as_is_known() {
    fn count(board: &Board, length: usize) -> u64 {
        match length {
            1 => board.moves().count() as u64,
            _ => board.moves().map(|ply| count(&board.after(&board.change(ply)), length - 1)).sum(),
        }
    }
    let empty = Board::of(&start()).unwrap();
    assert_eq!([1, 2, 3, 4, 5, 6].map(|length| count(&empty, length)), SEQUENCES);
}

#[test]
fn the_engines_board_follows_the_rules_through_whole_games() {
    for seed in 0..1_000 {
        let mut board = Board::of(&start()).unwrap();
        for (position, mv) in random_game(seed) {
            let won = matches!(position.ending(), Some(Ending::Won(_)));
            assert_eq!(board.large.opponent.has_won(), won);
            let Some(mv) = mv else { break };
            assert_eq!(board.key(), Board::of(&position).unwrap().key());
            assert!(board.moves().map(|ply| ply.to_move()).eq(position.moves()), "{position:?}");
            assert_eq!(board.large.wins_in_one(), can_win(&position), "{position:?}");
            let ply = board.moves().find(|ply| ply.to_move() == mv).unwrap();
            board = board.after(&board.change(ply));
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_move_of_an_endgame_is_proven_and_true() {
    let (mut engine, mut outcomes) = (new_engine(), HashSet::new());
    for position in endgames(100, 12) {
        let (evaluated, mut truth) = (engine.evaluate(&position, Effort::USUAL).moves, Exhaustive::default());
        assert!(evaluated.iter().map(|&(mv, _)| mv).eq(position.moves()));
        for (mv, assessment) in evaluated {
            let (Assessment::Proven(value), best) = (assessment, truth.of_move(&position, mv)) else {
                panic!("{mv:?} is not proven in {position:?}");
            };
            assert_eq!(value.outcome, best.outcome, "{mv:?} in {position:?}");
            assert!(value.plies >= best.plies && value.turns >= best.turns, "{mv:?} in {position:?}");
            assert_eq!(value.plies - best.plies, 2 * (value.turns - best.turns), "{mv:?} in {position:?}");
            outcomes.insert(value.outcome as u8);
        }
    }
    assert_eq!(outcomes.len(), 3);
}

#[test]
#[ignore = "slow"]
fn master_gives_nothing_away_in_an_endgame() {
    let mut engine = new_engine();
    for mut position in endgames(60, 12) {
        let mut truth = Exhaustive::default();
        while let Some(choice) = engine.choose(&position, Strength::Master, 0) {
            assert_eq!(truth.of_move(&position, choice.mv).outcome, truth.of_position(&position).outcome);
            position = position.after(choice.mv);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_win_proven_far_from_the_end_is_played_out_against_the_longest_defence() {
    let (mut engine, mut longest) = (new_engine(), 0);
    for mut position in endgames(12, 30) {
        let won = engine.evaluate(&position, Effort::USUAL).moves.into_iter().find_map(|(mv, assessment)| {
            match assessment {
                Assessment::Proven(value) if value.outcome == Outcome::Win => Some((mv, value.plies)),
                _ => None,
            }
        });
        let Some((mv, plies)) = won else { continue };
        let winner = position.turn();
        position = position.after(mv);
        while let Some(choice) = engine.choose(&position, Strength::Master, 0) {
            position = position.after(choice.mv);
        }
        assert_eq!(position.ending(), Some(Ending::Won(winner)));
        longest = longest.max(plies);
    }
    assert!(longest >= 11, "{longest}");
}

#[test]
fn even_the_shortest_search_takes_a_win_in_one_and_avoids_a_loss_in_one() {
    let (mut engine, mut taken, mut avoided) = (new_engine(), 0, 0);
    for (position, seed) in positions(60).zip(0..) {
        let is_safe = |mv| !can_win(&position.after(mv));
        let (safe, moves) =
            (position.moves().into_iter().filter(|&mv| is_safe(mv)).count(), position.moves());
        if !can_win(&position) && (safe == 0 || safe == moves.len()) {
            continue;
        }
        for choice in [
            engine.choose(&position, Strength::Hard, seed),
            engine.strongest(&position, &mut || true).map(|it| it.0),
        ] {
            let mv = choice.unwrap().mv;
            assert!(moves.contains(&mv));
            assert!(if can_win(&position) { wins(&position, mv) } else { is_safe(mv) }, "{position:?}");
        }
        *(if can_win(&position) { &mut taken } else { &mut avoided }) += 1;
    }
    assert!(taken > 50 && avoided > 50, "{taken} {avoided}");
}

#[test]
fn a_finished_game_has_no_move() {
    let mut engine = new_engine();
    for position in positions(10).filter(|position| position.ending().is_some()) {
        assert_eq!(engine.choose(&position, Strength::Master, 0), None);
        assert_eq!(engine.strongest(&position, &mut || false), None);
        assert_eq!(engine.evaluate(&position, Effort::USUAL).moves, []);
    }
}

#[test]
fn no_result_depends_on_earlier_searches() {
    let (mut used, game) = (new_engine(), random_game(1));
    for (position, _) in &game[24..26] {
        assert_eq!(
            used.evaluate(position, Effort::USUAL).moves,
            new_engine().evaluate(position, Effort::USUAL).moves
        );
        let searches = [&mut used, &mut new_engine()].map(|engine| {
            [
                engine.strongest(position, &mut after_polls(50)).map(|it| it.0),
                engine.choose(position, Strength::Hard, 7),
            ]
        });
        assert_eq!(searches[0], searches[1]);
    }
}

#[test]
#[ignore = "slow"]
fn the_first_move_varies_with_the_seed() {
    let mut engine = new_engine();
    for strength in [Strength::Hard, Strength::Master] {
        let mut opening = |seed| engine.choose(&start(), strength, seed).unwrap().mv;
        let first = opening(0);
        assert!((1..8).any(|seed| opening(seed) != first), "{strength:?}");
    }
}

#[test]
fn a_longer_search_beats_hard() {
    let (mut engine, mut wins) = (new_engine(), 0);
    for (seed, side) in (0..10).zip([Mark::X, Mark::O].into_iter().cycle()) {
        let mut position = start();
        while let Some(choice) = match position.turn() == side {
            true => engine.strongest(&position, &mut after_polls(20)).map(|it| it.0),
            false => engine.choose(&position, Strength::Hard, seed),
        } {
            position = position.after(choice.mv);
        }
        wins += u32::from(position.ending() == Some(Ending::Won(side)));
    }
    assert!(wins >= 8, "{wins}");
}

#[test]
fn a_position_scores_the_same_reached_move_by_move_as_set_up_afresh() {
    let network = network();
    let fresh = |position: &Position| Some(Node::root(&network, &Board::of(position)?));
    for seed in 0..200 {
        let mut node = fresh(&start()).unwrap();
        for (position, mv) in random_game(seed) {
            let Some(mv) = mv else { break };
            assert!(
                node.settled || node.static_eval == fresh(&position).unwrap().static_eval,
                "{position:?}"
            );
            let ply = node.board.moves().find(|ply| ply.to_move() == mv).unwrap();
            let child = node.child(&network, ply);
            assert_eq!(node.static_eval_after(&network, ply), -child.static_eval);
            node = child;
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_chances_favour_the_side_that_has_played_well() {
    let mut engine = new_engine();
    let mut chances = [Vec::new(), Vec::new()];
    for seed in 0..8 {
        // X is Hard, and O moves at random.
        let (mut position, mut rng) = (start(), SmallRng::seed_from_u64(seed));
        for _ in 0..24 + seed % 2 {
            let hard = engine.choose(&position, Strength::Hard, seed).unwrap().mv;
            position = position.after(if position.turn() == Mark::X {
                hard
            } else {
                *position.moves().choose(&mut rng).unwrap()
            });
        }
        let estimates = engine
            .evaluate(&position, Effort::USUAL)
            .moves
            .into_iter()
            .filter(|(_, assessment)| assessment.proven().is_none());
        chances[position.turn() as usize].extend(estimates.map(|(_, assessment)| assessment.percent()).max());
    }
    let [of_x, of_o] = &chances;
    assert!(of_x.len() > 1 && of_o.len() > 1, "{chances:?}");
    assert!(of_x.iter().all(|&chance| chance > 50) && of_o.iter().all(|&chance| chance < 50), "{chances:?}");
}

#[test]
fn a_short_proof_in_the_middle_of_a_game_holds_against_every_defence() {
    let (mut engine, mut checked) = (new_engine(), HashSet::new());
    for position in endgames(16, 26) {
        for (mv, assessment) in engine.evaluate(&position, Effort::USUAL).moves {
            let Some(value) = assessment.proven().filter(|value| (3..=8).contains(&value.plies)) else {
                continue;
            };
            let winner = value.outcome.winner(position.turn()).unwrap();
            assert!(forces(winner, &position.after(mv), value.plies - 1), "{mv:?} in {position:?}");
            checked.insert(value.outcome);
        }
    }
    assert_eq!(checked.len(), 2, "wins and losses both come up");
}

/// Only a change that is meant to alter the engine's play may alter these.
#[test]
#[ignore = "slow"]
fn masters_moves_and_node_counts_are_pinned() {
    let mut engine = new_engine();
    let mut play = |position| {
        let choice = engine.choose(&position, Strength::Master, 1).unwrap();
        format!("{} {}", written(&position, choice.mv), choice.nodes)
    };
    for (moves, pinned) in [
        ("", "58 6500000"),
        ("55 51 15 59 95 53 35", "52 6500002"),
        ("17 73 38 81 14 45 57 74 42 29 97 76 63 37 78 85 54 41 11 25", "51 6500011"),
    ] {
        assert_eq!(play(after(Game::Ultimate, moves)), pinned);
    }
    assert_eq!(
        endgames(8, 30).map(play).collect::<Vec<_>>(),
        ["62 1165048", "54 5387", "88 10871", "94 422564", "82 3", "28 28110", "53 31678", "47 614224"]
    );
}
