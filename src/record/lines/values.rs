//! Values that several versions write in the same way.

use super::Reader;
use crate::coach::Accuracy;
use crate::games::Game;
use crate::named::Named;
use crate::play::{MoveHistory, Names, Options, Preferences, Rating, Scoreline, Seat, Step, Tally};
use crate::prelude::*;
use crate::puzzle::{Day, DayResult, Practice};
use crate::record::{Fault, read_name, replay};

pub const NAMES: [&str; 3] = ["own-name", "other-name", "computer-name"];

/// An older save kept so many values of a rating.
const RATING_VALUES: usize = 60;

impl Reader<'_> {
    /// A game that this release does not know must come from a later one.
    pub fn game(&mut self) -> Result<Game, Fault> {
        Game::from_id(self.word()?).ok_or(Fault::Newer)
    }

    pub fn score(&mut self) -> Result<Scoreline, Fault> {
        Ok(Scoreline { wins: self.number()?, draws: self.number()?, losses: self.number()? })
    }

    /// Plays a `moves` and a `redo` line onto `history`.
    pub fn steps(
        &mut self,
        mut history: MoveHistory,
        endings: &[(&str, Step)],
    ) -> Result<MoveHistory, Fault> {
        let mut play = |key| {
            self.line(key)?;
            while self.has_words() {
                replay(&mut history, self.word()?, endings)?;
            }
            Ok(history.steps().len())
        };
        let taken = play("moves")?;
        play("redo")?;
        history.seek(taken);
        Ok(history)
    }

    /// Takes a line for each of `keys`, and applies its value with `with`.
    pub fn entries<T>(
        &mut self,
        start: T,
        keys: &[&str],
        with: fn(T, &str, &str) -> Option<T>,
    ) -> Result<T, Fault> {
        keys.iter().try_fold(start, |entries, key| {
            let value = self.line(key)?.word()?;
            self.expect(with(entries, key, value))
        })
    }

    pub fn practised_game(&mut self) -> Result<Game, Fault> {
        self.game().and_then(|game| self.expect(Practice::game_for(game)))
    }

    pub fn seats(&mut self) -> Result<[Seat; 2], Fault> {
        let seats = [self.id()?, self.id()?];
        self.expect(
            matches!(seats, [Seat::Person, _] | [Seat::Friend, Seat::Person | Seat::Friend]).then_some(seats),
        )
    }

    pub fn tally(&mut self) -> Result<Tally, Fault> {
        Ok(Tally {
            score: self.score()?,
            accuracy: Accuracy { moves: self.number()?, mistakes: self.number()? },
        })
    }

    /// The end of a rating's line.
    pub fn rating(&mut self, game: Game, rounds: u32, reversals: u32) -> Result<Rating, Fault> {
        let (is_rising, mut values) = (self.flag("rising"), vec![self.number()?]);
        while values.len() < RATING_VALUES && self.has_words() {
            values.push(self.number()?);
        }
        self.expect(game.rules().is_rated.then_some(Rating { game, values, rounds, reversals, is_rising }))
    }

    pub fn day_result(&mut self) -> Result<DayResult, Fault> {
        let (day, solved, wrong_moves) = (Day(self.number()?), self.number()?, self.number()?);
        Ok(DayResult { day, solved, wrong_moves, hints: self.number()?, hinted: self.number()? })
    }

    /// The last three are new in version 4.
    pub fn options(&mut self) -> Result<Options, Fault> {
        let options =
            self.entries(Options::default(), &["pace", "theme", "coach", "sound"], Options::with)?;
        ["seating", "face-1", "face-2"].iter().try_fold(options, |options, key| {
            let changed = if self.has(key) { options.with(key, self.word()?) } else { Some(options) };
            self.expect(changed)
        })
    }

    /// The lines of the options, the language and the names.
    pub fn preferences(&mut self) -> Result<Preferences, Fault> {
        let (options, language) = (self.options()?, self.line("language")?.word()?);
        let language = self.expect(Preferences::language_id(language))?;
        let [own, other, computer] = NAMES.map(|key| read_name(key, self));
        let names = Names { own: own?, other: other?, computer: computer? };
        Ok(Preferences { options, language, names, ..Preferences::default() })
    }
}
