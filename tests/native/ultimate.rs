//! Ultimate's rules, against known counts. `bench/native/tests/` compares them with another crate's.

use super::nested::Nested;
use super::support::{after, cells};
use crate::board::{Mark, Move};
use crate::games::{Ending, Game, Position};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// The move sequences of each length, from 1.
pub const SEQUENCES: [u64; 6] = [81, 720, 6_336, 55_080, 473_256, 4_020_960];

/// Every position of a game of random moves, from the empty board to its end, and the move made in it.
pub fn random_game(seed: u64) -> Vec<(Position, Option<Move>)> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut with_move = |position: Position| {
        let moves = position.moves();
        (position, (!moves.is_empty()).then(|| moves[rng.random_range(0..moves.len())]))
    };
    let start = with_move(Position::new(Game::Ultimate, Mark::X));
    std::iter::successors(Some(start), |&(position, mv)| Some(with_move(position.after(mv?)))).collect()
}

/// The positions of so many random games, finished ones too.
pub fn positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(random_game).map(|(position, _)| position)
}

#[test]
fn the_move_sequences_are_as_many_as_is_known() {
    fn count(position: &Position, length: usize) -> u64 {
        let moves = position.moves();
        match length {
            1 => moves.len() as u64,
            _ => moves.into_iter().map(|mv| count(&position.after(mv), length - 1)).sum(),
        }
    }
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|length| count(&Position::new(Game::Ultimate, Mark::X), length)),
        SEQUENCES
    );
}

#[test]
fn a_move_that_wins_the_board_it_sends_to_gives_a_free_move_outside_that_board() {
    let position = after(Game::Ultimate, "51 15 59 95 55");
    assert_eq!(position.won(Mark::X), cells("5"));
    assert_eq!(position.playable(), cells("12346789"));
    assert_eq!(position.moves().len(), 8 * 9 - 2);
}

#[test]
fn with_every_board_closed_and_no_line_it_is_a_draw_whatever_is_left_and_whoever_has_more() {
    let stuck = |position: &Position| position.closed().len() == 9 && position.deciding_lines().is_empty();
    let has_room = |position: &Position| position.held(Mark::X).len() + position.held(Mark::O).len() < 81;
    let uneven = |position: &Position| position.won(Mark::X).len() != position.won(Mark::O).len();
    let draws: Vec<_> = positions(200).filter(stuck).filter(has_room).filter(uneven).collect();
    assert!(draws.len() > 10);
    for position in draws {
        assert_eq!(position.ending(), Some(Ending::Drawn));
        assert_eq!(position.moves(), []);
    }
}
