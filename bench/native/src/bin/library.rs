//! Times the library from written moves to an answer: `library GAME MOVES CALL...`, where a call is `analyse` or a level.
//! Prints a line for each call, with the milliseconds of its first run and the mean of later ones.

use std::hint::black_box;
use std::time::{Duration, Instant};
use tictactoe::{Error, Position, Solver};

const REPEAT_FOR: Duration = Duration::from_millis(200);

fn main() -> Result<(), Error> {
    let mut arguments = std::env::args().skip(1);
    let (game, moves) = (arguments.next().unwrap_or_default().parse()?, arguments.next().unwrap_or_default());
    for call in arguments {
        let mut solver = Solver::new();
        let mut timed = |seed| {
            let (start, position) = (Instant::now(), Position::from_moves(game, &moves)?);
            match call.as_str() {
                "analyse" => _ = black_box(solver.analyse(&position)?),
                level => _ = black_box(solver.choose(&position, level.parse()?, seed)?),
            }
            Ok::<_, Error>(start.elapsed())
        };
        let (first, mut total, mut runs) = (timed(0)?, Duration::ZERO, 0);
        while total < REPEAT_FOR {
            runs += 1;
            total += timed(runs)?;
        }
        println!("{} {}", 1e3 * first.as_secs_f64(), 1e3 * total.as_secs_f64() / runs as f64);
    }
    Ok(())
}
