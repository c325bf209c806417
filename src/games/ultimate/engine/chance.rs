//! Turning a score into a chance that comes true. The trainer checks that it does.

use super::score::{LOGIT, Score};

/// The nodes that are spent on evaluating the moves of one position.
pub const EVALUATION_NODES: u64 = 1_500_000;

/// The expected result in percent, with a draw counting half.
pub fn percent(score: Score) -> u8 {
    const EVEN: u64 = 1 << 24;
    const LOPSIDED: Score = 6 * LOGIT;
    // The network learnt from short searches. A lead that a long one finds is worth half as much again.
    let lead = (score.abs() * 3 / 2).min(LOPSIDED);
    // Growing by one part in `LOGIT`, `LOGIT` times over, is growing by a factor of e.
    let odds = (0..lead).fold(EVEN, |odds, _| odds + odds / LOGIT as u64);
    let favourite = ((100 * odds + (odds + EVEN) / 2) / (odds + EVEN)) as u8;
    if score > 0 { favourite } else { 100 - favourite }
}
