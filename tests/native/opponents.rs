//! The four levels.

use super::support::{after, children, everywhere, reachable, solution};
use crate::board::{Cell, Cells, LINES, Mark};
use crate::opponent::{Level, choose};
use crate::rules::{Ending, Game, Move, Position};
use crate::solver::Outcome;
use std::collections::HashSet;

fn chosen(position: &Position, level: Level, seed: u64) -> Move {
    choose(position, level, Some(solution(position.game())), seed).unwrap()
}

/// How often `level` wins and loses in 1,000 games against `other`, starters alternating.
fn contest(game: Game, level: Level, other: Level) -> (u32, u32) {
    let (mut wins, mut losses) = (0, 0);
    for round in 0..1000 {
        let mut position = Position::new(game, [Mark::X, Mark::O][round % 2]);
        for ply in 0..200 {
            let mover = if position.turn() == Mark::X { level } else { other };
            let Some(mv) = choose(&position, mover, Some(solution(game)), (round * 200 + ply) as u64) else {
                break;
            };
            assert_eq!(position.check(mv), Ok(()));
            position = position.after(mv);
        }
        wins += u32::from(position.ending() == Some(Ending::Won(Mark::X)));
        losses += u32::from(position.ending() == Some(Ending::Won(Mark::O)));
    }
    (wins, losses)
}

#[test]
fn each_level_beats_every_one_below_it() {
    for game in Game::all() {
        for level in Level::all() {
            for lower in Level::all().take_while(|&lower| lower != level) {
                let (wins, losses) = contest(game, level, lower);
                println!("{game}: {level} against {lower}: {wins} won, {losses} lost");
                assert!(wins > losses, "{game}: {level} against {lower}: {wins} won, {losses} lost");
            }
        }
    }
}

#[test]
fn random_taps_beat_the_machine_now_and_then() {
    assert!((20..100).contains(&contest(Game::Classic, Level::Easy, Level::Machine).0));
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
    assert!(openings.iter().filter(|mv| Cells::CORNERS.meets(mv.cells())).count() > 550);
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
                "{level} {position:?}"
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
        let count = |cell: Cell, mark: Mark| {
            let open = LINES.iter().filter(|line| line.contains(cell) && !line.meets(position.held(!mark)));
            open.map(|&line| (line & position.held(mark)).len() + 1).max().unwrap_or(0)
        };
        let rank = |cell| {
            let attack = count(cell, position.turn());
            (attack.max(count(cell, !position.turn())), attack == 3)
        };
        let top = position.empty().into_iter().map(rank).max();
        let expected: Cells = position.empty().into_iter().filter(|&cell| Some(rank(cell)) == top).collect();
        let picked: Cells = (0..80).map(|seed| chosen(position, Level::Machine, seed).cells()).collect();
        assert_eq!(picked, expected, "{position:?}");
    }
}
