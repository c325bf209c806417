//! Turning a score into a chance.

use super::score::{LOGIT, Score};

/// The expected result in percent, with a draw counting half.
pub fn percent(score: Score) -> u8 {
    const EVEN: u64 = 1 << 24;
    const LOPSIDED: Score = 6 * LOGIT;
    let lead = score.abs().min(LOPSIDED);
    // Growing by one part in `LOGIT`, `LOGIT` times over, is growing by a factor of e.
    let odds = (0..lead).fold(EVEN, |odds, _| odds + odds / LOGIT as u64);
    let favourite = ((100 * odds + (odds + EVEN) / 2) / (odds + EVEN)) as u8;
    if score > 0 { favourite } else { 100 - favourite }
}
