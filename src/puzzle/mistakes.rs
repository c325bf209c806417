//! Positions in which the player went wrong. They come back as puzzles, at longer and longer intervals.

use super::Day;
use crate::board::Move;
use crate::games::Game;
use crate::prelude::*;
use alloc::rc::Rc;

/// No clock is followed past this instant, so that counting on never reaches one that a record cannot hold.
pub const FAR_FUTURE: u64 = 1 << 47;

/// The days until a puzzle comes back, after each time in a row that it is solved. After one more, it is learnt.
const INTERVALS: [u32; 4] = [1, 3, 7, 21];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    pub game: Game,
    /// From the empty board, X first, to the position.
    pub moves: Vec<Move>,
    pub played: Move,
    /// When it was made or last tried. Of two copies, the later stands.
    pub changed: u64,
    /// How many times in a row it has been solved with no hint and no wrong move.
    pub streak: u32,
    pub due: Day,
}

impl OwnMistake {
    /// What it is known by, and sorted by.
    pub fn key(&self) -> (u8, &[Move]) {
        (self.game as u8, &self.moves)
    }

    pub fn is_learnt(&self) -> bool {
        self.streak as usize > INTERVALS.len()
    }

    /// After it has been solved, or failed. A failure brings it back on the same day.
    pub fn tried(&self, is_solved: bool, instant: u64, today: Day) -> Self {
        let wait = INTERVALS.get(self.streak as usize).copied().filter(|_| is_solved).unwrap_or(0);
        let streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
        Self {
            changed: instant.max(self.changed + 1).min(FAR_FUTURE),
            streak,
            due: Day(today.0.saturating_add(wait)),
            ..self.clone()
        }
    }
}

/// In the order of their keys. The store compares it after every event, which sharing makes quick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(Rc<Vec<OwnMistake>>);

impl Mistakes {
    pub fn all(&self) -> &[OwnMistake] {
        &self.0
    }

    fn find(&self, key: (u8, &[Move])) -> Result<usize, usize> {
        self.0.binary_search_by(|it| it.key().cmp(&key))
    }

    pub fn get(&self, game: Game, moves: &[Move]) -> Option<&OwnMistake> {
        self.0.get(self.find((game as u8, moves)).ok()?)
    }

    /// Unless there is a later copy. Any order of adding gives the same.
    pub fn add(&mut self, new: &OwnMistake) {
        let rank = |it: &OwnMistake| (it.changed, it.streak, it.due, it.played);
        match self.find(new.key()) {
            Ok(index) if rank(new) > rank(&self.0[index]) => Rc::make_mut(&mut self.0)[index] = new.clone(),
            Ok(_) => {}
            Err(index) => Rc::make_mut(&mut self.0).insert(index, new.clone()),
        }
    }

    /// Those that are still to be learnt.
    pub fn open(&self) -> impl Iterator<Item = &OwnMistake> {
        self.0.iter().filter(|it| !it.is_learnt())
    }

    pub fn due(&self, today: Day) -> impl Iterator<Item = &OwnMistake> {
        self.open().filter(move |it| it.due <= today)
    }

    /// Of those that are due, the one that has waited longest.
    pub fn next(&self, today: Day) -> Option<&OwnMistake> {
        self.due(today).min_by_key(|it| it.changed)
    }
}
