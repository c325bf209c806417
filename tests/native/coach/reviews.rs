//! Reviews of the small games, and missed wins and blocks in every game.

use crate::board::{Mark, Move, Squares};
use crate::coach::{Conclusion, Evaluations, Missed, Mistake, Review};
use crate::games::{Ending, Game, Position};
use crate::opponent::Level;
use crate::tests::support::{EVALUATIONS, Played, after, cells, everywhere, small_games, solution};
use std::collections::HashSet;
use std::mem::discriminant;

fn wins(position: &Position, mv: Move) -> bool {
    position.after(mv).ending() == Some(Ending::Won(position.turn()))
}

/// The replies to `mv` with which the other side wins at once.
fn punishments(position: &Position, mv: Move) -> Vec<Move> {
    let next = position.after(mv);
    next.moves().into_iter().filter(|&reply| next.turn() != position.turn() && wins(&next, reply)).collect()
}

fn ends_with(position: &Position, line: Squares) -> bool {
    position.deciding_lines().contains(&line)
}

/// Whether `block` is safe, and takes the square that `reply` needs.
fn prevents(position: &Position, block: Move, reply: Move) -> bool {
    block.arrivals().includes(reply.arrivals()) && punishments(position, block).is_empty()
}

pub fn check_missed(Played { positions, moves }: &Played, review: &Review) {
    let last = |missed: &dyn Fn(&Position, Move) -> bool| {
        (0..moves.len()).rfind(|&index| missed(&positions[index], moves[index]))
    };
    let win = last(&|at, played| !wins(at, played) && at.moves().into_iter().any(|mv| wins(at, mv)));
    let block = last(&|at, played| {
        punishments(at, played)
            .into_iter()
            .any(|reply| at.moves().into_iter().any(|mv| prevents(at, mv, reply)))
    });
    let index = |missed: Option<Missed>| missed.map(|missed| missed.index);
    assert_eq!((index(review.missed_win), index(review.missed_block)), (win, block));
    if let Some(Missed { index, mv, line }) = review.missed_win {
        let at = &positions[index];
        assert!(at.check(mv).is_ok() && wins(at, mv) && ends_with(&at.after(mv), line));
    }
    if let Some(Missed { index, mv, line }) = review.missed_block {
        let (at, next) = (&positions[index], &positions[index + 1]);
        let is_blocked = |reply| prevents(at, mv, reply) && ends_with(&next.after(reply), line);
        assert!(at.check(mv).is_ok() && punishments(at, moves[index]).into_iter().any(is_blocked));
    }
}

fn best_ending(position: &Position) -> Ending {
    let outcome = solution(position.game()).value(position).outcome;
    outcome.winner(position.turn()).map_or(Ending::Drawn, Ending::Won)
}

/// The verdict is checked against how best play would end from each position of the round.
fn checked(played: &Played, ending: Ending) -> Review {
    let Played { positions, moves } = played;
    let review = Review::of(positions, moves, ending, None, &EVALUATIONS).unwrap();
    let (best, all): (_, Vec<_>) = (best_ending(&played.last()), positions.iter().map(best_ending).collect());
    let expected = match (all.iter().rposition(|&other| other != ending), ending) {
        _ if best != ending => Conclusion::EndedEarly { moves: moves.len(), best },
        (Some(index), _) => Conclusion::Decided {
            index,
            mistake: Mistake::explain(&positions[index], moves[index], &EVALUATIONS).unwrap(),
        },
        (None, Ending::Won(winner)) => Conclusion::LostFromStart { winner },
        (None, Ending::Drawn) => Conclusion::Flawless,
    };
    assert_eq!(review.conclusion, expected, "{played:?}");
    check_missed(played, &review);
    review
}

#[test]
#[ignore = "slow"]
fn every_move_of_every_position_is_reviewed_truly() {
    for position in everywhere().map(|(&position, _)| position) {
        for mv in position.moves() {
            let played = Played { positions: vec![position, position.after(mv)], moves: vec![mv] };
            checked(&played, best_ending(&played.last()));
        }
    }
}

#[test]
fn whole_rounds_are_reviewed_truly() {
    let mut verdicts = HashSet::new();
    for game in small_games() {
        for (seed, level) in (0..60).zip([Level::Easy, Level::Hard, Level::Perfect].into_iter().cycle()) {
            let mut played = Played::between(game, [level; 2], seed);
            verdicts.insert(discriminant(
                &checked(&played, played.last().ending().unwrap_or(Ending::Drawn)).conclusion,
            ));
            played.positions.pop();
            played.moves.pop();
            for ending in [Ending::Won(Mark::X), Ending::Won(Mark::O), Ending::Drawn] {
                verdicts.insert(discriminant(&checked(&played, ending).conclusion));
            }
        }
    }
    assert_eq!(verdicts.len(), 4, "each verdict on a solved game comes up");
}

#[test]
fn a_round_lost_from_the_start_still_names_the_missed_block() {
    let review = checked(&Played::written(Game::Vanishing, "4 8 5 9 6"), Ending::Won(Mark::X));
    let mv = after(Game::Vanishing, "").read("6").unwrap();
    assert_eq!(review.conclusion, Conclusion::LostFromStart { winner: Mark::X });
    assert_eq!(review.missed_block, Some(Missed { index: 3, mv, line: cells("456") }));
    assert_eq!(review.index(), Some(3));
}

#[test]
fn trying_again_goes_back_to_the_deciding_move_or_the_resignation() {
    let index = |moves, ending| checked(&Played::written(Game::Classic, moves), ending).index();
    assert_eq!(index("1 4 2 5 3", Ending::Won(Mark::X)), Some(1));
    assert_eq!(index("1 5", Ending::Won(Mark::O)), Some(2));
    assert_eq!(index("1 5", Ending::Drawn), None);
}

#[test]
fn the_longest_round_is_reviewed() {
    let moves = format!("1 3 5 4 9 8 {}", "1-2 8-7 2-1 7-8 ".repeat(2498));
    checked(&Played::written(Game::KitKatToe, &moves), Ending::Drawn);
}

#[test]
fn there_is_no_review_without_a_solution_or_a_position_for_each_move() {
    let Played { positions, moves } = Played::written(Game::Classic, "1 5");
    assert_eq!(Review::of(&positions, &moves, Ending::Drawn, None, &Evaluations::default()), None);
    assert_eq!(Review::of(&positions[1..], &moves, Ending::Drawn, None, &EVALUATIONS), None);
}
