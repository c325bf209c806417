//! What a save of version 1, 2 or 3 held, and what that becomes. It kept the last round of a few matches, and totals.

use super::lines::Reader;
use super::save::{self, Save};
use super::{Fault, Slot, Store, v2};
use crate::coach::Accuracy;
use crate::games::Outcome;
use crate::play::{
    Player, Profile, Round, RoundId, RoundResult, Seat, StatisticsRow, Status, Streak, Timestamp, Totals,
};
use crate::prelude::*;

/// The matches besides the present one.
pub const MAX_KEPT: usize = 10;

/// More lines of one kind than any release wrote, so that a made-up file cannot slow the game down.
pub const MAX_LINES: usize = 300;

/// It stood between two records in one slot.
const FORM_FEED: char = '\x0c';

/// What a round had added to the totals, for the player here.
struct Counted {
    round: RoundId,
    opponent: Seat,
    outcome: Outcome,
    helped: bool,
    accuracy: Accuracy,
}

#[derive(Default)]
pub struct OlderSave {
    /// Without rounds or totals.
    pub profile: Profile,
    /// The present one, and then each that made way before it.
    pub matches: Vec<Round>,
    pub totals: Totals,
    counted: Vec<Counted>,
}

impl OlderSave {
    /// The versions differ in how they name a round.
    pub fn read_statistics(
        &mut self,
        r: &mut Reader,
        round_id: fn(&mut Reader) -> Result<RoundId, Fault>,
    ) -> Result<(), Fault> {
        while r.has("results") {
            let (game, opponent, star) = (r.game()?, r.id()?, r.flag("star"));
            let (unaided, helped) = (r.line("unaided")?.tally()?, r.line("helped")?.tally()?);
            let streak = Streak(r.line("streak")?.id()?, r.number()?);
            // The round that was counted last, and the streak before it.
            let _ = (round_id(r)?, r.word()?, r.word()?);
            self.totals.add_row(&StatisticsRow { game, opponent, unaided, helped, streak, star });
        }
        while self.counted.len() < MAX_LINES && r.has("counted") {
            let (round, _, opponent, outcome) = (round_id(r)?, r.game()?, r.id()?, r.id()?);
            let accuracy = Accuracy { moves: r.number()?, mistakes: r.number()? };
            let (helped, _) = (r.flag("helped"), r.flag("linked"));
            self.counted.push(Counted { round, opponent, outcome, helped, accuracy });
            self.totals.add_counted(round);
        }
        Ok(())
    }

    pub fn read_puzzles(&mut self, r: &mut Reader) -> Result<(), Fault> {
        let puzzles = &mut self.profile.puzzles;
        (puzzles.solved, puzzles.turn) = (r.line("puzzles")?.number()?, r.game()?);
        r.expect(puzzles.turn.rules().is_solvable.then_some(()))?;
        while r.has("served") {
            let game = r.game()?;
            puzzles.served[game as usize] = r.number()?;
        }
        Ok(())
    }

    /// Its rounds get no date, and the instants after `start` in their order. So reading it twice gives the same.
    pub fn upgraded(self, start: u64) -> Save {
        let (mut profile, present) = (self.profile, self.matches.first().map(|round| round.match_id));
        profile.preferences.changed = start + 1;
        profile.rounds.merge_totals(&self.totals);
        for (instant, mut round) in (start + 1..).zip(self.matches.into_iter().rev()) {
            round.changed = Timestamp { instant, ..Timestamp::default() };
            round.status.value = result_of(&round, &self.counted).map_or(Status::Open, Status::Ended);
            round.note_commitment();
            // Playing on from an earlier move kept the old line as a match of its own.
            if let Some(left) = profile.rounds.get(round.key()) {
                round.moves.rewinds = left.moves.rewinds + 1;
            }
            profile.rounds.merge_round(&round.compact().into());
        }
        Save { profile, present, state: None }
    }
}

fn result_of(round: &Round, counted: &[Counted]) -> Option<RoundResult> {
    let counted = counted.iter().find(|it| (it.round, it.opponent) == (round.id, round.settings.opponent()));
    let for_player_1 =
        |it: &Counted| if round.own_player() == Some(Player::Two) { !it.outcome } else { it.outcome };
    let outcome = counted.map(for_player_1).or(round.outcome(Player::One))?;
    // The ending may have been undone since.
    let mut redone = round.history().clone();
    redone.seek(usize::MAX);
    let is_known = redone.ending().is_some_and(|ending| Outcome::of(ending, round.settings.mark) == outcome);
    Some(RoundResult {
        at: Timestamp::default(),
        outcome,
        helped: counted.map_or(round.helped, |it| it.helped),
        opponent_rating: None,
        steps: if is_known { redone.steps().to_vec() } else { Vec::new() },
        accuracy: counted.map(|it| it.accuracy).unwrap_or_default(),
    })
}

/// What those versions stored beside the save.
#[derive(Default)]
pub struct OlderSlots {
    /// Kept matches with very long rounds, each after the checksum by which the save named it.
    pub long: Vec<(u32, Round)>,
    /// The data that imports had replaced.
    pub set_aside: Vec<Profile>,
    pub damaged: Vec<String>,
}

impl OlderSlots {
    pub fn read(storage: &dyn Store) -> Self {
        let mut slots = Self::default();
        for slot in [Slot::LongMatches, Slot::BeforeImport] {
            for text in storage.get(slot).unwrap_or_default().split(FORM_FEED).filter(|text| !text.is_empty())
            {
                let read = match slot {
                    Slot::LongMatches => long_match(text).map(|entry| slots.long.push(entry)),
                    _ => save::read_older(text, &[], 0).map(|save| slots.set_aside.push(save.profile)),
                };
                slots.damaged.extend(read.is_err().then(|| text.to_owned()));
            }
        }
        slots
    }

    pub fn remove(storage: &mut dyn Store) {
        [Slot::LongMatches, Slot::BeforeImport].into_iter().for_each(|slot| storage.remove(slot));
    }
}

fn long_match(text: &str) -> Result<(u32, Round), Fault> {
    let round = Reader::open(text)?.1.whole(|r| v2::read_match(r.line("match")?))?;
    Ok((text.split_whitespace().last().and_then(|sum| sum.parse().ok()).ok_or(Fault::Altered)?, round))
}
