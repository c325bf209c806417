//! A bot of your own plays a match against a level: `cargo run --release --example bot`.

use tictactoe::{Error, Game, Level, Mark, Move, Position, Solver};

/// Wins at once if it can, and else makes the first move after which the other side cannot.
fn bot(position: &Position) -> Move {
    let is_safe = |mv: &Move| position.play(mv).is_ok_and(|next| winning_move(&next).is_none());
    let safe_move = || position.moves().into_iter().find(is_safe);
    winning_move(position).or_else(safe_move).unwrap_or_else(|| position.moves().remove(0))
}

fn winning_move(position: &Position) -> Option<Move> {
    position
        .moves()
        .into_iter()
        .find(|mv| position.play(mv).is_ok_and(|next| next.winner() == position.turn()))
}

fn main() -> Result<(), Error> {
    let (game, level, mut solver) = (Game::Ultimate, Level::Easy, Solver::new());
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for round in 0..20 {
        let side = if round % 2 == 0 { Mark::X } else { Mark::O };
        let mut position = Position::new(game);
        while let Some(turn) = position.turn() {
            let mv = if turn == side { bot(&position) } else { solver.choose(&position, level, round)? };
            position = position.play(&mv)?;
        }
        match position.winner() {
            Some(winner) if winner == side => won += 1,
            Some(_) => lost += 1,
            None => drawn += 1,
        }
    }
    println!("The bot won {won}, drew {drawn} and lost {lost}.");
    Ok(())
}
