//! The daily puzzle. Every release must set the same one, so nothing that picks it may change.

use super::{Puzzle, PuzzlePool};
use crate::board::Symmetry;
use crate::checksum::checksum;
use crate::coach::Evaluations;
use crate::games::Game;

/// Frozen: a new game does not join this list.
const GAMES: [Game; 5] = [Game::Classic, Game::KitKatToe, Game::Misere, Game::Vanishing, Game::Morris];

/// A calendar date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// This day's puzzle, or the game that has to be solved first.
    pub fn puzzle(self, evaluations: &Evaluations) -> Result<Puzzle, Game> {
        let game = GAMES[self.0 as usize % GAMES.len()];
        let pool = PuzzlePool::new(evaluations.solution(game).ok_or(game)?, &|objective| {
            (2..=4).contains(&objective.depth())
        });
        let hash = checksum(&self.iso());
        pool.get(hash >> 3, Symmetry::nth(hash)).ok_or(game)
    }

    /// The date as `2026-12-25`.
    pub fn iso(self) -> String {
        let (mut year, mut month, mut day) = (1970u32, 1, self.0 + 1);
        loop {
            let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
            let length = match month {
                2 => 28 + u32::from(leap),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if day <= length {
                return format!("{year}-{month:02}-{day:02}");
            }
            (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
        }
    }
}
