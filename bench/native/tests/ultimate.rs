//! Ultimate's rules, against the `board-game` crate. It is here since that crate is slow to compile.

use board_game::board::{Board as _, Outcome, Player};
use board_game::games::sttt::{Coord, STTTBoard};
use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};
use tictactoe::{Game, Mark, Move, Position};

fn coord(mv: &Move) -> Coord {
    let number: u8 = mv.to_string().parse().unwrap();
    Coord::from_oo(number / 10 - 1, number % 10 - 1)
}

#[test]
fn moves_and_results_agree_with_board_game() {
    for seed in 0..5_000 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let (mut position, mut reference) = (Position::new(Game::Ultimate), STTTBoard::default());
        loop {
            let moves = position.moves();
            let legal = Coord::all().filter(|&coord| reference.is_available_move(coord) == Ok(true));
            assert!(legal.eq(moves.iter().map(coord)), "{position:?}");
            let Some(mv) = moves.choose(&mut rng) else { break };
            position = position.play(mv).unwrap();
            reference.play(coord(mv)).unwrap();
        }
        let outcome = match position.winner() {
            Some(Mark::X) => Outcome::WonBy(Player::A),
            Some(Mark::O) => Outcome::WonBy(Player::B),
            None => Outcome::Draw,
        };
        assert_eq!((position.turn(), reference.outcome()), (None, Some(outcome)), "{position:?}");
    }
}
