//! Practice in one game, whose puzzles get harder as they are solved and easier after a failure.

use super::collection::COLLECTED;
use super::progress::STRIDE;
use super::{Collection, Progress, Puzzle, PuzzlePool};
use crate::board::Symmetry;
use crate::games::{Game, LISTED, Solution};

const TOP_LEVEL: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    pub game: Game,
    /// Progress in steps. The first level has one step, and each later level two.
    pub step: u32,
    /// How many puzzles it has set.
    pub served: u32,
    /// How often `step` has changed. Of two copies that have set as many puzzles, the higher stands.
    pub changes: u32,
}

impl Practice {
    /// The games that can be practised, in the order of the selector.
    pub fn games() -> impl Iterator<Item = Game> {
        LISTED.iter().copied().filter(|game| game.rules().is_solvable || COLLECTED.contains(game))
    }

    /// The one among them that stands for a game.
    pub fn game_for(game: Game) -> Option<Game> {
        Self::games().find(|other| other.kind() == game.kind())
    }

    /// From 1 to 7. In a collection it is the length of the win.
    pub fn level(&self) -> u32 {
        (1 + self.step.div_ceil(2)).min(TOP_LEVEL)
    }

    pub fn is_at_start_of_level(&self) -> bool {
        self.step % 2 == 1
    }

    /// For a puzzle that was solved with no wrong move and no hint. A small game's `solution` may have no harder ones.
    pub fn count_success(&mut self, solution: Option<&Solution>) {
        let next = Self { step: self.step.saturating_add(1).min(2 * TOP_LEVEL - 2), ..*self };
        let is_hard_enough = |objective| Progress::level_of(objective) as u32 >= next.level();
        if next.level() == self.level()
            || solution.is_none_or(|it| PuzzlePool::new(it, &is_hard_enough).len() > 0)
        {
            self.go_to(next.step);
        }
    }

    pub fn count_failure(&mut self) {
        self.go_to(self.step.saturating_sub(2));
    }

    fn go_to(&mut self, step: u32) {
        (self.step, self.changes) = (step, self.changes.saturating_add(1));
    }

    pub fn next_collected(&mut self, collection: &Collection) -> Option<Puzzle> {
        self.served = self.served.wrapping_add(1);
        collection.get(self.level() as u8, self.served.wrapping_mul(STRIDE))
    }

    /// A small game lacks some levels. Then the next harder one stands in, or its hardest.
    pub fn next_solved(&mut self, solution: &Solution) -> Option<Puzzle> {
        let mut pool = PuzzlePool::new(solution, &|_| true);
        let level_of = |&(_, objective): &_| Progress::level_of(objective) as u32;
        let levels = || pool.found.iter().map(level_of);
        let level = levels().filter(|&level| level >= self.level()).min().or(levels().max())?;
        pool.found.retain(|found| level_of(found) == level);
        (self.step, self.served) = (self.step.min(2 * level - 2), self.served.wrapping_add(1));
        let number = self.served.wrapping_mul(STRIDE);
        pool.get(number, Symmetry::nth(number))
    }
}
