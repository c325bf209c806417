//! How each day's puzzle went.

use super::Day;

/// How many days are remembered. Each holds the streak up to it, so a longer one is not cut.
const DAYS_KEPT: usize = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayResult {
    pub day: Day,
    /// The days in a row that were solved, up to this one. It is 0 until this one is.
    pub streak: u32,
    pub wrong_moves: u32,
    pub hints: u32,
    /// The puzzle's first so many moves need no further hint: asking again for one is not counted.
    pub hinted: u32,
}

impl DayResult {
    pub fn is_solved(&self) -> bool {
        self.streak > 0
    }

    /// Counts a hint that is given after so many right moves.
    pub fn count_hint(&mut self, right_moves: u32) {
        if right_moves >= self.hinted {
            (self.hints, self.hinted) = (self.hints.saturating_add(1), right_moves + 1);
        }
    }
}

/// The days on which the puzzle was tried, in the order in which they were last touched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(pub Vec<DayResult>);

impl Dailies {
    pub fn get(&self, day: Day) -> Option<&DayResult> {
        self.0.iter().find(|result| result.day == day)
    }

    /// Changes a day's result, unless that day is solved.
    pub fn change(&mut self, day: Day, change: impl FnOnce(&mut DayResult)) {
        let mut result = self.get(day).copied().unwrap_or(DayResult { day, ..DayResult::default() });
        if !result.is_solved() {
            change(&mut result);
            self.0.retain(|other| other.day != day);
            self.0.push(result);
            self.0.drain(..self.0.len().saturating_sub(DAYS_KEPT));
        }
    }

    pub fn count_solved(&mut self, day: Day) {
        self.change(day, |result| result.streak = 1);
        self.join_streaks();
    }

    /// Days can be solved in any order, so each streak takes in the one that ends the day before.
    fn join_streaks(&mut self) {
        while let Some(index) =
            self.0.iter().position(|it| it.is_solved() && it.streak < self.streak_through(it.day))
        {
            self.0[index].streak = self.streak_through(self.0[index].day);
        }
    }

    fn streak_through(&self, day: Day) -> u32 {
        self.streak_before(day).saturating_add(1)
    }

    fn streak_before(&self, day: Day) -> u32 {
        day.0.checked_sub(1).and_then(|before| self.get(Day(before))).map_or(0, |result| result.streak)
    }

    /// A streak lasts until a whole day has been missed.
    pub fn streak_on(&self, today: Day) -> u32 {
        self.get(today)
            .filter(|result| result.is_solved())
            .map_or(self.streak_before(today), |result| result.streak)
    }

    /// Whether `day` lies in any streak.
    pub fn is_solved(&self, day: Day) -> bool {
        self.0.iter().any(|result| result.day.0.checked_sub(day.0).is_some_and(|since| since < result.streak))
    }

    /// These, with whatever only `other` knows of a day.
    pub fn merged(mut self, other: &Self) -> Self {
        for theirs in &other.0 {
            if self.get(theirs.day) != Some(theirs) {
                self.change(theirs.day, |ours| {
                    ours.streak = theirs.streak;
                    ours.wrong_moves = ours.wrong_moves.max(theirs.wrong_moves);
                    (ours.hints, ours.hinted) = (ours.hints, ours.hinted).max((theirs.hints, theirs.hinted));
                });
            }
        }
        self.join_streaks();
        self
    }
}
