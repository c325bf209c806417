//! A search's one scale, for estimates and for proven results.

/// What a position is worth to the side to move. An estimate is the log-odds of its expected
/// result. A proven win is [`WIN`] less the plies that it takes, and a loss the negative of that.
pub type Score = i32;

/// The estimate for odds of e to 1, which is 73%.
pub const LOGIT: Score = 256;
/// No estimate is higher.
pub const SURE: Score = 20 * LOGIT;
pub const WIN: Score = 30_000;
const LONGEST_GAME: i32 = 225;

pub fn is_win(score: Score) -> bool {
    score >= WIN - LONGEST_GAME
}

pub fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub fn is_decisive(score: Score) -> bool {
    is_win(score.abs())
}

/// The plies to the end of the game, if the score is a win or a loss.
pub fn distance(score: Score) -> Option<i32> {
    is_decisive(score).then(|| WIN - score.abs())
}

/// The same score, with a win or a loss so many plies further off.
pub fn delayed(score: Score, plies: i32) -> Score {
    if is_decisive(score) { score - score.signum() * plies } else { score }
}
