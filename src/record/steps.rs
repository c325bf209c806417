//! A round's steps as words: written moves, `resign-x`, `resign-o` and `draw`.

use super::Fault;
use crate::board::Mark;
use crate::play::{MAX_MOVES, Round, Step};
use crate::prelude::*;

const ENDINGS: [(&str, Step); 3] =
    [("resign-x", Step::Resign(Mark::X)), ("resign-o", Step::Resign(Mark::O)), ("draw", Step::AgreeDraw)];

/// Appends each step, with `separator` before it.
pub fn write(steps: &[Step], separator: char, text: &mut String) {
    for &step in steps {
        text.push(separator);
        match step {
            Step::Move(mv) => mv.write(text),
            _ => text.push_str(ENDINGS.iter().find(|ending| ending.1 == step).map_or("", |ending| ending.0)),
        }
    }
}

/// Plays the step that `word` names.
pub fn replay(round: &mut Round, word: &str) -> Result<(), Fault> {
    let number = round.steps().len() + 1;
    let step = match ENDINGS.iter().find(|ending| ending.0 == word) {
        _ if round.is_over() => return Err(Fault::Move(number)),
        Some(&(_, step)) => step,
        None if number > MAX_MOVES => return Err(Fault::TooManyMoves),
        None => Step::Move(round.position().read(word).or(Err(Fault::Move(number)))?),
    };
    round.push(step);
    Ok(())
}
