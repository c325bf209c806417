//! The four levels.

mod motives;
pub mod tactics;

use super::support::{
    LINES, Played, after, cells, children, empty, everywhere, reachable, small_games, solution,
    ultimate_positions,
};
use crate::board::{Mark, Move, Square, Squares};
use crate::games::{Ending, Game, Outcome, Position};
use crate::named::Named;
use crate::opponent::{Level, choose};
use std::collections::HashSet;

fn chosen(position: &Position, level: Level, seed: u64) -> Move {
    let solution = Some(solution(position.game()));
    choose(position, level, solution, seed).unwrap()
}

/// How often `level` wins and loses against `other`, starters alternating.
fn contest(game: Game, level: Level, other: Level, games: u64) -> (usize, usize) {
    let endings: Vec<_> =
        (0..games).map(|seed| Played::between(game, [level, other], seed).last().ending()).collect();
    let won_by = |mark| endings.iter().filter(|&&ending| ending == Some(Ending::Won(mark))).count();
    (won_by(Mark::X), won_by(Mark::O))
}

#[test]
#[ignore = "slow"]
fn each_level_beats_every_one_below_it() {
    for game in small_games() {
        for (rung, &level) in Level::listed(game).iter().enumerate() {
            for &lower in &Level::listed(game)[..rung] {
                let (wins, losses) = contest(game, level, lower, 1000);
                assert!(wins > losses, "{game:?}: {level:?} against {lower:?}: {wins} won, {losses} lost");
            }
        }
    }
}

#[test]
fn the_machine_beats_easy_at_ultimate() {
    let (wins, losses) = contest(Game::Ultimate, Level::Machine, Level::Easy, 100);
    println!("{wins} won, {losses} lost");
    assert!(wins >= 70);
}

#[test]
fn in_ultimate_the_machine_takes_every_win_and_avoids_every_loss_in_one_that_it_can() {
    let (mut won, mut avoided) = (0, 0);
    for (seed, position) in ultimate_positions(150).enumerate() {
        let Some(mv) = choose(&position, Level::Machine, None, seed as u64) else { continue };
        let wins = |at: &Position, mv| at.after(mv).ending() == Some(Ending::Won(at.turn()));
        let can_win = |at: &Position| at.moves().into_iter().any(|mv| wins(at, mv));
        let loses = |&mv: &Move| can_win(&position.after(mv));
        assert_eq!(wins(&position, mv), can_win(&position));
        assert_eq!(loses(&mv), position.moves().iter().all(loses));
        won += usize::from(wins(&position, mv));
        avoided += usize::from(!loses(&mv) && position.moves().iter().any(loses));
    }
    assert!(won > 50 && avoided > 50);
}

#[test]
fn hard_and_perfect_have_no_move_without_a_solver_or_engine() {
    for &game in Game::ALL {
        for &level in Level::ALL {
            assert!((0..20).all(|seed| choose(&after(game, ""), level, None, seed).is_none()
                == level.in_game(game).strength().is_some()));
        }
    }
}

#[test]
fn random_taps_beat_the_machine_now_and_then() {
    assert!((20..100).contains(&contest(Game::Classic, Level::Easy, Level::Machine, 1000).0));
}

/// With the solver's own tests, this covers every opponent: no position's value is ever given away,
/// and each move of a won one brings the end a ply nearer.
#[test]
fn perfect_keeps_the_value_of_every_position() {
    for (seed, (position, solution)) in
        everywhere().filter(|(position, _)| position.ending().is_none()).enumerate()
    {
        let mv = chosen(position, Level::Perfect, seed as u64);
        assert_eq!(solution.value_of(position, mv), solution.value(position));
    }
}

#[test]
fn perfect_never_loses_classic_whatever_is_played_against_it() {
    fn walk(position: &Position, seed: u64) {
        assert_ne!(position.ending(), Some(Ending::Won(Mark::X)));
        if position.turn() == Mark::X {
            children(position).for_each(|(_, next)| walk(&next, seed + 1));
        } else if position.ending().is_none() {
            walk(&position.after(chosen(position, Level::Perfect, seed)), seed + 1);
        }
    }
    for seed in 0..20 {
        walk(&Position::new(Game::Classic, Mark::X), seed * 10);
        walk(&Position::new(Game::Classic, Mark::O), seed * 10);
    }
}

#[test]
fn perfect_favours_traps_but_varies() {
    let openings: Vec<_> =
        (0..900).map(|seed| chosen(&after(Game::Classic, ""), Level::Perfect, seed)).collect();
    assert_eq!(openings.iter().collect::<HashSet<_>>().len(), 9);
    assert!(openings.iter().filter(|mv| cells("1379").meets(mv.squares())).count() > 550);
}

#[test]
fn machine_and_hard_take_every_win_and_stop_every_threat_that_can_be_stopped() {
    let wins_for = |position: &Position, mark| position.ending() == Some(Ending::Won(mark));
    for (seed, (position, _)) in everywhere().filter(|(position, _)| position.ending().is_none()).enumerate()
    {
        let me = position.turn();
        let loses = |next: &Position| {
            wins_for(next, !me) || next.turn() != me && children(next).any(|(_, end)| wins_for(&end, !me))
        };
        for level in [Level::Machine, Level::Hard] {
            let next = position.after(chosen(position, level, seed as u64));
            assert_eq!(wins_for(&next, me), children(position).any(|(_, next)| wins_for(&next, me)));
            assert!(
                !loses(&next) || children(position).all(|(_, next)| loses(&next)),
                "{level:?} {position:?}"
            );
        }
    }
}

#[test]
fn hard_strays_about_one_move_in_four() {
    // Seven of the eight replies to a corner lose.
    let corner = after(Game::Classic, "1");
    let outcome =
        |seed| solution(Game::Classic).value_of(&corner, chosen(&corner, Level::Hard, seed)).outcome;
    assert!((380..500).contains(&(0..2000).filter(|&seed| outcome(seed) == Outcome::Loss).count()));
}

#[test]
fn the_machine_picks_among_exactly_the_top_ranked_cells_in_classic() {
    for position in reachable(Game::Classic).iter().filter(|position| position.ending().is_none()) {
        let count = |cell: Square, mark: Mark| {
            let open = LINES.iter().filter(|line| line.contains(cell) && !line.meets(position.held(!mark)));
            open.map(|&line| (line & position.held(mark)).len() + 1).max().unwrap_or(0)
        };
        let rank = |cell| {
            let attack = count(cell, position.turn());
            (attack.max(count(cell, !position.turn())), attack == 3)
        };
        let top = empty(position).into_iter().map(rank).max();
        let expected: Squares = empty(position).into_iter().filter(|&cell| Some(rank(cell)) == top).collect();
        let picked: Squares = (0..80).map(|seed| chosen(position, Level::Machine, seed).squares()).collect();
        assert_eq!(picked, expected, "{position:?}");
    }
}
